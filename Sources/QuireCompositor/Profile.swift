/// Which encoder turns display lists into draws. Either draws the right picture on any driver.
package enum Profile: String, CaseIterable, Sendable {
    /// Plain and general: instanced quads under their matrices. See GPU/.
    case gpu
    /// Spends the processor's time on planning to shade fewer pixels, which pays on llvmpipe. See Software/.
    case software

    /// The one that suits a driver, by its `GL_RENDERER`.
    package init(renderer: String) {
        self = ["llvmpipe", "softpipe"].contains { renderer.contains($0) } ? .software : .gpu
    }

    func makeEncoder(optimizations: Optimizations) -> any PassEncoder {
        switch self {
        case .gpu: GPUEncoder(optimizations: optimizations)
        case .software: SoftwareEncoder(optimizations: optimizations)
        }
    }
}
