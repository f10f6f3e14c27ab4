/// Textures whose pixels come from the processor.
extension Workshop {
    func slot(for image: CGImage, isMipmapped: Bool) -> TextureSlot {
        let index = Int(image.serial.value & 63)
        if let recent = recentImages[index], recent.serial == image.serial, recent.isMipmapped == isMipmapped {
            return recent.slot
        }
        let whole = PixelRect(width: image.width, height: image.height)
        let slot: TextureSlot = slot(for: image, part: whole, isMipmapped: isMipmapped)
        recentImages[index] = (image.serial, isMipmapped, slot)
        return slot
    }

    func slot(for image: CGImage, part: PixelRect, isMipmapped: Bool) -> TextureSlot {
        let key: TextureKey = .image(image.serial, part: part, isMipmapped: isMipmapped)
        if let slot = cache.slot(for: key, owner: nil) { return slot }
        var slot: TextureSlot
        if let (serial, changed) = image.predecessor,
            let old = cache.recycle(.image(serial, part: part, isMipmapped: isMipmapped))
        {
            slot = old
            upload(changed.intersection(part), of: image, at: part, to: slot)
            cache.surveys[slot.place]?.update(changed.intersection(part), from: image)
        } else {
            slot = place(part, of: image, isMipmapped: isMipmapped)
        }
        slot.isOpaque = image.isOpaque
        if isMipmapped { plan.mipmaps.append(slot.texture) }
        cache.insert(slot, for: key, owner: nil, image: image)
        return slot
    }

    /// The shape in white.
    func slot(for shape: Shape, on grid: RasterGrid, owner: Serial) -> TextureSlot {
        cached(.shape(shape, grid), owner: owner) {
            let width: Int = grid.size.width
            let height: Int = grid.size.height
            let coverage: [UInt8] = shape.coverage(transform: grid.map, width: width, height: height)
            let image = CGImage(width: width, height: height) { pixels in
                for index in coverage.indices { pixels[index] = UInt32(coverage[index]) &* 0x0101_0101 }
            }
            plan.statistics.rasterizations += 1
            return place(grid.size.rect, of: image, isMipmapped: false)
        }
    }

    /// `grid` has no perspective.
    func slot(for drawing: any Drawing, on grid: RasterGrid, isMipmapped: Bool, owner: Serial) -> TextureSlot {
        cached(.drawing(drawing.serial, grid, isMipmapped: isMipmapped), owner: owner) {
            let image: CGImage = drawing.image(
                transform: CGAffineTransform(grid.map), width: grid.size.width, height: grid.size.height)
            plan.statistics.rasterizations += 1
            let slot: TextureSlot = place(grid.size.rect, of: image, isMipmapped: isMipmapped)
            if isMipmapped { plan.mipmaps.append(slot.texture) }
            return slot
        }
    }

    func slot(for stops: [Gradient.Stop], owner: Serial) -> TextureSlot {
        cached(.ramp(stops), owner: owner) {
            let image: CGImage = GradientRamp.image(of: stops)
            var slot: TextureSlot = place(PixelRect(width: image.width, height: 1), of: image, isMipmapped: false)
            slot.isOpaque = image.isOpaque
            return slot
        }
    }

    private func place(_ part: PixelRect, of image: CGImage, isMipmapped: Bool) -> TextureSlot {
        let size = PixelSize(width: part.width, height: part.height)
        let slot: TextureSlot =
            optimizations.contains(.batching) && !isMipmapped && AtlasPage.takes(size)
            ? cache.store.allocateInAtlas(size)
            : TextureSlot(texture: cache.store.allocate(size, isMipmapped: isMipmapped))
        upload(part, of: image, at: part, to: slot)
        if optimizations.contains(.occlusion) { cache.surveys[slot.place] = OpacityMap(part, of: image) }
        return slot
    }

    /// `slot` holds the part `whole` of the image.
    private func upload(_ part: PixelRect, of image: CGImage, at whole: PixelRect, to slot: TextureSlot) {
        guard !part.isEmpty else { return }
        let origin: SIMD2<Int> = SIMD2(
            Int(slot.region.x) + part.minX - whole.minX, Int(slot.region.y) + part.minY - whole.minY)
        plan.uploads.append(Upload(image: image, part: part, texture: slot.texture, origin: origin))
        plan.statistics.uploads += 1
    }
}
