// Shows a frame in a framebuffer of someone else's. Quire keeps the top row first, and windows the bottom one.

uniform sampler2D image;

out vec4 result;

void main() {
    result = texelFetch(image, ivec2(gl_FragCoord.x, float(textureSize(image, 0).y) - gl_FragCoord.y), 0);
}
