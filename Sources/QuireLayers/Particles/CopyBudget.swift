/// What the replicators and emitters of one frame may still do, all together.
///
/// They nest and multiply, so a limit for each alone would bound neither time nor memory.
struct CopyBudget {
    /// Replicas, counted with all that they hold, and particles.
    var copies: Int = 1_000_000
    /// Work that may add nothing to the picture. A step is about as long as working out one particle.
    var steps: Int = 4_000_000

    /// What a layer that has run out still shows. All that it has made would take seconds and a gigabyte to draw.
    static var remnant: Int { 100_000 }
    static var complaint: String { "is cut short, since a frame has a limit of 1,000,000 replicas and particles" }
}
