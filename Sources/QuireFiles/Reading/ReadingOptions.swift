/// How a file is read.
package struct ReadingOptions {
    /// Keeps animations on their layers once they are over, so that time can step back.
    package var isRewindable: Bool
    /// Gets a line for each thing that is left out. Any thread may call it, for as long as the file's images live.
    package var warn: @Sendable (String) -> Void

    package init(isRewindable: Bool = false, warn: @escaping @Sendable (String) -> Void = { _ in }) {
        self.isRewindable = isRewindable
        self.warn = warn
    }
}
