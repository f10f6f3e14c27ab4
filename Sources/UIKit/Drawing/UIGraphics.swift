/// The context that UIKit's drawing goes to on this thread.
public func UIGraphicsGetCurrentContext() -> CGContext? { ThreadState.current.contexts.last?.context }

/// Makes a context current until `UIGraphicsPopContext()`.
public func UIGraphicsPushContext(_ context: CGContext) { ThreadState.current.contexts.append((context, nil)) }

/// Makes the context before the last `UIGraphicsPushContext(_:)` current again.
public func UIGraphicsPopContext() { _ = ThreadState.current.contexts.popLast() }

/// Makes a new, transparent bitmap current, at one pixel to a point.
public func UIGraphicsBeginImageContext(_ size: CGSize) { UIGraphicsBeginImageContextWithOptions(size, false, 1) }

/// Makes a new bitmap current. A scale of 0 means the screen's.
public func UIGraphicsBeginImageContextWithOptions(_ size: CGSize, _ isOpaque: Bool, _ scale: CGFloat) {
    let scale: CGFloat = scale > 0 ? scale : UIScreen.main.scale
    ThreadState.current.contexts.append((CGContext(size: size, scale: scale, isOpaque: isOpaque), scale))
}

/// What has been drawn. Nil unless the current context was begun as an image context.
public func UIGraphicsGetImageFromCurrentImageContext() -> UIImage? {
    guard let (context, scale) = ThreadState.current.contexts.last, let scale else { return nil }
    return context?.makeImage().map { UIImage(cgImage: $0, scale: scale, orientation: .up) }
}

/// Ends the current context, if it was begun as an image context.
public func UIGraphicsEndImageContext() {
    if ThreadState.current.contexts.last?.scale != nil { UIGraphicsPopContext() }
}

/// Replaces a rectangle of the current context with the fill colour.
public func UIRectFill(_ rect: CGRect) { UIRectFillUsingBlendMode(rect, .copy) }

/// Fills a rectangle of the current context.
public func UIRectFillUsingBlendMode(_ rect: CGRect, _ blendMode: CGBlendMode) { blending(blendMode) { $0.fill(rect) } }

/// Strokes a line one point wide just inside a rectangle of the current context.
public func UIRectFrame(_ rect: CGRect) { blending(.copy) { $0.stroke(rect.insetBy(dx: 0.5, dy: 0.5), width: 1) } }

/// Clips the current context to a rectangle.
public func UIRectClip(_ rect: CGRect) { UIGraphicsGetCurrentContext()?.clip(to: rect) }

/// Draws in the current context, and leaves its settings as they were.
func blending(_ mode: CGBlendMode, alpha: CGFloat? = nil, _ draw: (CGContext) -> Void) {
    guard let context = UIGraphicsGetCurrentContext() else { return }
    context.withSavedState {
        context.setBlendMode(mode)
        if let alpha { context.setAlpha(alpha) }
        draw(context)
    }
}
