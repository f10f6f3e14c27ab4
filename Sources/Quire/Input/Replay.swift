import Foundation
import QuireRenderTree

/// Plays an input script into a scene, without a window.
package struct Replay {
    package let host: SceneHost
    private var pending: ArraySlice<InputScript.Entry>

    package init(_ script: InputScript, on scene: any Scene) {
        host = SceneHost(scene, waitsForBackgroundWork: true)
        pending = script.entries[...]
    }

    /// The scene at `time`, after every event up to and including that time. Times must not go back.
    package mutating func frame(at time: Double) -> RenderTree {
        // Sums of waits and multiples of a frame's length differ in their last digits where they should meet.
        let tolerance: Double = 1e-9
        while let entry = pending.first, entry.time <= time + tolerance {
            pending.removeFirst()
            host.send(entry.event, at: min(entry.time, time))
        }
        return host.frame(at: time)
    }
}
