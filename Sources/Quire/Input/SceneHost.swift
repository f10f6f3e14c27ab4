import Foundation
import QuireRenderTree

/// Drives a scene: its size, its clock and its input. The window and the headless renderer both go through one.
package final class SceneHost {
    package let scene: any Scene
    /// Whether background work is waited for, which makes frames repeatable.
    private let isPatient: Bool
    private var standIn: PinchStandIn

    package init(_ scene: any Scene, waitsForBackgroundWork: Bool) {
        self.scene = scene
        isPatient = waitsForBackgroundWork
        let middle = CGPoint(x: scene.stage.size.width / 2, y: scene.stage.size.height / 2)
        standIn = PinchStandIn(pointer: middle, inwardStep: scene.inwardPinchStep)
        layOut()
    }

    package var stage: Stage { scene.stage }

    package func resize(to size: CGSize, scale: CGFloat) {
        guard size != stage.size || scale != stage.scale else { return }
        stage.size = size
        stage.scale = scale
        layOut()
    }

    /// Moves the clock on, then delivers an event as a device made it.
    package func send(_ event: InputEvent, at time: Double) {
        deliver(standIn.translate(event, takingKeys: scene.pinchesWithKeys), at: time)
    }

    /// Ends a pinch that was made with Ctrl and the wheel.
    package func releaseControl(at time: Double) {
        deliver(standIn.releaseControl(), at: time)
    }

    /// Moves the clock on, and returns what the scene looks like then.
    package func frame(at time: Double) -> RenderTree {
        stage.advance(to: max(time, stage.time))
        stage.perform {
            scene.update()
            if isPatient { scene.finishBackgroundWork() }
        }
        return stage.renderTree()
    }

    package func close() {
        stage.perform { scene.close() }
    }

    private func deliver(_ events: [InputEvent], at time: Double) {
        stage.advance(to: max(time, stage.time))
        for event in events {
            stage.perform {
                scene.handle(event)
                if isPatient { scene.finishBackgroundWork() }
            }
        }
    }

    private func layOut() {
        stage.perform {
            CATransaction.begin()
            CATransaction.setDisableActions(true)
            scene.layOut()
            CATransaction.commit()
            if isPatient { scene.finishBackgroundWork() }
        }
    }
}
