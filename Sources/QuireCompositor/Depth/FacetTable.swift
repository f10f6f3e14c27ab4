import QuireRenderTree

/// Facets that stay where they are, so that they can be compared in place, and on several cores.
///
/// They lie in small pages. One block for 100,000 would fit in none of the gaps that the last frame left in the heap.
struct FacetTable: ~Copyable {
    typealias Page = UnsafeMutableBufferPointer<Facet>
    /// A page, and a place in it.
    typealias Place = Int32

    private static var longestPage: Int { PlacementList.chunkSize }

    private var pages: [Page]

    /// Takes over pages that are allocated and filled. None may be longer than a chunk of siblings.
    init(owning pages: [Page]) {
        self.pages = pages
    }

    deinit {
        for page in pages {
            page.deinitialize()
            page.deallocate()
        }
    }

    /// The places of the facets that are drawn.
    var shown: [Place] {
        var places: [Place] = []
        places.reserveCapacity(pages.reduce(0) { $0 + $1.count })
        for index in pages.indices {
            let first = Place(index * FacetTable.longestPage)
            for place in first..<first + Place(pages[index].count) where self[place].pointee.rank >= 0 {
                places.append(place)
            }
        }
        return places
    }

    @inline(__always) subscript(place: Place) -> UnsafeMutablePointer<Facet> {
        let (page, offset): (UInt, UInt) = UInt(place).quotientAndRemainder(dividingBy: UInt(FacetTable.longestPage))
        return pages[Int(page)].baseAddress.unsafelyUnwrapped + Int(offset)
    }

    mutating func add(_ facet: Facet) -> Place {
        let page: Page = .allocate(capacity: 1)
        page.initializeElement(at: 0, to: facet)
        pages.append(page)
        return Place((pages.count - 1) * FacetTable.longestPage)
    }
}
