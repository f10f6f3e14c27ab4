import Foundation

private let target: FuzzTarget? = ProcessInfo.processInfo.environment["QUIRE_FUZZ"].flatMap(FuzzTarget.init)

/// What libFuzzer calls. `make fuzz` builds this folder as a program, with this file in place of the tests.
@_cdecl("LLVMFuzzerTestOneInput")
public func fuzz(_ start: UnsafePointer<UInt8>?, _ count: Int) -> CInt {
    guard let target else { fatalError("Set QUIRE_FUZZ to one of \(FuzzTarget.allCases.map(\.rawValue)).") }
    _ = target.run(Array(UnsafeBufferPointer(start: start, count: count)))
    return 0
}
