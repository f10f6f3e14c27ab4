// Applies an affine map to straight red, green and blue.

uniform sampler2D image;
uniform mat4 matrix;

out vec4 result;

void main() {
    vec4 color = texelFetch(image, ivec2(gl_FragCoord.xy), 0);
    vec3 mapped = (matrix * vec4(color.rgb / max(color.a, 1e-6), 1.0)).rgb;
    result = vec4(clamp(mapped, 0.0, 1.0), 1.0) * color.a;
}
