@_exported import QuireGeometry
