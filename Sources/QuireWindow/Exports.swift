@_exported import Quire
