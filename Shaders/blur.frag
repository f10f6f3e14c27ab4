// One axis of a Gaussian. Each tap lies between two texels, so the bilinear filter weighs both in one read.

uniform sampler2D image;
// One texel along the axis.
uniform vec2 texel;
uniform float centerWeight;
// Offset and weight. As many as `BlurKernel.maximumTaps`.
uniform vec2 taps[16];
uniform int tapCount;

in vec2 point;
out vec4 result;

void main() {
    vec4 sum = centerWeight * textureLod(image, point, 0.0);
    for (int index = 0; index < tapCount; index++) {
        vec2 offset = taps[index].x * texel;
        sum += taps[index].y * (textureLod(image, point - offset, 0.0) + textureLod(image, point + offset, 0.0));
    }
    result = sum;
}
