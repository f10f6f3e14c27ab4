import Quire
import QuireRenderTree
import Testing

/// A value that can be compared with a list of numbers.
protocol Measurable {
    var numbers: [Double] { get }
}

extension Double: Measurable { var numbers: [Double] { [self] } }
extension Float: Measurable { var numbers: [Double] { [Double(self)] } }
extension CGFloat: Measurable { var numbers: [Double] { [native] } }
extension CGPoint: Measurable { var numbers: [Double] { [x.native, y.native] } }
extension CGSize: Measurable { var numbers: [Double] { [width.native, height.native] } }
extension CGRect: Measurable { var numbers: [Double] { origin.numbers + size.numbers } }
extension CGColor: Measurable { var numbers: [Double] { [rgba.x, rgba.y, rgba.z, rgba.w] } }
extension RGBA: Measurable { var numbers: [Double] { [x, y, z, w].map(Double.init) } }
extension Matrix4: Measurable { var numbers: [Double] { [x, y, z, w].flatMap { [$0.x, $0.y, $0.z, $0.w] } } }
extension CATransform3D: Measurable { var numbers: [Double] { Matrix4(self).numbers } }
extension Array: Measurable where Element: Measurable { var numbers: [Double] { flatMap(\.numbers) } }

func expect(
    _ value: (any Measurable)?, _ expected: Double..., within tolerance: Double = 1e-4,
    sourceLocation: SourceLocation = #_sourceLocation
) {
    expect(value, equals: expected, within: tolerance, sourceLocation: sourceLocation)
}

func expect(
    _ value: (any Measurable)?, equals expected: any Measurable, within tolerance: Double = 1e-4,
    sourceLocation: SourceLocation = #_sourceLocation
) {
    let found: [Double] = value?.numbers ?? []
    let wanted: [Double] = expected.numbers
    let isClose: Bool =
        found.count == wanted.count && zip(found, wanted).allSatisfy { $0 == $1 || abs($0 - $1) <= tolerance }
    #expect(isClose, "\(found) is not \(wanted)", sourceLocation: sourceLocation)
}

func point(_ x: Double, _ y: Double) -> CGPoint { CGPoint(x: x, y: y) }

func rect(_ x: Double, _ y: Double, _ width: Double, _ height: Double) -> CGRect {
    CGRect(x: x, y: y, width: width, height: height)
}

func color(_ red: Double, _ green: Double, _ blue: Double, _ alpha: Double = 1) -> CGColor {
    CGColor(rgba: SIMD4(red, green, blue, alpha))
}

func perspective(_ distance: CGFloat) -> CATransform3D {
    var transform: CATransform3D = CATransform3DIdentity
    transform.m34 = -1 / distance
    return transform
}

func image(_ width: Int, _ height: Int, pixel: UInt32 = 0xFFFF_FFFF) -> CGImage {
    CGImage(width: width, height: height) { $0.update(repeating: pixel, count: width * height) }
}

func polyline(_ points: CGPoint...) -> CGPath {
    let path = CGMutablePath()
    path.addLines(between: points)
    return path
}

/// Sets up an object in an expression.
func with<Object: AnyObject>(_ object: Object, _ change: (Object) -> Void) -> Object {
    change(object)
    return object
}

/// A layer with the bounds (0, 0, width, height).
func layer(_ width: Double, _ height: Double, at x: Double = 0, _ y: Double = 0, _ change: (CALayer) -> Void = { _ in })
    -> CALayer
{
    with(CALayer()) {
        $0.bounds = rect(0, 0, width, height)
        $0.position = point(x, y)
        change($0)
    }
}

/// An animation of one second.
func basic(_ keyPath: String, from: Any? = nil, to: Any? = nil, _ change: (CABasicAnimation) -> Void = { _ in })
    -> CABasicAnimation
{
    with(CABasicAnimation(keyPath: keyPath)) {
        $0.fromValue = from
        $0.toValue = to
        $0.duration = 1
        change($0)
    }
}

/// An animation of one second.
func keyframes(_ keyPath: String, _ values: [Any]? = nil, _ change: (CAKeyframeAnimation) -> Void = { _ in })
    -> CAKeyframeAnimation
{
    with(CAKeyframeAnimation(keyPath: keyPath)) {
        $0.values = values
        $0.duration = 1
        change($0)
    }
}

/// A stage that holds one layer, and keeps its warnings.
final class Rig<Layer: CALayer> {
    let stage: Stage = Stage(size: CGSize(width: 400, height: 300))
    let layer: Layer
    private(set) var warnings: [String] = []

    init(_ layer: Layer = CALayer(), playing animations: CAAnimation...) {
        self.layer = layer
        stage.warningHandler = { [weak self] in self?.warnings.append($0) }
        stage.perform {
            stage.layer.addSublayer(layer)
            for animation in animations { layer.add(animation, forKey: nil) }
        }
    }

    /// The presentation layer at a time.
    func shown(at time: Double) -> Layer? {
        stage.advance(to: time)
        return layer.presentation()
    }

    /// The layer in the render tree at a time.
    func placement(at time: Double) -> Placement? {
        stage.advance(to: time)
        return stage.renderTree().root?.node.content.children.first
    }

    func content(at time: Double = 0) -> NodeContent? { placement(at: time)?.node.content }

    /// `position.x` at each time in turn.
    func xs(at times: Double...) -> [Double] { times.map { shown(at: $0)?.position.x.native ?? .nan } }

    func withoutActions(_ change: () -> Void) {
        stage.perform {
            CATransaction.setDisableActions(true)
            change()
        }
    }
}

extension NodeContent {
    var images: [ImagePaint] {
        paints.compactMap { if case .image(let paint) = $0 { paint } else { nil } }
    }

    var shapes: [Shape] {
        paints.compactMap { if case .shape(let shape, _) = $0 { shape } else { nil } }
    }
}

/// A seeded generator: SplitMix64.
struct Seeded: RandomNumberGenerator {
    var state: UInt64

    mutating func next() -> UInt64 {
        state &+= 0x9E37_79B9_7F4A_7C15
        var bits: UInt64 = (state ^ (state >> 30)) &* 0xBF58_476D_1CE4_E5B9
        bits = (bits ^ (bits >> 27)) &* 0x94D0_49BB_1331_11EB
        return bits ^ (bits >> 31)
    }

    mutating func number(_ low: Double, _ high: Double) -> Double { Double.random(in: low...high, using: &self) }

    mutating func index(below count: Int) -> Int { Int.random(in: 0..<count, using: &self) }
}
