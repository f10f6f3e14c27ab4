// Shades a cell of a bent layer. It follows outline.glsl and output.glsl.

uniform sampler2D image;

in vec4 weightedRamps;
in vec4 color;
in vec2 point;
flat in vec4 region;
flat in vec2 texel;

void main() {
#ifdef ATLAS
    // Rounded before the origin is added, so that the sample does not depend on where the picture was packed.
    vec2 at = (region.xy + floor(clamp(point, vec2(0.5), region.zw - 0.5) * 256.0 + 0.5) / 256.0) * texel;
#else
    vec2 at = point;
#endif
    emit(color * texture(image, at), straightCoverage(weightedRamps * gl_FragCoord.w));
}
