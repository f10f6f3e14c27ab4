import Testing
import UIKit

struct DrawingTests {
    @Test func aColourGoesToHueAndBack() {
        let color = UIColor(hue: 7 / 12, saturation: 0.75, brightness: 0.8, alpha: 0.5)
        expectClose(color.cgColor.components ?? [], [0.2, 0.5, 0.8, 0.5], within: 1e-9)
        var hue: CGFloat = 0
        var saturation: CGFloat = 0
        var brightness: CGFloat = 0
        color.getHue(&hue, saturation: &saturation, brightness: &brightness, alpha: nil)
        expectClose([hue, saturation, brightness], [7 / 12, 0.75, 0.8], within: 1e-9)
        #expect(UIColor.white.cgColor.components == [1, 1])
        #expect(UIColor.red.withAlphaComponent(0.5) == UIColor(red: 1, green: 0, blue: 0, alpha: 0.5))
    }

    @Test func arcsTurnClockwiseOnScreenAndAWholeTurnIsWholeEitherWay() {
        func box(to end: CGFloat, clockwise: Bool) -> [CGFloat] {
            UIBezierPath(arcCenter: .zero, radius: 10, startAngle: 0, endAngle: end, clockwise: clockwise).bounds
                .numbers
        }
        expectClose(box(to: .pi, clockwise: true), [-10, 0, 20, 10])
        expectClose(box(to: .pi, clockwise: false), [-10, -10, 20, 10])
        expectClose(box(to: 2 * .pi, clockwise: false), [-10, -10, 20, 20])
    }

    @Test func roundedCornersAreContinuousUntilTheyMeet() {
        let rect = CGRect(x: 0, y: 0, width: 100, height: 40)
        expectClose(
            [10, 20, 99].map { UIBezierPath(roundedRect: rect, cornerRadius: $0).currentPoint.x }, [15.287, 20, 20])
        let tab = UIBezierPath(
            roundedRect: rect, byRoundingCorners: .topRight, cornerRadii: CGSize(width: 10, height: 10))
        #expect(
            [CGPoint(x: 1, y: 1), CGPoint(x: 99, y: 1), CGPoint(x: 99, y: 39)].map(tab.contains) == [true, false, true])
    }

    @Test func aReversedPathCutsAHoleAndACGPathIsASnapshot() {
        let path = UIBezierPath(rect: CGRect(x: 0, y: 0, width: 30, height: 30))
        let before: CGPath = path.cgPath
        path.append(UIBezierPath(ovalIn: CGRect(x: 10, y: 10, width: 10, height: 10)).reversing())
        path.apply(CGAffineTransform(translationX: 1, y: 0))
        #expect(!path.contains(CGPoint(x: 16, y: 15)))
        #expect(before.contains(CGPoint(x: 0.5, y: 15)) && before.contains(CGPoint(x: 16, y: 15)))
    }

    @Test func imageContextsNestAndKeepTheirScale() throws {
        UIGraphicsBeginImageContextWithOptions(CGSize(width: 30, height: 30), false, 3)
        swatch().draw(at: CGPoint(x: 5, y: 0))
        let image: UIImage? = UIGraphicsGetImageFromCurrentImageContext()
        UIGraphicsEndImageContext()
        #expect(UIGraphicsGetCurrentContext() == nil)
        #expect(image?.size == CGSize(width: 30, height: 30))
        #expect(
            try Picture(UIImage(data: #require(image?.pngData()))?.cgImage).box
                == CGRect(x: 15, y: 0, width: 30, height: 30))
    }

    /// The stored picture is red on its left. `right` turns it clockwise, which brings that to the top.
    @Test(
        arguments: [
            (.up, [0, 0, 10, 10]), (.down, [10, 0, 10, 10]), (.right, [0, 0, 10, 10]), (.left, [0, 10, 10, 10]),
            (.upMirrored, [10, 0, 10, 10]), (.leftMirrored, [0, 0, 10, 10]),
        ] as [(UIImage.Orientation, [CGFloat])])
    func anImageIsDrawnAsItsOrientationSays(orientation: UIImage.Orientation, red: [CGFloat]) throws {
        UIGraphicsBeginImageContext(CGSize(width: 20, height: 20))
        defer { UIGraphicsEndImageContext() }
        UIImage(cgImage: try #require(swatch().cgImage), scale: 2, orientation: orientation).draw(at: .zero)
        #expect(try Picture(UIGraphicsGetImageFromCurrentImageContext()?.cgImage).box.numbers == red)
    }

    @Test func aStringIsDrawnInTheRoomThatItMeasures() throws {
        let attributes: [NSAttributedString.Key: Any] = [
            .font: UIFont.systemFont(ofSize: 20), .foregroundColor: UIColor.red,
        ]
        let size: CGSize = ("Hello" as NSString).size(withAttributes: attributes)
        UIGraphicsBeginImageContext(CGSize(width: 90, height: 50))
        defer { UIGraphicsEndImageContext() }
        "Hello".draw(at: CGPoint(x: 10, y: 10), withAttributes: attributes)
        let box: CGRect = try Picture(UIGraphicsGetImageFromCurrentImageContext()?.cgImage).box
        #expect(CGRect(origin: CGPoint(x: 10, y: 10), size: size).contains(box))
        #expect(box.width > size.width - 5)
        let narrow = CGSize(width: size.width + 1, height: .greatestFiniteMagnitude)
        expectClose(
            [
                "Hello Hello".boundingRect(
                    with: narrow, options: .usesLineFragmentOrigin, attributes: attributes, context: nil
                ).height
            ], [2 * size.height])
    }

    @Test func geometryIsReadFromTextAndWrittenToIt() {
        #expect(NSCoder.cgPoint(for: "{-12.5,0}") == CGPoint(x: -12.5, y: 0))
        #expect(NSCoder.string(for: NSCoder.cgRect(for: "{{1,2},{3.5,4}}")) == "{{1, 2}, {3.5, 4}}")
        #expect(NSCoder.cgSize(for: "{1,x}") == .zero)
        expectClose([UICubicTimingParameters(animationCurve: .easeIn).controlPoint1.x], [0.42], within: 1e-6)
    }

    @Test func anAssetCatalogueAmongTheResourcesIsFound() throws {
        for (screen, pixels) in [(1, 4), (1.5, 8), (3, 8)] as [(CGFloat, Int)] {
            let image: UIImage? = Stage(size: .zero, scale: screen).perform { UIImage(named: "dot") }
            #expect(image?.size == CGSize(width: 4, height: 4))
            #expect(image?.cgImage?.width == pixels)
            #expect(image?.renderingMode == .alwaysTemplate)
        }
        #expect(UIImage(named: "photo.jpg")?.size == CGSize(width: 6, height: 3))
        #expect(#imageLiteral(resourceName: "Places/photo").size == CGSize(width: 6, height: 3))
        #expect(UIImage(named: "absent") == nil)
        expectClose(UIColor(named: "Brand")?.cgColor.components ?? [], [1, 0.2, 0.5, 0.75], within: 1e-9)
    }
}
