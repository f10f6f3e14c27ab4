// Keeps the main thread as a window does, which a test cannot, and serves the main queue from there.
// It prints what ran, and gives up after half a minute.
import QuireLayers

var ran: Set<String> = []
guard let queue = MainQueue() else { fatalError("This is not the main thread.") }
DispatchQueue.global().async { DispatchQueue.main.async { ran.insert("queue") } }
Task { ran.insert("actor") }
_ = Timer.scheduledTimer(withTimeInterval: 0.05, repeats: false) { _ in
    MainActor.assumeIsolated { _ = ran.insert("timer") }
}

while case let wait = queue.serve(), ran.count < 3 {
    var watch = pollfd(fd: queue.descriptor, events: Int16(POLLIN), revents: 0)
    if poll(&watch, 1, Int32(1000 * max(wait ?? 30, 0))) == 0, wait == nil { break }
}
print(ran.sorted().joined(separator: " "))
