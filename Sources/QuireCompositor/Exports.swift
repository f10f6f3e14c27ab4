@_exported import QuireRenderTree
