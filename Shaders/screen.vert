// One triangle that covers the viewport, from no vertex data.
// It hands nothing on, since llvmpipe compiles code anew for each different set of varyings.

void main() {
    gl_Position = vec4(vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0, 0.0, 1.0);
}
