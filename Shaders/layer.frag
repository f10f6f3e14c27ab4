// Shades a layer: a source, times its colour, times the coverage of its outline.
// It follows varyings.glsl, outline.glsl and blend.glsl. The macros name the variant, as in layer.vert.

uniform sampler2D image;
// What was under a clip or a blended layer before it was drawn.
uniform sampler2D backdrop;
uniform int blendMode;

layout(location = 0, index = 0) out vec4 result;
#ifdef OUTPUT_RESTORE
layout(location = 0, index = 1) out vec4 targetShare;
#endif

vec4 source(vec2 at) {
#if defined(TINTED) || defined(GEOMETRY_MESH)
    vec4 tint = color;
#else
    const vec4 tint = vec4(1.0);
#endif
#if defined(SOURCE_COLOR)
    return color;
#elif defined(SOURCE_UPRIGHT_IMAGE)
    // Kept this bare so that llvmpipe takes its fast path.
    return tint * texture(image, at);
#elif defined(SOURCE_IMAGE)
    return tint * texture(image, at);
#elif defined(SOURCE_ATLAS)
    // Rounded before the origin is added, so that the sample does not depend on where the picture was packed.
    vec2 texel = floor(clamp(at, vec2(0.5), region.zw - 0.5) * 256.0 + 0.5) / 256.0;
    return tint * texture(image, (region.xy + texel) / ATLAS_SIZE);
#elif defined(SOURCE_SHADOW)
    // See shadow.frag.
    at -= clamp(at - 0.5 * region.zw, vec2(0.0), region.xy / 16.0);
    vec2 texel = clamp(at - 0.5, vec2(0.0), region.zw - 1.0);
    vec4 around = texelFetch(image, ivec2(texel), 0);
    vec2 share = fract(texel);
    vec2 rows = mix(around.xz, around.yw, share.x);
    return tint * mix(rows.x, rows.y, share.y);
#else
#if defined(SOURCE_AXIAL_GRADIENT)
    float location = at.x;
#elif defined(SOURCE_RADIAL_GRADIENT)
    float location = length(at);
#else
    float location = fract(atan(at.y, at.x) / radians(360.0));
#endif
    return tint * textureLod(image, vec2(location, 0.5), 0.0);
#endif
}

void main() {
#if defined(GEOMETRY_PATCHES) && !defined(SOURCE_UPRIGHT_IMAGE)
    vec3 pixel = vec3(gl_FragCoord.xy, 1.0);
    vec3 homogeneous = toSource * pixel;
    float w = 1.0 / max(homogeneous.z, 1e-12);
    vec2 point = homogeneous.xy * w;
    vec4 ramps = toRamps * pixel;
    vec4 inset = (toInset * pixel) * w;
#elif defined(GEOMETRY_SPRITES)
    float w = 1.0 / max(homogeneous.z, 1e-30);
    vec2 point = homogeneous.xy * w;
    vec4 inset = homogeneousInset * w;
#elif !defined(GEOMETRY_PATCHES)
    vec4 ramps = weightedRamps * gl_FragCoord.w;
#endif

#ifdef OUTLINE_NONE
    float coverage = 1.0;
#else
    float coverage = outlineCoverage(ramps, inset, radii, borderWidth, odds, cornerOdds);
#endif

#if defined(OUTPUT_COLOR)
    result = source(point) * coverage;
#elif defined(OUTPUT_EXCLUDE)
    if (source(point).a * coverage >= 0.5 / 255.0) discard;
    result = vec4(0.0);
#elif defined(OUTPUT_RESTORE)
    // In whole levels, the two shares of a pixel that nothing was drawn on add up to just what it was.
    float alpha = round(source(point).a * coverage * 255.0) / 255.0;
    result = texelFetch(backdrop, ivec2(gl_FragCoord.xy), 0) * (1.0 - alpha);
    targetShare = vec4(alpha);
#elif defined(OUTPUT_BLEND)
    vec4 under = texelFetch(backdrop, ivec2(gl_FragCoord.xy), 0);
    result = mix(under, blend(blendMode, source(point), under), coverage);
#else
    // Blue once, then through violet and pink to white.
    result = vec4(0.13, 0.07, 0.3, 0.0);
#endif
}
