import QuireGeometry
import QuireRenderTree

/// Work that a frame does for a layer, beyond drawing its quads.
package struct Expense: Equatable {
    package enum Kind: Hashable {
        case surface(SurfaceReason)
        /// A shadow whose silhouette is the picture of all that the layer holds.
        case shadowOfContent
        case stencil(ClipReason)
    }

    package let kind: Kind
    /// Replicas and reflections may each need their own.
    package fileprivate(set) var count: Int = 0
    /// Of the largest.
    package fileprivate(set) var size: PixelSize = PixelSize(width: 0, height: 0)
    /// Of all together.
    package fileprivate(set) var pixels: Int = 0
    /// The passes that blur or recolour them, were each drawn by itself.
    package fileprivate(set) var filterPasses: Int = 0
    /// Whether another layer uses the very same surface.
    package fileprivate(set) var isShared: Bool = false
}

/// Takes note of whom the painter makes each surface and stencil pass for. A display list does not keep that.
package final class Ledger {
    private var owners: [TextureKey: Set<Serial>] = [:]
    /// By the layer.
    package private(set) var accounts: [Serial: [Expense]] = [:]
    package private(set) var surfaceCount: Int = 0
    package private(set) var surfacePixels: Int = 0
    /// Those that lie apart share a pass.
    package private(set) var stencilCount: Int = 0

    /// Paints a frame that finds nothing cached.
    package init(of tree: RenderTree) {
        let graph: SurfaceGraph = Painter.paint(
            tree, optimizations: Optimizations.all.subtracting(.parallelism), longestSide: 16_384,
            allowance: Allowance(forPixels: tree.pixelWidth * tree.pixelHeight), reusing: PaintMemo(), ledger: self
        ).graph
        chargeSurfaces(of: graph)
    }

    func note(_ key: TextureKey, for layer: Serial) { owners[key, default: []].insert(layer) }

    func note(_ reason: ClipReason, over area: PixelRect, for layer: Serial) {
        stencilCount += 1
        charge(layer, .stencil(reason), size: PixelSize(width: area.width, height: area.height))
    }

    /// Only the surfaces that the graph leads to are drawn.
    private func chargeSurfaces(of graph: SurfaceGraph) {
        var charged: Set<TextureKey> = []
        var lists: [DisplayList] = [graph.list]
        while let list = lists.popLast() {
            for segment in list.segments {
                lists += segment.items.compactMap(\.content)
                for fill in segment.fills {
                    guard case .surface(let surface) = fill.source, charged.insert(surface.key).inserted else {
                        continue
                    }
                    surfaceCount += 1
                    surfacePixels += surface.size.rect.area
                    lists.append(surface.list)
                    // A backdrop is made after the painting, and is never shared.
                    let layers: Set<Serial> = owners[surface.key] ?? Set([fill.owner].compactMap(\.self))
                    for layer in layers {
                        charge(
                            layer, surface.kindOfExpense, size: surface.size, passes: surface.filterPasses,
                            isShared: layers.count > 1)
                    }
                }
            }
        }
    }

    private func charge(_ layer: Serial, _ kind: Expense.Kind, size: PixelSize, passes: Int = 0, isShared: Bool = false)
    {
        var account: [Expense] = accounts[layer] ?? []
        let place: Int = account.firstIndex { $0.kind == kind } ?? account.count
        if place == account.count { account.append(Expense(kind: kind)) }
        account[place].count += 1
        account[place].pixels += size.rect.area
        account[place].filterPasses += passes
        if isShared { account[place].isShared = true }
        if size.rect.area > account[place].size.rect.area { account[place].size = size }
        accounts[layer] = account
    }
}

extension Surface {
    fileprivate var kindOfExpense: Expense.Kind {
        switch key {
        case .shadow(.node, _, _), .shadow(.reflecting, _, _): .shadowOfContent
        default: .surface(reason)
        }
    }

    /// A blur takes one for each axis.
    fileprivate var filterPasses: Int { filters.reduce(0) { if case .recolor = $1 { $0 + 1 } else { $0 + 2 } } }
}
