// The blend modes of the W3C's Compositing and Blending, on premultiplied colours.

// In the order of `BlendMode` in Sources/QuireRenderTree/Effects.swift.
const int MULTIPLY = 1, SCREEN = 2, OVERLAY = 3, DARKEN = 4, LIGHTEN = 5, COLOR_DODGE = 6, COLOR_BURN = 7;
const int HARD_LIGHT = 8, SOFT_LIGHT = 9, DIFFERENCE = 10, EXCLUSION = 11, HUE = 12, SATURATION = 13, COLOR = 14;
const int LUMINOSITY = 15, PLUS_DARKER = 16, PLUS_LIGHTER = 17, DESTINATION_OUT = 18, DESTINATION_IN = 19;
const int DESTINATION_OVER = 20, SOURCE_ATOP = 21, SOURCE_IN = 22;

float least(vec3 c) { return min(c.r, min(c.g, c.b)); }
float greatest(vec3 c) { return max(c.r, max(c.g, c.b)); }
float luminosity(vec3 c) { return dot(c, vec3(0.3, 0.59, 0.11)); }

// What falls outside the gamut is drawn in toward grey.
vec3 withLuminosity(vec3 c, vec3 model) {
    float level = luminosity(model);
    vec3 chroma = c - luminosity(c);
    float room = min(level / max(-least(chroma), 1e-6), (1.0 - level) / max(greatest(chroma), 1e-6));
    return level + chroma * min(room, 1.0);
}

vec3 withSaturation(vec3 c, vec3 model) {
    return (c - least(c)) * (greatest(model) - least(model)) / max(greatest(c) - least(c), 1e-6);
}

vec3 hardLight(vec3 top, vec3 under) {
    return mix(2.0 * top * under, 1.0 - 2.0 * (1.0 - top) * (1.0 - under), step(0.5, top));
}

vec3 softLight(vec3 top, vec3 under) {
    vec3 lifted = mix(((16.0 * under - 12.0) * under + 4.0) * under, sqrt(under), step(0.25, under));
    return under + (2.0 * top - 1.0) * mix(under * (1.0 - under), lifted - under, step(0.5, top));
}

vec3 mixColors(int mode, vec3 top, vec3 under) {
    switch (mode) {
    case MULTIPLY: return top * under;
    case SCREEN: return top + under - top * under;
    case OVERLAY: return hardLight(under, top);
    case DARKEN: return min(top, under);
    case LIGHTEN: return max(top, under);
    case COLOR_DODGE: return min(under / max(1.0 - top, 1e-6), 1.0);
    case COLOR_BURN: return 1.0 - min((1.0 - under) / max(top, 1e-6), 1.0);
    case HARD_LIGHT: return hardLight(top, under);
    case SOFT_LIGHT: return softLight(top, under);
    case DIFFERENCE: return abs(top - under);
    case EXCLUSION: return top + under - 2.0 * top * under;
    case HUE: return withLuminosity(withSaturation(top, under), under);
    case SATURATION: return withLuminosity(withSaturation(under, top), under);
    case COLOR: return withLuminosity(top, under);
    case LUMINOSITY: return withLuminosity(under, top);
    default: return top;
    }
}

vec4 blend(int mode, vec4 top, vec4 under) {
    float sum = min(top.a + under.a, 1.0);
    switch (mode) {
    case PLUS_DARKER: return vec4(max(sum - (top.a - top.rgb) - (under.a - under.rgb), 0.0), sum);
    case PLUS_LIGHTER: return min(top + under, 1.0);
    case DESTINATION_OUT: return under * (1.0 - top.a);
    case DESTINATION_IN: return under * top.a;
    case DESTINATION_OVER: return under + top * (1.0 - under.a);
    case SOURCE_ATOP: return top * under.a + under * (1.0 - top.a);
    case SOURCE_IN: return top * under.a;
    default: break;
    }
    vec3 both = mixColors(mode, top.rgb / max(top.a, 1e-6), under.rgb / max(under.a, 1e-6));
    return top * (1.0 - under.a) + under * (1.0 - top.a) + top.a * under.a * vec4(both, 1.0);
}
