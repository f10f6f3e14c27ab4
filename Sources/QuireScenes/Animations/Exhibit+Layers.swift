import Quire

// The exhibits of the kinds of layer.
extension Exhibit {
    static let stroke: Exhibit = Exhibit(
        title: "Shape layer", caption: "strokeStart chases strokeEnd round a knot."
    ) { floor in
        let knot: CGPath = .closedCurve(points: 200) {
            CGPoint(x: 52 * (sin($0) + 2 * sin(2 * $0)), y: 44 * (cos($0) - 2 * cos(2 * $0)) + 20)
        }
        floor.addLine(knot, color: Neon.track, width: 16)
        let head: CAAnimation = .run("strokeEnd", from: 0, to: 1, pace: .easeInEaseOut)
        let tail: CAAnimation = .run("strokeStart", from: 0, to: 1, pace: .easeInEaseOut)
        head.duration = 2.2
        tail.beginTime = 1.2
        tail.duration = 2.2
        floor.addLine(knot, color: Neon.mint, width: 16).repeatForEver(
            .together([head, tail]), seconds: 3.4, phase: 0.42)
    }

    static let morph: Exhibit = Exhibit(
        title: "Path morphing", caption: "One outline flows into the next, as a gradient's mask."
    ) { floor in
        func flower(petals: CGFloat, depth: CGFloat) -> CGPath {
            .closedCurve(points: 180) { angle in
                let radius: CGFloat = 130 * (1 - depth + depth * cos(petals * angle))
                return CGPoint(x: 135 + radius * sin(angle), y: 135 - radius * cos(angle))
            }
        }
        let fill: CAGradientLayer = floor.add(CAGradientLayer(), width: 270, height: 270)
        fill.colors = [Neon.amber, Neon.rose, Neon.violet]
        let outline = CAShapeLayer()
        fill.mask = outline
        let shapes: [CGPath] = [(5, 0.2), (12, 0.08), (3, 0.17), (8, 0.24)].map { flower(petals: $0, depth: $1) }
        outline.loop("path", through: shapes, secondsEach: 1.5)
    }

    static let gradients: Exhibit = Exhibit(
        title: "Gradient layer", caption: "Axial, radial and conic, with points and stops in motion."
    ) { floor in
        func swatch(_ type: CAGradientLayerType, x: CGFloat, colors: [CGColor]) -> CAGradientLayer {
            let layer: CAGradientLayer = floor.add(CAGradientLayer(), width: 122, height: 220, at: CGPoint(x: x, y: 0))
            layer.type = type
            layer.colors = colors
            layer.cornerRadius = 24
            if type != .axial {
                layer.startPoint = CGPoint(x: 0.5, y: 0.5)
                layer.endPoint = CGPoint(x: 1.5, y: 1.1)
            }
            return layer
        }
        swatch(.axial, x: -136, colors: [Neon.violet, Neon.sky, Neon.mint]).repeatForEver(
            .run("locations", from: [0, 0.1, 0.5], to: [0.5, 0.9, 1], pace: .easeInEaseOut), seconds: 2, phase: 0.5,
            reverses: true)
        swatch(.radial, x: 0, colors: [.hex(0xFFF3C4), Neon.amber, Neon.rose, Neon.violet]).repeatForEver(
            .run("endPoint", from: CGPoint(x: 1.05, y: 0.8), to: CGPoint(x: 2, y: 1.33), pace: .easeInEaseOut),
            seconds: 2, phase: 0.5, reverses: true)
        let sweep = CAKeyframeAnimation(keyPath: "endPoint")
        sweep.path = CGPath(ellipseIn: CGRect(x: 0, y: 0, width: 1, height: 1), transform: nil)
        swatch(.conic, x: 136, colors: Neon.all + [Neon.rose]).repeatForEver(sweep, seconds: 4)
    }

    static let replicator: Exhibit = Exhibit(
        title: "Replicator layer", caption: "One dot, copied with a turn, a delay and a tint."
    ) { floor in
        let wheel: CAReplicatorLayer = floor.add(CAReplicatorLayer(), width: 0, height: 0)
        wheel.instanceCount = 18
        wheel.instanceDelay = -1.0 / 6
        wheel.instanceTransform = CATransform3DMakeRotation(.degrees(20), 0, 0, 1)
        let spoke: CAReplicatorLayer = wheel.add(CAReplicatorLayer(), width: 0, height: 0)
        spoke.instanceCount = 5
        spoke.instanceDelay = -0.12
        spoke.instanceTransform = CATransform3DMakeRotation(.degrees(10), 0, 0, 1).scaled(by: 0.76)
        spoke.instanceColor = .hex(0x4DDCFF)
        spoke.instanceRedOffset = 0.17
        spoke.instanceGreenOffset = -0.13
        spoke.addDot(.white, side: 32, at: CGPoint(x: 120, y: 0)).repeatForEver(
            .run("transform.scale", from: 0.25, to: 1, pace: .easeInEaseOut), seconds: 0.75, reverses: true)
    }

    static let emitter: Exhibit = Exhibit(
        title: "Emitter layer", caption: "Seeded sparks: any frame can be drawn by itself."
    ) { floor in
        let fountain = CAEmitterLayer()
        fountain.emitterPosition = CGPoint(x: 0, y: 128)
        fountain.renderMode = .additive
        // It has been running for a while when the gallery opens.
        fountain.timeOffset = 3
        fountain.emitterCells = [Neon.amber, Neon.rose, Neon.violet].map { color in
            let cell = CAEmitterCell()
            cell.contents = spark
            cell.color = color
            cell.birthRate = 60
            cell.lifetime = 1.65
            cell.emissionLongitude = .degrees(-90)
            cell.emissionRange = .degrees(40)
            cell.velocity = 420
            cell.velocityRange = 110
            cell.yAcceleration = 440
            cell.scale = 0.7
            cell.scaleRange = 0.7
            cell.alphaSpeed = -0.55
            return cell
        }
        floor.addSublayer(fountain)
    }

    static let text: Exhibit = Exhibit(
        title: "Text layer", caption: "Any script, sharp at any size, here masking a sheen."
    ) { floor in
        let sheen: CAGradientLayer = floor.add(CAGradientLayer(), width: 440, height: 250)
        sheen.colors = [Neon.sky, Neon.violet, CGColor.white, Neon.rose, Neon.amber]
        sheen.startPoint = CGPoint(x: 0, y: 0.3)
        sheen.endPoint = CGPoint(x: 1, y: 0.7)
        sheen.repeatForEver(
            .run("locations", from: [-0.5, -0.1, 0, 0.1, 0.5], to: [0.5, 0.9, 1, 1.1, 1.5], pace: .easeInEaseOut),
            seconds: 2.4, phase: 0.5, reverses: true)
        sheen.mask = CATextLayer.label("Hello\nΓειά σου\nПривет", size: 66, color: .white, weight: "Bold")
        sheen.mask?.frame = sheen.bounds
    }

    static let scroll: Exhibit = Exhibit(
        title: "Scroll layer", caption: "The rows stand still while the bounds move over them."
    ) { floor in
        let list: CAScrollLayer = floor.add(CAScrollLayer(), width: 340, height: 246)
        list.backgroundColor = .hex(0x1E2339)
        list.cornerRadius = 24
        for row in 0..<9 {
            let y: CGFloat = 42 + 68 * CGFloat(row)
            list.addDot(Neon.all[row % 5], side: 46, at: CGPoint(x: 44, y: y))
            for (offset, width, color) in [(-18, 110 + row * 47 % 90, 0xC9CFE8), (6, 220 - row * 31 % 70, 0x4A5280)] {
                let bar: CALayer = list.addDot(.hex(UInt32(color)), side: 12)
                bar.frame = CGRect(x: 84, y: y + CGFloat(offset), width: CGFloat(width), height: 12)
            }
        }
        list.loop("bounds.origin.y", through: [0, 170, 382], secondsEach: 1.6)
    }

    static let carousel: Exhibit = Exhibit(
        title: "Transform layer", caption: "Its sublayers keep their depth as it turns."
    ) { floor in
        floor.sublayerTransform = CATransform3D.perspective(700).turned(aboutX: .degrees(-18))
        let ring: CATransformLayer = floor.add(CATransformLayer(), width: 0, height: 0, at: CGPoint(x: 0, y: -12))
        for index in 0..<10 {
            let card: CALayer = ring.add(CALayer(), width: 86, height: 116)
            card.backgroundColor = Neon.all[index % 5].copy(alpha: 0.88)
            card.cornerRadius = 14
            card.transform = CATransform3D.identity.turned(aboutY: .degrees(36 * CGFloat(index))).moved(z: 165)
        }
        ring.repeatForEver(.run("transform.rotation.y", from: 0, to: 2 * Double.pi), seconds: 14)
    }

    static let mesh: Exhibit = Exhibit(
        title: "Mesh deformation", caption: "Any layer can bend in space. This one is Quire's own."
    ) { floor in
        floor.sublayerTransform = .perspective(700)
        let flag: CALayer = floor.add(CALayer(), width: 330, height: 210)
        flag.contents = Postcard.picture
        let wave = CAKeyframeAnimation(keyPath: "meshDeformation")
        wave.values = (0...16).map { step in
            func phase(_ point: CGPoint) -> Double { point.x / 36 + point.y / 170 - Double(step) * .pi / 8 }
            var mesh = MeshDeformation(columns: 32, rows: 4, over: flag.bounds) { point in
                let lift: Double = sin(phase(point)) * (0.25 + point.x / 440)
                return SIMD3(point.x, point.y + 15 * lift, 30 * lift)
            }
            mesh.frontBrightness = mesh.sources.map { Float(0.83 + 0.17 * cos(phase($0))) }
            return mesh
        }
        flag.repeatForEver(wave, seconds: 2)
    }

    static let filters: Exhibit = Exhibit(
        title: "Filters and blending", caption: "Three lights are screened, and go in and out of focus."
    ) { floor in
        let lights: CALayer = floor.add(CALayer(), width: 0, height: 0)
        for (index, color) in [0xFF3B6B, 0x20D890, 0x3B6BFF].enumerated() {
            let angle: CGFloat = .degrees(120 * CGFloat(index) - 90)
            let light: CALayer = lights.addDot(
                .hex(UInt32(color)), side: 150, at: CGPoint(x: 50 * cos(angle), y: 50 * sin(angle)))
            light.compositingFilter = "screenBlendMode"
            light.filters = [CAFilter(type: .gaussianBlur)]
            light.repeatForEver(
                .run("filters.gaussianBlur.inputRadius", from: 0, to: 12, pace: .easeIn), seconds: 1.5,
                phase: 2 * Double(index) / 3, reverses: true)
        }
        lights.repeatForEver(.run("transform.rotation", from: 0, to: 2 * Double.pi), seconds: 12)
    }

    /// A soft white dot.
    private static let spark: CGImage? = {
        let colors: [CGColor] = [.white, .hex(0xFFFFFF, alpha: 0.5), .hex(0xFFFFFF, alpha: 0)]
        guard let glow = CGGradient(colorsSpace: nil, colors: colors as CFArray, locations: [0.15, 0.4, 1]),
            let context = CGContext(
                data: nil, width: 28, height: 28, bitsPerComponent: 8, bytesPerRow: 0,
                space: CGColorSpaceCreateDeviceRGB(), bitmapInfo: CGImageAlphaInfo.premultipliedLast.rawValue)
        else { return nil }
        let middle = CGPoint(x: 14, y: 14)
        context.drawRadialGradient(
            glow, startCenter: middle, startRadius: 0, endCenter: middle, endRadius: 14, options: [])
        return context.makeImage()
    }()
}
