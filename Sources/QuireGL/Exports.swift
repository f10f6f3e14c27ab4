@_exported import QuireCompositor
