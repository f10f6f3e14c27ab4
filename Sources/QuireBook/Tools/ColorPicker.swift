/// A panel from which any colour is picked: by its hue on a strip and its shade in a field, or by its six digits.
final class ColorPicker {
    private static let size: CGSize = CGSize(width: 240, height: 222)
    private static let field: CGRect = CGRect(x: 12, y: 12, width: 216, height: 136)
    private static let strip: CGRect = CGRect(x: 12, y: 160, width: 216, height: 16)

    let layer: CALayer = CALayer()
    private let shades: CAGradientLayer = CAGradientLayer()
    private let shadeKnob: CALayer = CALayer()
    private let hueKnob: CALayer = CALayer()
    private let swatch: CALayer = CALayer()
    private var label: CALayer = CALayer()
    /// Each in 0...1. They are kept apart because a grey has no hue to read back.
    private var hue: Double = 0
    private var saturation: Double = 0
    private var brightness: Double = 0
    private var typed: String = ""

    init() {
        let darkness = CAGradientLayer()
        let hues = CAGradientLayer()
        darkness.colors = [CGColor(gray: 0, alpha: 0), CGColor(gray: 0, alpha: 1)]
        hues.colors = (0...6).map { Theme.color(ColorPicker.color(hue: Double($0) / 6, saturation: 1, brightness: 1)) }
        for (part, frame) in [(shades, ColorPicker.field), (darkness, ColorPicker.field), (hues, ColorPicker.strip)] {
            part.frame = frame
            if part !== darkness { part.startPoint = CGPoint(x: 0, y: 0.5) }
            if part !== darkness { part.endPoint = CGPoint(x: 1, y: 0.5) }
        }
        for disc in [shadeKnob, hueKnob, swatch] {
            disc.bounds.size = CGSize(width: 18, height: 18)
            disc.cornerRadius = 9
            disc.borderColor = Theme.label
            disc.borderWidth = disc === swatch ? 1 : 2
        }
        swatch.position = CGPoint(x: 21, y: 199)
        layer.backgroundColor = Theme.bar
        layer.cornerRadius = 12
        layer.sublayers = [shades, darkness, hues, shadeKnob, hueKnob, swatch, label]
        layer.isHidden = true
    }

    var isOpen: Bool { !layer.isHidden }
    /// 0xRRGGBB.
    var color: UInt32 { ColorPicker.color(hue: hue, saturation: saturation, brightness: brightness) }

    /// The middle of its lower edge goes to `point`.
    func open(at color: UInt32, above point: CGPoint) {
        let size: CGSize = ColorPicker.size
        layer.frame = CGRect(
            origin: CGPoint(x: (point.x - size.width / 2).rounded(), y: max(point.y - size.height, 0)), size: size)
        layer.isHidden = false
        set(color)
    }

    func close() {
        if isOpen { layer.isHidden = true }
    }

    func contains(_ point: CGPoint) -> Bool { isOpen && layer.frame.contains(point) }

    /// A drag keeps to the field or the strip, whichever it began on.
    func drag(from start: CGPoint, to point: CGPoint) {
        let field: CGRect = ColorPicker.field.offsetBy(dx: layer.frame.minX, dy: layer.frame.minY)
        let across: Double = ((point.x - field.minX) / field.width).limited(to: 0...1)
        if start.y < field.maxY + 6 {
            saturation = across
            brightness = ((field.maxY - point.y) / field.height).limited(to: 0...1)
        } else if start.y < layer.frame.minY + ColorPicker.strip.maxY + 8 {
            hue = across
        }
        typed = ""
        show()
    }

    /// Takes a hexadecimal digit, or nil to take one back. Returns whether six of them have now made a colour.
    func type(_ digit: Character?) -> Bool {
        typed = digit.map { typed + [$0] } ?? String(typed.dropLast())
        guard typed.count == 6, let color = UInt32(typed, radix: 16) else {
            show()
            return false
        }
        set(color)
        return true
    }

    private func set(_ color: UInt32) {
        let rgb: SIMD4<Double> = SIMD4(rgb: color, alpha: 1)
        brightness = max(rgb.x, rgb.y, rgb.z)
        let range: Double = brightness - min(rgb.x, rgb.y, rgb.z)
        saturation = range > 0 ? range / brightness : 0
        if range > 0, let top = (0..<3).first(where: { rgb[$0] == brightness }) {
            let sixths: Double = 2 * Double(top) + (rgb[(top + 1) % 3] - rgb[(top + 2) % 3]) / range
            hue = (sixths / 6 + 1).truncatingRemainder(dividingBy: 1)
        }
        typed = ""
        show()
    }

    private func show() {
        let pure: CGColor = Theme.color(ColorPicker.color(hue: hue, saturation: 1, brightness: 1))
        let field: CGRect = ColorPicker.field
        shades.colors = [CGColor.white, pure]
        hueKnob.backgroundColor = pure
        hueKnob.position = CGPoint(x: field.minX + hue * field.width, y: ColorPicker.strip.midY)
        shadeKnob.position = CGPoint(
            x: field.minX + saturation * field.width, y: field.maxY - brightness * field.height)
        for disc in [shadeKnob, swatch] { disc.backgroundColor = Theme.color(color) }
        let text: String = typed.isEmpty ? "\(Brush.spelling(of: color)), or type six digits" : "#\(typed)_"
        let line = Label(text, size: 13)
        line.position = CGPoint(x: 38 + line.bounds.midX, y: swatch.position.y)
        layer.replaceSublayer(exchange(&label, with: line), with: line)
    }

    private static func color(hue: Double, saturation: Double, brightness: Double) -> UInt32 {
        [5, 3, 1].reduce(0) { (color: UInt32, offset: Double) in
            let sixths: Double = (offset + 6 * hue).truncatingRemainder(dividingBy: 6)
            let level: Double = brightness * (1 - saturation * min(sixths, 4 - sixths).limited(to: 0...1))
            return color << 8 | UInt32((255 * level).rounded())
        }
    }
}

/// Slides a knob of the picker. The colour is taken when the pointer lifts, so that recolouring is one edit.
final class PickerDrag: ToolDrag {
    let layers: [CALayer] = []
    private let picker: ColorPicker
    private let start: CGPoint
    private let choose: (UInt32) -> EditOutcome?

    init(_ picker: ColorPicker, from start: CGPoint, choose: @escaping (UInt32) -> EditOutcome?) {
        self.picker = picker
        self.start = start
        self.choose = choose
    }

    func move(to pointer: InputEvent.Pointer) -> EditOutcome? {
        picker.drag(from: start, to: pointer.position)
        return nil
    }

    func finish() -> EditOutcome? { choose(picker.color) }
}
