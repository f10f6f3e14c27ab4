// Xcode writes colours and images into code as `#colorLiteral` and `#imageLiteral`. The compiler finds their types
// through these underscored names. The initialisers that it calls are `required`, and so are in the classes' bodies.

extension UIColor: _ExpressibleByColorLiteral {}
extension UIImage: _ExpressibleByImageLiteral {}

/// The type of a `#colorLiteral` that nothing else gives a type.
public typealias _ColorLiteralType = UIColor
/// The type of an `#imageLiteral` that nothing else gives a type.
public typealias _ImageLiteralType = UIImage
