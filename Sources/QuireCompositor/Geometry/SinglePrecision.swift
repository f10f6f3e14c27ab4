// The library's conversions between vector types are generic, and not inlined.

extension SIMD4<Double> {
    @inline(__always) package var single: SIMD4<Float> { SIMD4<Float>(Float(x), Float(y), Float(z), Float(w)) }
}

extension SIMD2<Double> {
    @inline(__always) var single: SIMD2<Float> { SIMD2<Float>(Float(x), Float(y)) }
}
