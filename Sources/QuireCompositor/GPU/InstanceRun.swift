import QuireGeometry

/// Neighbours of one segment, and all else that their instances depend on.
struct InstanceRun {
    struct Key: Hashable {
        let segment: Serial
        let firstQuad: Int
    }

    /// What can change while the segment stays as it is.
    struct Setting: Equatable {
        let quads: Range<Int>
        /// For each of the segment's fills.
        let slots: [TextureSlot]
        let units: [UInt8]
        /// Where the segment's cuts begin in `FramePlan.cutLines`.
        let firstCut: Int
    }

    let segment: Segment
    let setting: Setting

    var key: Key { Key(segment: segment.serial, firstQuad: setting.quads.lowerBound) }

    /// The instances, and the area of their bounds.
    func encode() -> (block: VertexBlock, pixels: Int) {
        let pictures: [BoundPicture] = segment.fills.indices.map {
            BoundPicture(
                mapping: segment.fills[$0].mapping, kind: segment.fills[$0].kind, region: setting.slots[$0].region,
                unit: setting.units[$0])
        }
        var pixels: Int = 0
        let instances: [QuadInstance] = segment.quads.withUnsafeBufferPointer { quads in
            Array(unsafeUninitializedCapacity: setting.quads.count) { instances, count in
                for index in setting.quads {
                    instances[count] = QuadInstance(
                        quads[index], picture: quads[index].fill.map { pictures[Int($0)] }, firstCut: setting.firstCut)
                    pixels += quads[index].bounds.area
                    count += 1
                }
            }
        }
        return (VertexBlock(instances), pixels)
    }
}
