import Testing
import UIKit

struct ViewAnimationTests {
    private func swatch(_ color: UIColor) -> UIImage {
        UIGraphicsImageRenderer(size: CGSize(width: 2, height: 2)).image { context in
            color.setFill()
            context.fill(context.format.bounds)
        }
    }

    @Test func anImageViewPlaysItsFramesAndGoesBackToItsImage() throws {
        let screen: Screen<UIImageView> = Screen { frame in
            let view = UIImageView(frame: frame)
            view.image = swatch(.green)
            view.animationImages = [swatch(.red), swatch(.blue)]
            view.animationDuration = 1
            view.animationRepeatCount = 2
            view.startAnimating()
            return view
        }
        #expect(try screen.picture(at: 0.4)[50, 50] == [255, 0, 0, 255])
        #expect(try screen.picture(at: 1.6)[50, 50] == [0, 0, 255, 255])
        #expect(screen.view.isAnimating)
        #expect(try screen.picture(at: 2.1)[50, 50] == [0, 255, 0, 255])
        #expect(!screen.view.isAnimating)
    }

    @Test func aSpringWithoutBounceIsCriticallyDamped() {
        let screen: Screen<UIView> = Screen { UIView(frame: $0) }
        screen.stage.perform { UIView.animate(springDuration: 1) { screen.view.center.x += 100 } }
        screen.stage.advance(to: 0.5)
        let left: CGFloat = 100 * (1 + .pi) * exp(-.pi)
        expectClose([screen.view.layer.presentation()?.position.x ?? 0], [150 - left])
    }

    @Test func oneViewDissolvesIntoAnother() throws {
        let screen: Screen<UIView> = Screen { UIView(frame: $0) }
        let old = UIView(frame: screen.view.bounds)
        let new = UIView(frame: screen.view.bounds)
        screen.stage.perform {
            old.backgroundColor = .red
            new.backgroundColor = .blue
            screen.view.addSubview(old)
        }
        expectClose(try screen.picture()[50, 50], [255, 0, 0, 255])
        screen.stage.perform { UIView.transition(from: old, to: new, duration: 1, options: .transitionCrossDissolve) }
        #expect(screen.view.subviews == [new])
        expectClose(try screen.picture(at: 0.5)[50, 50], [127.5, 0, 127.5, 255], within: 2)
    }

    @Test(arguments: [false, true]) func aCrossFadeNeverShowsTheBackdropThroughBoth(isTransition: Bool) throws {
        func dot(_ color: UIColor) -> CGImage? {
            UIGraphicsImageRenderer(size: CGSize(width: 20, height: 20)).image { context in
                color.setFill()
                context.cgContext.fillEllipse(in: context.format.bounds)
            }.cgImage
        }
        let screen: Screen<UIView> = Screen { UIView(frame: $0) }
        let icon = CALayer()
        screen.stage.perform {
            screen.view.backgroundColor = .green
            icon.frame = screen.view.bounds
            icon.contents = dot(.red)
            screen.view.layer.addSublayer(icon)
        }
        screen.stage.perform {
            CATransaction.setAnimationTimingFunction(CAMediaTimingFunction(name: .linear))
            CATransaction.setDisableActions(isTransition)
            if isTransition { icon.add(CATransition(), forKey: nil) }
            icon.contents = dot(.blue)
        }
        expectClose(try screen.picture(at: 0.05)[50, 50], [204, 0, 51, 255], within: 2)
        expectClose(try screen.picture(at: 0.15)[50, 50], [102, 0, 153, 255], within: 2)
        #expect(try screen.picture(at: 0.15)[2, 2] == [0, 255, 0, 255])
    }

    @Test(arguments: [UIView.AnimationOptions.transitionFlipFromLeft, .transitionFlipFromTop])
    func aFlipShowsTheOldFaceAndThenTheNew(flip: UIView.AnimationOptions) throws {
        let screen: Screen<UIView> = Screen { UIView(frame: $0) }
        screen.stage.perform { screen.view.backgroundColor = .red }
        screen.stage.perform {
            UIView.transition(with: screen.view, duration: 3, options: [flip, .curveLinear]) {
                screen.view.layer.contents = self.swatch(.blue).cgImage
            }
        }
        // Turned by 60°, the near edge is 25 from the middle, and the far one is 50√3 deeper under an eye at 200.
        let far: CGFloat = 25 * 200 / (200 + 50 * sqrt(3))
        let old: Picture = try screen.picture(at: 1)
        let new: Picture = try screen.picture(at: 2)
        let ends: [CGFloat] = [old.box, new.box].flatMap {
            flip == .transitionFlipFromLeft ? [$0.minX, $0.maxX] : [$0.minY, $0.maxY]
        }
        expectClose(ends, [25, 50 + far, 50 - far, 75], within: 1)
        expectClose(old[50, 50] + new[50, 50], [191, 0, 0, 255, 0, 0, 191, 255], within: 1)
    }

    @Test func aCubeShowsBothFacesAndAnUnknownTransitionSaysThatItFades() throws {
        let screen: Screen<UIView> = Screen { UIView(frame: $0) }
        var warnings: [String] = []
        screen.stage.warningHandler = { warnings.append($0) }
        screen.stage.perform { screen.view.backgroundColor = .red }
        func change(to color: UIColor, by type: String) {
            let transition = CATransition()
            transition.type = CATransitionType(rawValue: type)
            transition.subtype = .fromRight
            transition.duration = 1
            screen.stage.perform {
                screen.view.layer.add(transition, forKey: nil)
                screen.view.backgroundColor = color
            }
        }
        change(to: .blue, by: "cube")
        let half: Picture = try screen.picture(at: 0.5)
        let light: CGFloat = 255 * (1 + cos(.pi / 4)) / 2
        expectClose(half[30, 50] + half[70, 50], [light, 0, 0, 255, 0, 0, light, 255], within: 1)
        #expect(warnings.isEmpty)
        screen.stage.advance(to: 1)
        change(to: .red, by: "rippleEffect")
        expectClose(try screen.picture(at: 1.5)[50, 50], [127.5, 0, 127.5, 255], within: 2)
        #expect(warnings.count == 1 && warnings[0].contains("rippleEffect"))
    }

    @Test func aNestedBlockTakesTheOuterDurationAndCurveUnlessToldNotTo() {
        let screen: Screen<UIView> = Screen { UIView(frame: $0) }
        let own: UIView.AnimationOptions = [.overrideInheritedDuration]
        screen.stage.perform {
            UIView.animate(withDuration: 4, delay: 0, options: .curveLinear) {
                UIView.animate(withDuration: 1) { screen.view.center.x = 150 }
                UIView.animate(withDuration: 2, delay: 0, options: own) { screen.view.alpha = 0 }
            }
        }
        screen.stage.advance(to: 1)
        let shown: CALayer? = screen.view.layer.presentation()
        expectClose([shown?.position.x ?? 0, CGFloat(shown?.opacity ?? 0)], [75, 0.5])
    }

    @Test func anInterruptedChangeOfSizeGoesOnBesideTheNewOne() {
        let screen: Screen<UIView> = Screen { UIView(frame: $0) }
        func resize(to width: CGFloat) {
            screen.stage.perform {
                UIView.animate(withDuration: 2, delay: 0, options: .curveLinear) {
                    screen.view.bounds.size.width = width
                }
            }
        }
        resize(to: 200)
        screen.stage.advance(to: 1)
        resize(to: 120)
        #expect(screen.view.layer.animationKeys() == ["bounds.size", "bounds.size-2"])
        screen.stage.advance(to: 1.5)
        expectClose([screen.view.layer.presentation()?.bounds.width ?? 0], [120 - 100 / 4 + 80 * 3 / 4])
    }

    @Test func onlyTheModifiedChangesRepeat() {
        let screen: Screen<UIView> = Screen { UIView(frame: $0) }
        screen.stage.perform {
            UIView.animate(withDuration: 1, delay: 0, options: .curveLinear) {
                UIView.modifyAnimations(withRepeatCount: 2, autoreverses: true) { screen.view.center.x = 150 }
                screen.view.alpha = 0
            }
        }
        screen.stage.advance(to: 3.25)
        #expect(screen.view.layer.animationKeys() == ["position"])
        expectClose([screen.view.layer.presentation()?.position.x ?? 0], [125])
    }

    @Test func exchangingSubviewsExchangesTheirLayers() {
        let parent = UIView()
        let views: [UIView] = (0..<4).map { _ in UIView() }
        views.forEach(parent.addSubview)
        parent.exchangeSubview(at: 2, withSubviewAt: 0)
        #expect(parent.subviews == [2, 1, 0, 3].map { views[$0] })
        #expect(parent.layer.sublayers == parent.subviews.map(\.layer))
    }

    @Test func theConstantsOfSwift4HoldALastFrame() {
        let screen: Screen<UIView> = Screen { frame in
            let fade = CABasicAnimation(keyPath: "opacity")
            fade.toValue = 0.25
            fade.fillMode = kCAFillModeForwards
            fade.isRemovedOnCompletion = false
            fade.timingFunction = CAMediaTimingFunction(name: kCAMediaTimingFunctionEaseIn)
            let view = UIView(frame: frame)
            view.layer.add(fade, forKey: nil)
            return view
        }
        screen.stage.advance(to: 1)
        #expect(screen.view.layer.presentation()?.opacity == 0.25)
    }
}
