// One triangle that covers the viewport, from no vertex data.

out vec2 point;

void main() {
    point = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    gl_Position = vec4(point * 2.0 - 1.0, 0.0, 1.0);
}
