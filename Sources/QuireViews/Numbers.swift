extension Comparable {
    package func limited(to range: ClosedRange<Self>) -> Self { min(max(self, range.lowerBound), range.upperBound) }
}

extension FloatingPoint {
    /// The value that is `amount` of the way from this one to `other`.
    package func mixed(with other: Self, by amount: Self) -> Self { self + (other - self) * amount }
}
