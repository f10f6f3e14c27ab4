@_exported import QuireGraphics
