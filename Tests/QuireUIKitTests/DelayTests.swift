import Testing
import UIKit

struct DelayTests {
    private final class Log: @unchecked Sendable {
        var times: [CGFloat] = []

        func note() { times.append(CGFloat(CACurrentMediaTime())) }
    }

    private let stage: Stage = Stage(size: CGSize(width: 10, height: 10))
    private let log: Log = Log()

    @Test func theMainQueueWaitsOnTheStagesClock() {
        stage.advance(to: 1)
        stage.perform { [log] in
            DispatchQueue.main.asyncAfter(deadline: .now() + 100) {
                log.note()
                DispatchQueue.main.async { log.note() }
            }
            DispatchQueue.main.async { log.note() }
        }
        #expect(log.times.isEmpty)
        stage.advance(to: 50)
        #expect(log.times == [1])
        stage.advance(to: 200)
        // A busy machine may stop the thread between the two readings of its clock.
        expectClose(log.times, [1, 101, 101], within: 1)
    }

    @Test func otherQueuesAreLeftAlone() {
        let done = DispatchSemaphore(value: 0)
        stage.perform {
            let queue = DispatchQueue(label: "other")
            queue.async { queue.asyncAfter(deadline: .now()) { done.signal() } }
        }
        #expect(done.wait(timeout: .now() + 60) == .success)
    }
}
