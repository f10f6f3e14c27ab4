// Foundation owns CGFloat, CGPoint, CGSize and CGRect, and layer code expects them without an import of its own.
@_exported import Foundation
