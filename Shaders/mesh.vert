// Places a corner of a bent layer's cell. It takes a `MeshVertex`.

// From the target's pixels to clip space.
uniform mat4 toClipSpace;

// The pixel times w, and w, so that the picture is interpolated with perspective.
layout(location = 0) in vec3 vertexPosition;
layout(location = 1) in vec4 vertexCoverage;
layout(location = 2) in vec4 vertexColor;
layout(location = 3) in vec2 vertexTexel;
// The same throughout a draw: the picture's origin and size in its texture, and the size of a texel.
layout(location = 4) in vec4 pictureRegion;
layout(location = 5) in vec2 texelSize;

// Times w, which makes them linear on screen. `noperspective` would do that too, but gives NaN in llvmpipe when
// an upright edge whose ends differ in w is clipped.
out vec4 weightedRamps;
out vec4 color;
out vec2 point;
flat out vec4 region;
flat out vec2 texel;

void main() {
    gl_Position = toClipSpace * vec4(vertexPosition.xy, 0.0, vertexPosition.z);
    weightedRamps = vertexCoverage * gl_Position.w;
    color = vertexColor;
    region = pictureRegion;
    texel = texelSize;
#ifdef ATLAS
    point = vertexTexel;
#else
    point = vertexTexel * texelSize;
#endif
}
