// Names that iOS code gets from the system along with QuartzCore.

/// Nanoseconds in a second.
public let NSEC_PER_SEC: UInt64 = 1_000_000_000
/// Nanoseconds in a millisecond.
public let NSEC_PER_MSEC: UInt64 = 1_000_000

/// The stage's time, so that code which measures durations with it is repeatable.
public func CFAbsoluteTimeGetCurrent() -> CFAbsoluteTime { CACurrentMediaTime() }

/// Runs `body`. Linux has no autorelease pools, and needs none.
public func autoreleasepool<Result>(invoking body: () throws -> Result) rethrows -> Result { try body() }
