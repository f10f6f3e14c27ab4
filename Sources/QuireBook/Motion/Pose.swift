/// How the book stands at one instant.
struct Pose: Equatable {
    /// A leaf in the air.
    struct Leaf: Equatable {
        /// The spread that its front belongs to, and the one that its back does.
        var from: Int
        var to: Int
        /// The side that it rose from.
        var side: Side
        /// Where on its outer edge it is held, from 0 at the top to 1.
        var grip: Double
        /// As for `Curl`.
        var progress: Double
        var slant: Double
    }

    /// The spread that shows most.
    var spread: Int
    /// In the order in which they rose, all from one side.
    var leaves: [Leaf] = []
    /// 0 is flat and 1 is the fan.
    var fold: Double = 0
    /// The spread in the middle of the fan, with a fraction while a leaf swings over.
    var riffle: Double
    var camera: Camera = Camera()

    var isFanned: Bool { fold > 0 }
}
