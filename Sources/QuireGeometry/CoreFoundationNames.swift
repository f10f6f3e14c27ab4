// Apple's layer API mentions Core Foundation types and libc constants that Linux lacks. As aliases of Swift's own
// types they keep casts such as `colors as CFArray` compiling.

/// A time or a duration in seconds.
public typealias CFTimeInterval = Double
/// A time in seconds.
public typealias CFAbsoluteTime = Double
/// Any object or value.
public typealias CFTypeRef = Any
/// A count or a place in a collection.
public typealias CFIndex = Int
/// Text.
public typealias CFString = String
/// Bytes.
public typealias CFData = Data
/// A list of anything.
public typealias CFArray = [Any]
/// A table of anything.
public typealias CFDictionary = [AnyHashable: Any]

/// The largest `Float`, which as a `repeatCount` means for ever.
public let HUGE: Float = .greatestFiniteMagnitude
/// The largest `Float`, which as a `repeatCount` means for ever.
public let MAXFLOAT: Float = .greatestFiniteMagnitude
/// Infinity, which as a `repeatCount` means for ever.
public let HUGE_VALF: Float = .infinity
/// Infinity.
public let HUGE_VAL: Double = .infinity
