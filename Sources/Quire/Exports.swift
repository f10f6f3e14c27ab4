@_exported import QuireLayers
