// How far round the origin a point lies, from 0 to 1. At the origin itself `atan` would be undefined.
float turnsAbout(vec2 point) {
    return point == vec2(0.0) ? 0.0 : fract(atan(point.y, point.x) / radians(360.0));
}
