/// An element of an XML file.
final class XMLNode {
    let name: String
    let attributes: [(name: String, value: String)]
    let line: Int
    var children: [XMLNode] = []

    init(name: String, attributes: [(name: String, value: String)], line: Int) {
        self.name = name
        self.attributes = attributes
        self.line = line
    }

    subscript(attribute: String) -> String? {
        attributes.first { $0.name == attribute }?.value
    }

    /// The elements inside the children of this name.
    func items(in list: String) -> [XMLNode] {
        children.filter { $0.name == list }.flatMap(\.children)
    }
}
