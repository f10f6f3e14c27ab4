import Quire

/// The cube again, ten times the size, with the eye inside it.
final class SkyboxScene: OrbitingScene {
    private let sky: Cube = .skybox()

    init(stage: Stage) {
        super.init(
            stage: stage, orbit: Orbit(yaw: 0.5, pitch: -0.3, isInside: true), extent: CGSize(width: 700, height: 600))
        camera.addSublayer(sky.layer)
    }

    /// The yaw acts first, which keeps the horizon level.
    override func look(yaw: CGFloat, pitch: CGFloat) {
        sky.place(base: OrbitingScene.perspective.turned(aboutX: pitch).turned(aboutY: yaw))
    }
}
