import QuireRenderTree

/// Lets layers that show one image alike, as tiles and icons do, share their paints.
struct RecentPictures {
    private var latest: [Serial: (framing: Framing, bounds: CGRect, isFlipped: Bool, paints: [Paint])] = [:]

    mutating func paints(of image: CGImage, framing: Framing, in bounds: CGRect, isFlipped: Bool) -> [Paint] {
        if let known = latest[image.serial], known.bounds == bounds, known.isFlipped == isFlipped,
            known.framing == framing
        {
            return known.paints
        }
        let paints: [Paint] = framing.paints(of: image, in: bounds, isFlipped: isFlipped)
        latest[image.serial] = (framing, bounds, isFlipped, paints)
        return paints
    }
}
