/// The names by which layer.vert and layer.frag know a variant.
extension Program {
    var macros: [String] {
        [geometryMacro, outlineMacro, sourceMacro, outputMacro]
            + (isRing ? ["RING"] : []) + (hasSeams ? ["SEAMS"] : []) + (isTinted ? ["TINTED"] : [])
            + ["ATLAS_SIZE vec2(\(PixelSize.atlasPage.width), \(PixelSize.atlasPage.height))"]
    }

    private var geometryMacro: String {
        switch geometry {
        case .quads: "GEOMETRY_QUADS"
        case .sprites: "GEOMETRY_SPRITES"
        case .patches: "GEOMETRY_PATCHES"
        case .mesh: "GEOMETRY_MESH"
        }
    }

    private var outlineMacro: String {
        switch outline {
        case .none: "OUTLINE_NONE"
        case .straight: "OUTLINE_STRAIGHT"
        case .circular: "OUTLINE_CIRCULAR"
        case .continuous: "OUTLINE_CONTINUOUS"
        }
    }

    private var sourceMacro: String {
        switch source {
        case .color: "SOURCE_COLOR"
        case .image: "SOURCE_IMAGE"
        case .uprightImage: "SOURCE_UPRIGHT_IMAGE"
        case .atlas: "SOURCE_ATLAS"
        case .shadow: "SOURCE_SHADOW"
        case .axialGradient: "SOURCE_AXIAL_GRADIENT"
        case .radialGradient: "SOURCE_RADIAL_GRADIENT"
        case .conicGradient: "SOURCE_CONIC_GRADIENT"
        }
    }

    private var outputMacro: String {
        switch output {
        case .color: "OUTPUT_COLOR"
        case .exclude: "OUTPUT_EXCLUDE"
        case .restore: "OUTPUT_RESTORE"
        case .blend: "OUTPUT_BLEND"
        case .overdraw: "OUTPUT_OVERDRAW"
        }
    }
}
