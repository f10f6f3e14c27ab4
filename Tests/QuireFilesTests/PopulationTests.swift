import Quire
import Testing

@testable import QuireFiles

/// The limit on layers holds for whatever a file may come to show.
@Suite struct PopulationTests {
    private let files: Workspace = Workspace()

    private func population(_ json: String) throws -> Double {
        try SceneFileReader.read(files.write(json, to: "a.json"), options: ReadingOptions()).population
    }

    /// At rest, the emitter and 10 * 2 particles.
    @Test(
        arguments: [
            (#"{"keyPath": "opacity", "toValue": 1e9}"#, 21),
            (#"{"keyPath": "birthRate", "toValue": 1e9, "duration": 5}"#, 1 + 2e10),
            (#"{"keyPath": "birthRate", "values": [1, 101, 1], "duration": 0.5}"#, 21 + 1000 * 0.5),
            (#"{"keyPath": "birthRate", "byValue": 4, "duration": 0.5, "repeatCount": "infinity"}"#, 101),
            (#"{"keyPath": "birthRate", "toValue": 3, "isCumulative": true, "duration": 1, "repeatCount": 4}"#, 241),
            (#"{"keyPath": "birthRate", "toValue": 3, "isAdditive": true, "duration": 2}"#, 81),
            (#"{"keyPath": "birthRate", "toValue": 3, "timingFunction": [0, 9, 1, 1], "duration": 2}"#, 541),
            (#"{"keyPath": "birthRate", "toValue": 3, "fillMode": "forwards", "isRemovedOnCompletion": false}"#, 61),
            (#"{"keyPath": "lifetime", "toValue": 50}"#, 1001),
            (
                #"{"duration": 9, "animations": {"keyPath": "emitterCells.a.birthRate", "toValue": 70, "duration": 9}}"#,
                141
            ),
        ] as [(String, Double)])
    func anAnimationCountsAtItsPeak(animation: String, expected: Double) throws {
        let cell: String = #"{"name": "a", "birthRate": 10, "lifetime": 2}"#
        #expect(
            try population(#"{"type": "CAEmitterLayer", "emitterCells": \#(cell), "animations": \#(animation)}"#)
                == expected)
    }

    @Test func aBurstCountsForAsLongAsItLasts() throws {
        let spark: String = #"{"birthRate": 1e6, "duration": 0.001, "lifetime": 3}"#
        let rocket: String = #"{"birthRate": 2, "lifetime": 1, "emitterCells": \#(spark)}"#
        // Two rockets, and the sparks of those that set off in the last four seconds.
        #expect(try population(#"{"type": "CAEmitterLayer", "emitterCells": \#(rocket)}"#) == 1 + 2 + 8 * 1000)
    }

    @Test(arguments: [
        #"<LKStateSetValue targetId="r" keyPath="instanceCount"><value type="integer" value="1000000"/></LKStateSetValue>"#,
        #"<LKStateAddAnimation targetId="r"><animation keyPath="instanceCount" toValue="1000000"/></LKStateAddAnimation>"#,
    ])
    func aStateThatIsNotOnShowCounts(element: String) throws {
        let caml: String = """
            <caml><CAReplicatorLayer id="r"><sublayers><CALayer/></sublayers>
            <states><LKState name="Locked"/><LKState name="Unlock"><elements>\(element)</elements></LKState></states>
            </CAReplicatorLayer></caml>
            """
        let error: ReadError? = #expect(throws: ReadError.self) { try files.open(files.write(caml, to: "a.caml")) }
        #expect(error?.cause == Limits.tooManyLayers)
        _ = try files.open(files.write(caml.replacing("1000000", with: "999999"), to: "a.caml"))
    }

    /// A replicator and its mask, with two layers in each copy: 2 + 2 * 499,999 is the limit. The text alone tells.
    @Test(arguments: [(499_999, nil), (500_000, Limits.tooManyLayers)] as [(Int, String?)])
    func bothFormatsTallyReplicasButNotTheirMask(copies: Int, complaint: String?) throws {
        func cause(_ check: () throws -> Void) -> String? {
            do { try check() } catch { return (error as? ReadError)?.cause }
            return nil
        }
        let json: [UInt8] = Array(
            """
            {"sublayers": [{"filters": [{}]}, {}], "mask": {}, "instanceCount": \(copies), "type": "CAReplicatorLayer"}
            """.utf8)
        #expect(cause { try json.withUnsafeBufferPointer { _ = try JSONDocument($0, file: "a") } } == complaint)
        for mask in ["<mask><CALayer/></mask>", "<mask type='CALayer'/>"] {
            let caml: String = """
                <caml><!-- <CALayer/> --><CAReplicatorLayer instanceCount='\(copies)'>\(mask)
                <sublayers><CATextLayer/><item type="CALayer"/></sublayers></CAReplicatorLayer></caml>
                """
            var tally = LayerTally()
            #expect(cause { try tally.add(caml: XMLText(Data(caml.utf8), file: "a")) } == complaint)
        }
    }

    /// Each decoy holds what would look like a tag, or like the start of a comment, anywhere else.
    @Test(arguments: [
        ("", "<!--> <x> -->"), ("", "<![CDATA[ > <x> <!-- ]]>"), ("", "<?note > <x> <!-- ?>"), ("", "> '"),
        (#"<!DOCTYPE a SYSTEM "> <x> <!--" [<!-- ' --><!NOTATION n SYSTEM '<x>'>]>"#, ""),
    ])
    func theSkimmerSeesTheElementsThatExpatDoes(prologue: String, decoy: String) throws {
        let xml = Data(#"\#(prologue)<a k="/>" type = 'T'>\#(decoy)<b/><c k='"'></c></a> junk <x>"#.utf8)
        let root: XMLNode = try XMLReader.read(XMLText(xml, file: "a"))
        #expect(root.name == "a" && root["type"] == "T" && root.children.map(\.name) == ["b", "c"])
        var seen: String = ""
        try xml.withUnsafeBytes { bytes in
            var skimmer = XMLSkimmer(bytes.assumingMemoryBound(to: UInt8.self))
            while let event = try skimmer.next() {
                guard case .begin(let tag) = event else {
                    seen += ")"
                    continue
                }
                seen += String(decoding: Array(tag.name) + (tag["type"].map(Array.init) ?? []), as: UTF8.self) + "("
            }
        }
        #expect(seen == "aT(b()c())")
    }

    @Test func planesShareTheLimit() throws {
        let plane: String = """
            <caml><CAReplicatorLayer instanceCount="500000"><sublayers><CALayer/></sublayers></CAReplicatorLayer></caml>
            """
        _ = try files.open(files.write(plane, to: "w/a.ca/main.caml").folder)
        try files.write(plane, to: "w/b.ca/main.caml")
        #expect(#expect(throws: ReadError.self) { try files.open(files.path("w")) }?.cause == Limits.tooManyLayers)
    }

    @Test func aDeferredImageShowsItsPixels() throws {
        let png: Data = try files.writeImage(to: "a.png")
        let image = try CGImage(deferring: png) { Issue.record($0) }
        #expect(image.straightRGBA() == [255, 0, 0, 255, 0, 0, 255, 255] && image.isOpaque)
    }
}
