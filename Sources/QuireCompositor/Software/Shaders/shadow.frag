// One axis of a Gaussian over alpha, for this texel and the next one along the axis.
//
// The first pass leaves its two sums in green and alpha, so the second leaves those of four neighbouring texels.
// A shadow is then interpolated from one fetch, which on llvmpipe costs a third less than a bilinear sample.

uniform sampler2D image;
// One texel along the axis.
uniform vec2 axis;
// `BlurKernel`'s centre weight, falloff and reach.
uniform vec3 kernel;

out vec4 result;

vec2 fetch(vec2 point, vec2 last) {
    return texelFetch(image, ivec2(clamp(point, vec2(0.0), last)), 0).ga;
}

void main() {
    vec2 last = vec2(textureSize(image, 0) - 1);
    float weight = kernel.x, ratio = kernel.y, decay = kernel.y * kernel.y;
    // The texels just inside those that the loop has reached.
    vec4 inner = vec4(fetch(gl_FragCoord.xy, last), fetch(gl_FragCoord.xy + axis, last));
    vec4 sums = weight * inner;
    for (float step = 1.0; step <= kernel.z; step++) {
        vec4 outer = vec4(
            fetch(gl_FragCoord.xy - step * axis, last), fetch(gl_FragCoord.xy + (step + 1.0) * axis, last));
        weight *= ratio;
        ratio *= decay;
        sums += weight * (outer + inner.zwxy);
        inner = outer;
    }
    result = sums;
}
