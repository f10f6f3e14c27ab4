@preconcurrency internal import CEpoxy

/// The driver's textures behind a plan's handles, and the ways of sampling them.
struct TextureTable {
    private var names: [Int: GLuint] = [:]
    private var samplers: [SIMD2<Int32>: GLuint] = [:]

    subscript(texture: Texture) -> GLuint { names[texture.id] ?? 0 }

    mutating func prepare(for plan: FramePlan) throws(RenderError) {
        for texture in plan.allocations { names[texture.id] = try GL.makeTexture(texture.size) }
        for upload in plan.uploads { send(upload) }
        epoxy_glPixelStorei(GLenum(GL_UNPACK_ROW_LENGTH), 0)
        for texture in plan.mipmaps {
            GL.bind(texture: self[texture])
            epoxy_glGenerateMipmap(GLenum(GL_TEXTURE_2D))
        }
    }

    mutating func release(_ textures: [Texture]) {
        epoxy_glDeleteTextures(GLsizei(textures.count), textures.map { names.removeValue(forKey: $0.id) ?? 0 })
    }

    mutating func bind(_ name: GLuint, minification: Sampling = .nearest, magnification: Sampling = .nearest) {
        let filters: SIMD2<Int32> = SIMD2(minification.filter, magnification.filter)
        let sampler: GLuint = samplers[filters] ?? TextureTable.makeSampler(filters)
        samplers[filters] = sampler
        GL.bind(texture: name)
        epoxy_glBindSampler(0, sampler)
    }

    func delete() {
        epoxy_glDeleteTextures(GLsizei(names.count), Array(names.values))
        epoxy_glDeleteSamplers(GLsizei(samplers.count), Array(samplers.values))
    }

    private func send(_ upload: Upload) {
        GL.bind(texture: self[upload.texture])
        epoxy_glPixelStorei(GLenum(GL_UNPACK_ROW_LENGTH), GLint(upload.image.width))
        upload.image.withPixels { pixels in
            epoxy_glTexSubImage2D(
                GLenum(GL_TEXTURE_2D), 0, GLint(upload.origin.x), GLint(upload.origin.y), GLsizei(upload.part.width),
                GLsizei(upload.part.height), GLenum(GL_BGRA), GLenum(GL_UNSIGNED_BYTE),
                pixels + upload.part.minY * upload.image.width + upload.part.minX)
        }
    }

    private static func makeSampler(_ filters: SIMD2<Int32>) -> GLuint {
        let sampler: GLuint = GL.generate(epoxy_glGenSamplers)
        epoxy_glSamplerParameteri(sampler, GLenum(GL_TEXTURE_MIN_FILTER), filters.x)
        epoxy_glSamplerParameteri(sampler, GLenum(GL_TEXTURE_MAG_FILTER), filters.y)
        epoxy_glSamplerParameteri(sampler, GLenum(GL_TEXTURE_WRAP_S), GL_CLAMP_TO_EDGE)
        epoxy_glSamplerParameteri(sampler, GLenum(GL_TEXTURE_WRAP_T), GL_CLAMP_TO_EDGE)
        return sampler
    }
}

extension Sampling {
    fileprivate var filter: Int32 {
        switch self {
        case .nearest: GL_NEAREST
        case .linear: GL_LINEAR
        case .trilinear: GL_LINEAR_MIPMAP_LINEAR
        }
    }
}
