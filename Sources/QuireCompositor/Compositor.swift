/// Turns render trees into frame plans. It remembers the last tree and what its plans left in the driver's memory,
/// so every plan has to be run, in order.
package final class Compositor {
    package static let defaultCacheBudget: Int = 256 << 20

    /// The bytes that may stay cached after a frame.
    package var cacheBudget: Int = Compositor.defaultCacheBudget
    /// Whether frames show how often each pixel is shaded, in place of their colours.
    package var showsOverdraw: Bool = false {
        didSet { if showsOverdraw != oldValue { previous = nil } }
    }

    private let workshop: Workshop
    private var previous: RenderTree?
    /// Whether the frame may hold a quad that `isStretchedUpright`.
    private var alignsDamage: Bool = false

    package init(optimizations: Optimizations = .all, largestTextureSide: Int = 16_384) {
        workshop = Workshop(optimizations: optimizations, largestTextureSide: largestTextureSide)
    }

    /// Makes the next plan repaint everything.
    package func forgetLastFrame() { previous = nil }

    package func plan(_ tree: RenderTree) -> FramePlan {
        let size = PixelSize(width: tree.pixelWidth, height: tree.pixelHeight)
        let isSparse: Bool = tree.isSparse
        let tracksDamage: Bool = workshop.optimizations.contains(.damageTracking) && previous?.isSparse == isSparse
        let damage: [PixelRect] = DamageTracker.damage(
            from: tracksDamage ? previous : nil, to: tree, aligned: alignsDamage)
        previous = tree
        guard !damage.isEmpty else { return FramePlan(size: size) }

        var painter = Painter(workshop: workshop, damage: damage == [size.rect] ? [] : damage)
        painter.list = workshop.beginFrame(size: size, reflections: tree.reflections)
        if let root = tree.root, let stage = Projection(Homography(scale: SIMD2(tree.scale, tree.scale))) {
            painter.paintTree(root, on: stage, context: PaintContext(crop: size.rect))
        }
        let list: DisplayList = painter.finish()
        alignsDamage = (alignsDamage && damage != [size.rect]) || list.hasStretchedImage
        workshop.encode(list, to: .frame, areas: damage, isSparse: isSparse, showsOverdraw: showsOverdraw)
        var plan: FramePlan = workshop.finishFrame(
            list, budget: workshop.optimizations.contains(.caching) ? cacheBudget : 0)
        plan.damage = damage
        plan.statistics.isDamaged = true
        return plan
    }
}

extension RenderTree {
    /// Whether the picture is small and has few layers, as a snapshot of one control does.
    fileprivate var isSparse: Bool {
        var allowance: Int = 24
        func fits(_ placement: Placement) -> Bool {
            allowance -= 1
            return allowance >= 0 && placement.node.content.children.allSatisfy(fits)
        }
        return PixelSize(width: pixelWidth, height: pixelHeight).isSmall && root.map(fits) != false
    }
}
