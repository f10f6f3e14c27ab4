// Places a layer's quad, a cell of its mesh, or a patch of its pixels.
// The macros name the variant: see `Program` in Sources/QuireCompositor/Plan/Draw.swift.

// To clip space. It keeps w, so attributes are interpolated with perspective.
uniform mat4 transform;

#ifdef GEOMETRY_PATCHES

layout(location = 0) in vec2 corner;

#ifdef SOURCE_ALIGNEDIMAGE
uniform mat3 toSource;
out vec2 point;
#endif

void main() {
    gl_Position = transform * vec4(corner, 0.0, 1.0);
#ifdef SOURCE_ALIGNEDIMAGE
    vec3 image = toSource * vec3(corner, 1.0);
    point = image.xy / image.z;
#endif
}

#else

// `Vertex`
layout(location = 0) in vec3 vertexPosition;
layout(location = 1) in vec4 vertexCoverage;
layout(location = 2) in vec4 vertexColor;
layout(location = 3) in vec2 vertexPoint;
layout(location = 4) in vec4 vertexRegion;
// `OutlineVertex`
layout(location = 5) in vec4 vertexInset;
layout(location = 6) in vec4 vertexRadii;
layout(location = 7) in vec4 vertexOdds;
layout(location = 8) in float vertexCornerOdds;
layout(location = 9) in float vertexBorderWidth;

noperspective out vec4 ramps;
out vec4 inset;
out vec2 point;
flat out vec4 odds;
flat out float cornerOdds;
flat out vec4 radii;
flat out vec4 region;
flat out float borderWidth;
#ifndef GEOMETRY_MESH
flat
#endif
out vec4 color;

void main() {
    gl_Position = transform * vec4(vertexPosition.xy, 0.0, vertexPosition.z);
    borderWidth = vertexBorderWidth;
    cornerOdds = vertexCornerOdds;
    ramps = vertexCoverage;
    odds = vertexOdds;
    inset = vertexInset;
    radii = vertexRadii;
    color = vertexColor;
    point = vertexPoint;
    region = vertexRegion;
}

#endif
