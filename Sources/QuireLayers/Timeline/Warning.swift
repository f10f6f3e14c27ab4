/// A line about a mistake that does not stop the rest of the scene.
package enum Warning {
    package static func writeToStandardError(_ message: String) {
        FileHandle.standardError.write(Data("Quire: \(message)\n".utf8))
    }

    package static func report(_ message: String, on timeline: Timeline? = nil) {
        ((timeline ?? ThreadContext.current.timeline)?.warningHandler ?? writeToStandardError)(message)
    }
}
