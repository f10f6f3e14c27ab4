// Packs the alpha of each texel with that of its three neighbours to the right and below.
// A shadow is then interpolated from one fetch, which on llvmpipe costs a third less than a bilinear sample.

uniform sampler2D image;

out vec4 result;

// Not `textureOffset`: llvmpipe's fast path ignores the offset.
float alpha(int right, int down) {
    return texelFetch(image, min(ivec2(gl_FragCoord.xy) + ivec2(right, down), textureSize(image, 0) - 1), 0).a;
}

void main() {
    result = vec4(alpha(0, 0), alpha(1, 0), alpha(0, 1), alpha(1, 1));
}
