/// The most bytes that are read into memory for one purpose.
package struct ByteLimit: Equatable, Sendable {
    /// A scene file, an input script, or all the planes of an Apple layer file together.
    package static let text: ByteLimit = ByteLimit(megabytes: 128)
    /// A page of a comic or an asset of a bundle, once it is unpacked.
    package static let member: ByteLimit = ByteLimit(megabytes: 512)
    /// Any other file. It has room for the largest image, 150 megapixels, at eight bytes a pixel.
    package static let file: ByteLimit = ByteLimit(megabytes: 1200)

    /// How many are left.
    package private(set) var bytes: Int
    private let megabytes: Int

    init(megabytes: Int) {
        self.megabytes = megabytes
        bytes = megabytes << 20
    }

    /// A clause for the file's name to lead.
    package var complaint: String { "it is over the limit of \(megabytes) MB" }

    /// Leaves less for the next file, where several share the limit.
    package mutating func spend(_ count: Int) {
        bytes -= count
    }
}
