@_exported import Quire
public import Testing
internal import XCTest

/// Checks that a layer looks at a given time as it does in a stored picture. It works in XCTest and in Swift Testing.
///
/// ```swift
/// assertSnapshot(of: makeSpinner(), at: 0.25)
/// ```
/// The picture is `__Snapshots__/<file>/<test>.png` beside the test's source, with `name` and a time other than zero
/// added to its name. If there is none, it is recorded and the test fails, so that someone looks at it. A picture
/// that differs leaves the expected, the actual and their difference in files that the failure names.
///
/// - Parameters:
///   - layer: A layer without a superlayer. The expression is evaluated on a new stage at time zero.
///   - size: The size of the picture, from the superlayer's origin. By default it shows the layer's frame.
///   - record: Stores the picture, and fails so that it is not left on. `QUIRE_RECORD=1` in the environment stores
///     every picture that is new or differs, and passes.
public func assertSnapshot(
    of layer: @autoclosure () throws -> CALayer, at time: Double = 0, named name: String? = nil, size: CGSize? = nil,
    scale: CGFloat = 1, tolerance: SnapshotTolerance = .standard, record: Bool = false, testName: String = #function,
    file: StaticString = #filePath, sourceLocation: SourceLocation = #_sourceLocation
) {
    let snapshot = StoredSnapshot(source: "\(file)", test: testName, name: name, time: time)
    report(file: file, at: sourceLocation) {
        try snapshot.check(picture(of: layer, at: time, size: size, scale: scale), tolerance: tolerance, record: record)
    }
}

/// Checks a whole stage as `assertSnapshot` does a layer, after advancing it to `time` if that is given.
public func assertSnapshot(
    of stage: Stage, at time: Double? = nil, named name: String? = nil, tolerance: SnapshotTolerance = .standard,
    record: Bool = false, testName: String = #function, file: StaticString = #filePath,
    sourceLocation: SourceLocation = #_sourceLocation
) {
    if let time { stage.advance(to: time) }
    let snapshot = StoredSnapshot(source: "\(file)", test: testName, name: name, time: stage.time)
    report(file: file, at: sourceLocation) {
        try snapshot.check(stage.snapshot(), tolerance: tolerance, record: record)
    }
}

func picture(of make: () throws -> CALayer, at time: Double, size: CGSize?, scale: CGFloat) throws -> CGImage {
    let stage = Stage(size: size ?? .zero, scale: scale)
    try stage.perform {
        let layer: CALayer = try make()
        guard layer.superlayer == nil else {
            throw SnapshotFailure("The layer has a superlayer. Check its stage, or a layer that is on none.")
        }
        if size == nil {
            guard !layer.frame.isEmpty else {
                throw SnapshotFailure("The layer's frame is empty. Give it one, or pass a size.")
            }
            stage.size = layer.frame.size
            stage.layer.bounds.origin = layer.frame.origin
        }
        stage.layer.addSublayer(layer)
    }
    stage.advance(to: time)
    return try stage.snapshot()
}

private func report(file: StaticString, at location: SourceLocation, _ check: () throws -> Void) {
    do {
        try check()
    } catch  where Test.current != nil {
        Issue.record("\(error)", sourceLocation: location)
    } catch {
        XCTFail("\(error)", file: file, line: UInt(location.line))
    }
}
