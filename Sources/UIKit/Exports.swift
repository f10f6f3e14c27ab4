// The part of UIKit that layer code leans on. There are no controls, touches or constraints.
@_exported import QuartzCore

/// Nanoseconds in a second.
public let NSEC_PER_SEC: UInt64 = 1_000_000_000
/// Nanoseconds in a millisecond.
public let NSEC_PER_MSEC: UInt64 = 1_000_000

/// Runs `body`. Linux has no autorelease pools, and needs none.
public func autoreleasepool<Result>(invoking body: () throws -> Result) rethrows -> Result { try body() }
