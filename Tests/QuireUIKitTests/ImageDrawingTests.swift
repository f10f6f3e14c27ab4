import Testing
import UIKit

struct ImageDrawingTests {
    private func image(side: CGFloat, _ draw: (CGContext) -> Void) -> UIImage {
        let format: UIGraphicsImageRendererFormat = .preferred()
        format.scale = 1
        return UIGraphicsImageRenderer(size: CGSize(width: side, height: side), format: format).image {
            draw($0.cgContext)
        }
    }

    /// 4x4, with its top left quarter black.
    private var corner: UIImage { image(side: 4) { $0.fill(CGRect(x: 0, y: 0, width: 2, height: 2)) } }

    @Test func aTemplateTakesTheFillColour() throws {
        let template: UIImage = corner.withRenderingMode(.alwaysTemplate)
        let picture = try Picture(
            image(side: 4) { _ in
                UIColor.green.setFill()
                template.draw(at: .zero)
            }.cgImage)
        #expect(picture[1, 1] == [0, 255, 0, 255] && picture[3, 3] == [0, 0, 0, 0])
    }

    @Test func aPatternRepeatsUprightInsideItsRectangle() throws {
        let tile: UIImage = corner
        let picture = try Picture(
            image(side: 12) { _ in tile.drawAsPattern(in: CGRect(x: 0, y: 0, width: 8, height: 8)) }.cgImage)
        #expect(picture.alphas((0, 0), (5, 5), (5, 7), (7, 5), (9, 1)) == [1, 1, 0, 0, 0])
    }

    @Test(arguments: 0..<8) func aFlippedImageIsTheMirrorImageOfWhatWasShown(orientation: Int) throws {
        let turned = UIImage(
            cgImage: try #require(image(side: 4) { $0.fill(CGRect(x: 0, y: 0, width: 2, height: 1)) }.cgImage),
            scale: 1,
            orientation: try #require(UIImage.Orientation(rawValue: orientation)))
        let boxes: [CGRect] = try [turned, turned.withHorizontallyFlippedOrientation()].map { shown in
            try Picture(image(side: 4) { _ in shown.draw(at: .zero) }.cgImage).box
        }
        #expect(boxes[1] == boxes[0].applying(CGAffineTransform(-1, 0, 0, 1, 4, 0)))
    }

    @Test func plusDarkerAddsWhatIsMissingFromWhite() throws {
        let picture = try Picture(
            image(side: 8) { context in
                context.setFillColor(red: 0.8, green: 0.4, blue: 1, alpha: 1)
                context.fill(CGRect(x: 0, y: 0, width: 8, height: 4))
                context.setBlendMode(.plusDarker)
                context.setFillColor(red: 0.6, green: 0.4, blue: 0.2, alpha: 1)
                context.fill(CGRect(x: 3, y: 2, width: 4, height: 4))
            }.cgImage)
        #expect(picture[4, 3] == [102, 0, 51, 255])
        #expect(picture[4, 5] == [153, 102, 51, 255])
        #expect(picture[1, 3] == [204, 102, 255, 255])
    }

    @Test func aSnapshotOfAPartKeepsItsCaps() throws {
        let view: UIView = UIImageView(image: corner)
        let caps = UIEdgeInsets(top: 1, left: 1, bottom: 0, right: 0)
        let part = CGRect(x: 1, y: 1, width: 3, height: 3)
        let screen: Screen<UIView> = Screen { frame in
            let snapshot: UIView =
                view.resizableSnapshotView(from: part, afterScreenUpdates: true, withCapInsets: caps) ?? UIView()
            #expect(snapshot.frame == CGRect(x: 0, y: 0, width: 3, height: 3))
            snapshot.frame = frame
            snapshot.layer.magnificationFilter = .nearest
            return snapshot
        }
        #expect(try screen.picture().box == CGRect(x: 0, y: 0, width: 1, height: 1))
    }

    @Test func aLabelsShadowLiesBesideItsText() throws {
        let boxes: [CGRect] = try [nil, UIColor.red].map { shadow in
            try Screen { (frame: CGRect) -> UILabel in
                let label = UILabel(frame: frame)
                label.text = "H"
                label.shadowColor = shadow
                label.shadowOffset = CGSize(width: 20, height: 10)
                return label
            }.picture().box
        }
        #expect(boxes[1] == boxes[0].union(boxes[0].offsetBy(dx: 20, dy: 10)))
    }

    @Test func aDimmedViewTurnsTheTintOfItsSubviewsGrey() {
        let parent = UIView()
        let child = UIView()
        parent.addSubview(child)
        child.tintColor = .green
        parent.tintAdjustmentMode = .dimmed
        // Green has 71.52% of white's light, which sRGB encodes as 0.862.
        expectClose(child.tintColor.cgColor.components ?? [], [0.862, 1], within: 0.001)
        child.tintAdjustmentMode = .normal
        #expect(child.tintColor == .green)
    }
}
