// Apple's module name for Quire's layers. `Stage` comes along, since nothing shows without one.
@_exported import CoreGraphics
@_exported import Quire
