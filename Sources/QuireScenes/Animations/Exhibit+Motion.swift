import Quire

// The exhibits of the kinds of animation.
extension Exhibit {
    static let timingCurves: Exhibit = Exhibit(
        title: "Timing curves", caption: "One basic animation: linear, eased in, out, and both."
    ) { floor in
        let paces: [CAMediaTimingFunctionName] = [.linear, .easeIn, .easeOut, .easeInEaseOut]
        for (index, pace) in paces.enumerated() {
            let place = CGPoint(x: 0, y: 62 * CGFloat(index) - 90)
            let groove: CALayer = floor.add(CALayer(), width: 390, height: 44, at: place)
            groove.backgroundColor = Neon.track
            groove.cornerRadius = 22
            let ball: CALayer = groove.addDot(Neon.all[index], side: 34, at: CGPoint(x: 22, y: 22))
            ball.repeatForEver(
                .run("position.x", from: 22, to: 368, pace: pace), seconds: 1.6, phase: 0.7, reverses: true)
        }
    }

    static let motionPath: Exhibit = Exhibit(
        title: "Keyframes", caption: "Along a path at an even pace, turning to face the way ahead."
    ) { floor in
        let eight: CGPath = .closedCurve(points: 160) { CGPoint(x: 180 * sin($0), y: 92 * sin(2 * $0)) }
        floor.addLine(eight, color: Neon.track, width: 7).lineDashPattern = [0.1, 16]
        let dart = CGMutablePath()
        dart.addLines(between: [(26, 0), (-20, 19), (-10, 0), (-20, -19)].map { CGPoint(x: $0, y: $1) })
        dart.closeSubpath()
        for (index, color) in [Neon.rose, Neon.amber, Neon.sky].enumerated() {
            let plane: CAShapeLayer = floor.addLine(dart, color: color, width: 5)
            plane.fillColor = color
            let flight = CAKeyframeAnimation(keyPath: "position")
            flight.path = eight
            flight.calculationMode = .paced
            flight.rotationMode = .rotateAuto
            plane.repeatForEver(flight, seconds: 5, phase: 0.07 + Double(index) / 3)
        }
    }

    static let springs: Exhibit = Exhibit(
        title: "Springs", caption: "The same pull, with less damping from left to right."
    ) { floor in
        for (index, damping) in ([20, 12, 8, 5.5, 4] as [CGFloat]).enumerated() {
            let foot = CGPoint(x: 76 * CGFloat(index - 2), y: 124)
            let bar: CALayer = floor.add(CALayer(), width: 52, height: 60, at: foot)
            bar.anchorPoint = CGPoint(x: 0.5, y: 1)
            bar.backgroundColor = Neon.all[index]
            bar.cornerRadius = 16
            let rise = CASpringAnimation(keyPath: "bounds.size.height")
            rise.fromValue = 60
            rise.toValue = 180
            rise.damping = damping
            rise.duration = 2.4
            let sink: CAAnimation = .run("bounds.size.height", from: 180, to: 60, pace: .easeInEaseOut)
            sink.beginTime = 2.4
            sink.duration = 0.5
            bar.repeatForEver(.together([rise, sink]), seconds: 3.2, phase: 0.1)
        }
    }

    static let group: Exhibit = Exhibit(
        title: "Groups", caption: "Turn, scale, corners and colour share one timing."
    ) { floor in
        for index in 0..<4 {
            let side: CGFloat = 200 - 44 * CGFloat(index)
            let tile: CALayer = floor.add(CALayer(), width: side, height: side)
            let change: CAAnimation = .together([
                .run("transform.rotation", from: 0, to: Double.pi), .run("transform.scale", from: 1, to: 1.25),
                .run("cornerRadius", from: side / 10, to: side / 2),
                .run("backgroundColor", from: Neon.all[4 - index], to: Neon.all[index]),
            ])
            change.timingFunction = CAMediaTimingFunction(name: .easeInEaseOut)
            tile.repeatForEver(change, seconds: 2, phase: 0.12 + 0.05 * Double(index), reverses: true)
        }
    }

    static let additive: Exhibit = Exhibit(
        title: "Additive", caption: "Two circular motions add up to the orbit of a moon."
    ) { floor in
        func circling(radius: CGFloat) -> CAAnimation {
            let orbit = CAKeyframeAnimation(keyPath: "position")
            orbit.path = .circle(radius: radius)
            orbit.calculationMode = .paced
            orbit.isAdditive = true
            return orbit
        }
        let trace: CGPath = .closedCurve(points: 240) {
            CGPoint(x: 98 * cos($0) + 34 * cos(7 * $0), y: 98 * sin($0) + 34 * sin(7 * $0))
        }
        floor.addLine(trace, color: Neon.track, width: 4)
        let sun: CALayer = floor.addDot(Neon.amber, side: 62)
        sun.shadowColor = Neon.amber
        sun.shadowOpacity = 0.8
        sun.shadowRadius = 16
        sun.shadowOffset = .zero
        floor.addDot(Neon.sky, side: 32).repeatForEver(circling(radius: 98), seconds: 10.5)
        let moon: CALayer = floor.addDot(.white, side: 16)
        moon.repeatForEver(circling(radius: 98), seconds: 10.5)
        moon.repeatForEver(circling(radius: 34), seconds: 1.5)
    }

    static let implicit: Exhibit = Exhibit(
        title: "Implicit", caption: "Only the frames are set. The transaction does the rest."
    ) { floor in
        let cells: [CGRect] = [
            CGRect(x: -195, y: -118, width: 150, height: 240), CGRect(x: -33, y: -118, width: 228, height: 96),
            CGRect(x: 111, y: -10, width: 84, height: 132), CGRect(x: -33, y: 62, width: 132, height: 60),
            CGRect(x: -33, y: -10, width: 132, height: 60),
        ]
        let tiles: [CALayer] = zip(cells, Neon.all).map { cell, color in
            let tile = CALayer()
            tile.frame = cell
            tile.backgroundColor = color
            tile.cornerRadius = 18
            return tile
        }
        floor.sublayers = tiles
        floor.every(1.6) { count in
            CATransaction.begin()
            CATransaction.setAnimationDuration(0.7)
            for (index, tile) in tiles.enumerated() { tile.frame = cells[(index + count) % cells.count] }
            CATransaction.commit()
        }
    }

    static let transition: Exhibit = Exhibit(
        title: "Transitions", caption: "A layer's new look pushes, covers or fades out the old."
    ) { floor in
        let window: CALayer = floor.add(CALayer(), width: 340, height: 220)
        window.cornerRadius = 24
        window.masksToBounds = true
        let slide: CAGradientLayer = window.add(CAGradientLayer(), width: 340, height: 220, at: window.bounds.middle)
        slide.startPoint = .zero
        slide.endPoint = CGPoint(x: 1, y: 1)
        let name: CATextLayer = .label("", size: 64, color: .white, weight: "Bold")
        slide.add(name, width: 340, height: 84, at: slide.bounds.middle)
        let kinds: [(type: CATransitionType, side: CATransitionSubtype)] = [
            (.fade, .fromLeft), (.push, .fromRight), (.moveIn, .fromTop), (.reveal, .fromLeft),
        ]
        func show(_ index: Int) {
            CATransaction.withoutActions {
                slide.colors = [Neon.all[(index + 4) % 5], Neon.all[index]]
                slide.backgroundColor = Neon.all[index]
                name.string = kinds[index].type.rawValue
            }
        }
        show(0)
        window.every(1.8) { count in
            let change = CATransition()
            change.type = kinds[count % 4].type
            change.subtype = kinds[count % 4].side
            change.duration = 0.7
            change.timingFunction = CAMediaTimingFunction(name: .easeInEaseOut)
            slide.add(change, forKey: nil)
            show(count % 4)
        }
    }

    static let customKey: Exhibit = Exhibit(
        title: "Your own keys", caption: "A subclass draws itself from a property that animates."
    ) { floor in
        let dial: DialLayer = floor.add(DialLayer(), width: 300, height: 260)
        dial.repeatForEver(
            .run("level", from: 0.05, to: 0.97, pace: .easeInEaseOut), seconds: 2.2, phase: 0.62, reverses: true)
    }
}

/// A gauge whose needle stands at `level`, from 0 to 1.
private final class DialLayer: CALayer {
    var level: CGFloat { value(forKey: "level") as? CGFloat ?? 0 }

    override class func needsDisplay(forKey key: String) -> Bool { key == "level" }

    override func draw(in context: CGContext) {
        func stroke(at fraction: CGFloat, from inner: CGFloat, to outer: CGFloat, color: CGColor) {
            let angle: CGFloat = .degrees(150 + 240 * fraction)
            context.setStrokeColor(color)
            context.strokeLineSegments(between: [inner, outer].map { CGPoint(x: $0 * cos(angle), y: $0 * sin(angle)) })
        }
        context.translateBy(x: bounds.midX, y: 158)
        context.setLineCap(.round)
        context.setLineWidth(11)
        for tick in 0...24 {
            let fraction = CGFloat(tick) / 24
            let color: CGColor = [Neon.mint, Neon.amber, Neon.rose][min(tick / 9, 2)]
            stroke(at: fraction, from: 112, to: 140, color: fraction <= level ? color : Neon.track)
        }
        stroke(at: level, from: 0, to: 88, color: .white)
        context.setFillColor(.white)
        context.fillEllipse(in: .centered(width: 32, height: 32))
    }
}
