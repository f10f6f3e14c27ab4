// How much of a pixel a rounded rectangle covers. Sides are in the order minX, maxX, minY, maxY.

// Opposite sides are paired, so that a layer thinner than a pixel fades with its width.
float straightCoverage(vec4 ramps) {
    vec4 inside = clamp(ramps, 0.0, 1.0);
    vec2 across = max(inside.xz + inside.yw - 1.0, 0.0);
    return across.x * across.y;
}

// How many of the layer's units a pixel spans along a direction. The columns of `perPixel` are the two screen axes.
float pixelSpan(vec2 direction, mat2 perPixel) {
    return length(direction * perPixel);
}

// `inset` is the distance inside each side, in the layer's units.
float cornerCoverage(vec4 inset, vec4 radii, mat2 perPixel) {
#ifdef OUTLINE_CONTINUOUS
    radii *= 1.528665;
#endif
    // For each corner: how far the point is past the centre of its curve, its size, and which diagonal it is on.
    vec4 x = max(radii - inset.xyxy, 0.0);
    vec4 y = max(radii - inset.zzww, 0.0);
    vec4 depth = x * y;
    vec4 upper = depth.x >= depth.y ? vec4(x.x, y.x, radii.x, 1.0) : vec4(x.y, y.y, radii.y, -1.0);
    vec4 lower = depth.z >= depth.w ? vec4(x.z, y.z, radii.z, -1.0) : vec4(x.w, y.w, radii.w, 1.0);
    vec4 corner = max(depth.x, depth.y) >= max(depth.z, depth.w) ? upper : lower;
    vec2 q = corner.xy;

#ifdef OUTLINE_CONTINUOUS
    // Apple's curve, as the greater coordinate against the ratio of the two. The fit is within 0.0011 radii.
    float major = max(max(q.x, q.y), 1e-20);
    float s = min(q.x, q.y) / major;
    float curve = corner.z * (1.0 + s * s * (-0.063966 + s * (0.488406 + s * (-1.822438 + s * (1.676639 - s * 0.468790)))));
    // The curve is close to a superellipse of degree 3, whose normal this is.
    vec2 normal = q * q;
    float outside = (1.0 - curve / major) * dot(normal, q);
#else
    vec2 normal = q;
    float reach = length(q);
    float outside = (reach - corner.z) * reach;
#endif
    float coverage = clamp(0.5 - outside / pixelSpan(normal * vec2(1.0, corner.w), perPixel), 0.0, 1.0);
    return q.x * q.y > 0.0 ? coverage : 1.0;
}

// Multiplies the odds c / (1 - c) of a coverage. Sources/QuireCompositor/Display/Seams.swift says why.
vec4 withOdds(vec4 coverage, vec4 odds) {
#ifdef SEAMS
    vec4 c = clamp(coverage, 0.0, 1.0);
    return mix(odds * c / (odds * c + (1.0 - c)), c, equal(odds, vec4(1.0)));
#else
    return coverage;
#endif
}

float outlineCoverage(vec4 ramps, vec4 inset, vec4 radii, float borderWidth, vec4 odds, float cornerOdds) {
    mat2 perPixel = mat2(dFdx(inset.xz), dFdy(inset.xz));
    float coverage = straightCoverage(withOdds(ramps, odds));
#ifndef OUTLINE_STRAIGHT
    coverage = min(coverage, withOdds(vec4(cornerCoverage(inset, radii, perPixel)), vec4(cornerOdds)).x);
#endif

#ifdef RING
    inset -= borderWidth;
    vec2 span = vec2(pixelSpan(vec2(1.0, 0.0), perPixel), pixelSpan(vec2(0.0, 1.0), perPixel));
    // Across a layer seen nearly edge-on, derivatives mean little. Its width on screen gives the scale there.
    vec2 across = ramps.xz + ramps.yw - 1.0;
    span = mix(span, (inset.xz + inset.yw + 2.0 * borderWidth) / across, lessThan(across, vec2(8.0)));
    float hole = straightCoverage(inset / span.xxyy + 0.5);
#ifndef OUTLINE_STRAIGHT
    hole = min(hole, cornerCoverage(inset, max(radii - borderWidth, 0.0), perPixel));
#endif
    coverage = max(coverage - hole, 0.0);
#endif
    return coverage;
}
