/// Something to do at a time on the stage's clock.
final class ScheduledTimer {
    let time: Double
    /// Orders timers that have one time.
    fileprivate let number: Int
    fileprivate var action: (() -> Void)?

    fileprivate init(time: Double, number: Int, action: @escaping () -> Void) {
        self.time = time
        self.number = number
        self.action = action
    }

    func cancel() {
        action = nil
    }

    /// Runs the action, unless it has run or was cancelled.
    func fire() {
        let action: (() -> Void)? = self.action
        cancel()
        action?()
    }

    fileprivate func precedes(_ other: ScheduledTimer) -> Bool { (time, number) < (other.time, other.number) }
}

/// Timers in order of time: a binary heap.
struct TimerQueue {
    private var heap: [ScheduledTimer] = []
    private var made: Int = 0
    private var countAfterSweep: Int = 32

    mutating func add(at time: Double, _ action: @escaping () -> Void) -> ScheduledTimer {
        if heap.count > 2 * countAfterSweep { sweep() }
        made += 1
        let timer = ScheduledTimer(time: time, number: made, action: action)
        var index: Int = heap.count
        heap.append(timer)
        while index > 0, timer.precedes(heap[(index - 1) / 2]) {
            heap.swapAt(index, (index - 1) / 2)
            index = (index - 1) / 2
        }
        return timer
    }

    /// The time of the first timer that still stands.
    mutating func nextTime() -> Double? {
        while let first = heap.first, first.action == nil { removeFirst() }
        return heap.first?.time
    }

    /// Removes the timers up to a time, and returns them in order.
    mutating func take(until time: Double) -> [ScheduledTimer] {
        var due: [ScheduledTimer] = []
        while let first = heap.first, first.time <= time {
            due.append(first)
            removeFirst()
        }
        return due
    }

    private mutating func removeFirst() {
        heap.swapAt(0, heap.count - 1)
        heap.removeLast()
        var index: Int = 0
        while 2 * index + 1 < heap.count {
            var child: Int = 2 * index + 1
            if child + 1 < heap.count, heap[child + 1].precedes(heap[child]) { child += 1 }
            guard heap[child].precedes(heap[index]) else { return }
            heap.swapAt(index, child)
            index = child
        }
    }

    /// Drops what was cancelled. A sorted array is a heap.
    private mutating func sweep() {
        heap = heap.filter { $0.action != nil }.sorted { $0.precedes($1) }
        countAfterSweep = max(heap.count, 32)
    }
}
