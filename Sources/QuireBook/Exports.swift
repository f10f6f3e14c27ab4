@_exported import Quire
@_exported import QuireViews
