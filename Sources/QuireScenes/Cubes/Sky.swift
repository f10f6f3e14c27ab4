import Quire
internal import QuireSkyPictures

extension Cube {
    /// A cube to be seen from inside, with the pictures of Resources/Sky.
    static func skybox() -> Cube {
        Cube(side: 2000) { face in
            let layer: CALayer = CALayer()
            layer.contents = skyPictures[face.rawValue]
            // Every edge meets another, so none has an outline to smooth.
            layer.allowsEdgeAntialiasing = false
            return layer
        }
    }

    private static let skyPictures: [CGImage?] = CubeFace.allCases.map { face in
        let file: QuireSkyPicture = quire_sky_picture(Int32(face.rawValue))
        return try? CGImage(data: Data(bytes: file.bytes, count: file.count))
    }
}
