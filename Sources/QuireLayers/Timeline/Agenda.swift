/// Something to do at a time on the stage's clock.
final class Appointment {
    let time: Double
    /// Orders appointments that have one time.
    fileprivate let number: Int
    fileprivate var action: (() -> Void)?

    fileprivate init(time: Double, number: Int, action: @escaping () -> Void) {
        (self.time, self.number, self.action) = (time, number, action)
    }

    func cancel() {
        action = nil
    }

    /// Runs the action, unless it has run or was cancelled.
    func keep() {
        let action: (() -> Void)? = self.action
        cancel()
        action?()
    }

    fileprivate func precedes(_ other: Appointment) -> Bool { (time, number) < (other.time, other.number) }
}

/// Appointments in order of time: a binary heap.
struct Agenda {
    private var heap: [Appointment] = []
    private var made: Int = 0
    private var countAfterSweep: Int = 32

    mutating func add(at time: Double, _ action: @escaping () -> Void) -> Appointment {
        if heap.count > 2 * countAfterSweep { sweep() }
        made += 1
        let appointment: Appointment = Appointment(time: time, number: made, action: action)
        var index: Int = heap.count
        heap.append(appointment)
        while index > 0, appointment.precedes(heap[(index - 1) / 2]) {
            heap.swapAt(index, (index - 1) / 2)
            index = (index - 1) / 2
        }
        return appointment
    }

    /// The time of the first appointment that still stands.
    mutating func nextTime() -> Double? {
        while let first = heap.first, first.action == nil { removeFirst() }
        return heap.first?.time
    }

    /// Removes the appointments up to a time, and returns them in order.
    mutating func take(until time: Double) -> [Appointment] {
        var due: [Appointment] = []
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
