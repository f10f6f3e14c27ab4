/// Passes each kind of warning on once, and stops before they bury everything else.
final class Warnings {
    private static let limit: Int = 25

    private let deliver: (String) -> Void
    private var topics: Set<String> = []

    init(_ deliver: @escaping (String) -> Void) {
        self.deliver = deliver
    }

    func add(about topic: String, _ warning: @autoclosure () -> ReadError) {
        guard topics.count <= Self.limit, topics.insert(topic).inserted else { return }
        deliver(topics.count <= Self.limit ? warning().description : "further warnings are left out")
    }
}
