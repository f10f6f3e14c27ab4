// Shows a frame in a framebuffer of someone else's. Quire keeps the top row first, and windows the bottom one.

uniform sampler2D image;

in vec2 point;
out vec4 result;

void main() {
    result = texture(image, vec2(point.x, 1.0 - point.y));
}
