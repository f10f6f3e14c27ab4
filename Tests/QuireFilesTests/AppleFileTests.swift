import Quire
import Testing

@testable import QuireFiles

@Suite struct AppleFileTests {
    private let files: Workspace = Workspace()

    private func caml(_ inside: String, root: String = "") -> String {
        """
        <?xml version="1.0" encoding="UTF-8"?>
        <caml xmlns="http://www.apple.com/CoreAnimation/1.0">
        <CALayer bounds="0 0 20 40" position="10 20" \(root)>\(inside)</CALayer></caml>
        """
    }

    private func open(_ text: String, state: String? = nil) throws -> StagedFile {
        try files.open(files.write(text, to: "a.ca/main.caml").folder, state: state)
    }

    @Test func valuesAreReadInEveryForm() throws {
        let staged: StagedFile = try open(
            caml(
                """
                <sublayers><CAShapeLayer name="a" hidden="1" doubleSided="false" fillColor="0.5" fillRule="even-odd"
                    path="0 0 m 40 0 l 40 20 20 40 0 40 c h" transform="translate(1, 2, 3) scale(2,2,1)"
                    transform.rotation.z="1" sublayerTransform="perspective(500)" repeatCount="Inf">
                  <borderColor value="1 0 0" opacity="0.25"/><mask type="CALayer" opacity="0.5"/>
                  <compositingFilter type="CAFilter" filter="multiplyBlendMode"/>
                  <filters><CAFilter filter="gaussianBlur" inputRadius="3"/></filters>
                </CAShapeLayer>
                <CAGradientLayer name="b"><type value="radial"/><locations><integer value="0"/><real value="0.5"/></locations>
                  <colors><CGColor value="0 1 0"/><CGColor value="0 0 1" opacity="0"/></colors></CAGradientLayer>
                <CATextLayer name="c"><string type="string" value="a &lt; b"/></CATextLayer></sublayers>
                """))
        let shape: CAShapeLayer = try #require(staged.layer(named: "a") as? CAShapeLayer)
        #expect(shape.isHidden && !shape.isDoubleSided && shape.fillRule == .evenOdd && shape.repeatCount == .infinity)
        #expect(shape.fillColor?.components == [0.5, 0.5, 0.5, 1] && shape.borderColor?.components == [1, 0, 0, 0.25])
        #expect(shape.path?.boundingBox == CGRect(x: 0, y: 0, width: 40, height: 40))
        #expect([shape.transform.m11, shape.transform.m12, shape.transform.m41, shape.transform.m43] == [2, 0, 1, 3])
        #expect(shape.sublayerTransform.m34 == -0.002 && shape.mask?.opacity == 0.5)
        #expect(shape.filters?.count == 1 && shape.compositingFilter != nil)
        let gradient: CAGradientLayer = try #require(staged.layer(named: "b") as? CAGradientLayer)
        #expect(gradient.type == .radial && gradient.locations == [0, 0.5] && gradient.colors?.count == 2)
        #expect(try (staged.layer(named: "c") as? CATextLayer)?.string as? String == "a < b")
        #expect(files.warnings == [])
    }

    @Test(arguments: [("", 20), (#"geometryFlipped="1""#, 0)])
    func yPointsUpUnlessFlippedAndImagesStayUpright(root: String, top: Int) throws {
        try files.writeImage(to: "a.ca/assets/my image.png")
        let inside: String = """
            <sublayers><CALayer bounds="0 0 20 20" position="10 10" magnificationFilter="nearest">
            <contents><CGImage src="assets/my%20image.png"/></contents></CALayer></sublayers>
            """
        let staged: StagedFile = try open(caml(inside, root: root))
        #expect(try [top + 5, top + 15].map { try staged.pixel(10, $0) } == [0xFF00_00FF, 0xFFFF])
        #expect(try staged.pixel(10, top == 0 ? 30 : 10) == 0)
    }

    @Test func keyframesRunFromTimeZero() throws {
        let inside: String = """
            <animations><p type="CAKeyframeAnimation" keyPath="opacity" beginTime="1e-100" duration="2" repeatCount="inf">
            <keyTimes><integer value="0"/><real value="0.25"/><integer value="1"/></keyTimes>
            <values><integer value="0"/><real value="0.5"/><integer value="1"/></values></p></animations>
            """
        let staged: StagedFile = try open(caml(inside, root: #"name="a""#))
        #expect(try [0, 0.25, 2.5].map { try staged.shown("a", at: $0).opacity } == [0, 0.25, 0.5])
    }

    private static let stateful: String = """
        <sublayers><CALayer id="#1" name="a" position="1 1"/></sublayers>
        <states>
          <LKState name="Open"><elements>
            <LKStateSetValue targetId="#1" keyPath="position.y"><value type="real" value="81"/></LKStateSetValue>
          </elements></LKState>
          <LKState name="Locked"><elements>
            <LKStateSetValue targetId="#1" keyPath="position.x"><value type="integer" value="7"/></LKStateSetValue>
          </elements></LKState>
          <LKState name="Ajar" basedOn="Open"><elements>
            <LKStateSetValue targetId="#1" keyPath="hidden"><value type="integer" value="1"/></LKStateSetValue>
          </elements></LKState>
        </states>
        <stateTransitions><LKStateTransition fromState="*" toState="Open"><elements>
          <LKStateTransitionElement targetId="#1" key="position.y">
            <animation type="CABasicAnimation" keyPath="position.y" duration="2"/>
          </LKStateTransitionElement>
        </elements></LKStateTransition></stateTransitions>
        """

    @Test func aWallpaperIsLockedUnlessAStateIsNamed() throws {
        #expect(try open(caml(Self.stateful)).shown("a", at: 0).position == CGPoint(x: 7, y: 1))
        let layer: CALayer = try open(caml(Self.stateful), state: "ajar").shown("a", at: 0)
        #expect(layer.position == CGPoint(x: 1, y: 81) && layer.isHidden)
        let error: ReadError? = #expect(throws: ReadError.self) { try open(caml(Self.stateful), state: "Shut") }
        #expect(error?.cause.contains("Open, Locked, Ajar") == true)
    }

    @Test func aChangeOfStatePlaysItsTransition() throws {
        let staged: StagedFile = try open(caml(Self.stateful))
        #expect(staged.file.states == ["Open", "Locked", "Ajar"] && staged.file.state == "Locked")
        staged.stage.advance(to: 1)
        try staged.stage.perform { try staged.file.setState("open", animated: true) }
        #expect(try staged.shown("a", at: 1.5).position == CGPoint(x: 1, y: 21))
        #expect(throws: ReadError.self) { try staged.file.setState("Shut", animated: false) }
        #expect(staged.file.state == "Open")
        try staged.stage.perform { try staged.file.setState(nil, animated: false) }
        #expect(try staged.shown("a", at: 1.5).position == CGPoint(x: 1, y: 1))
    }

    @Test func theFirstStatesAnimationsRunFromTheStart() throws {
        let inside: String = """
            <states><LKState name="Locked"><elements><LKStateAddAnimation targetId="r">
            <animation keyPath="opacity" fromValue="0" toValue="1" duration="2"/>
            </LKStateAddAnimation></elements></LKState></states>
            """
        #expect(try open(caml(inside, root: #"id="r" name="a""#)).shown("a", at: 0.5).opacity == 0.25)
    }

    @Test func aBackdropKeepsItsOwnContentSharp() throws {
        let inside: String = """
            <sublayers><CABackdropLayer bounds="0 0 10 40" position="5 20" backgroundColor="1 0 0">
            <filters><CAFilter filter="gaussianBlur" inputRadius="9"/></filters></CABackdropLayer></sublayers>
            """
        let staged: StagedFile = try open(caml(inside))
        #expect(try [9, 10].map { try staged.pixel($0, 20) } == [0xFF00_00FF, 0])
    }

    @Test func statesMayBeKeptInTheStyle() throws {
        let inside: String = """
            <style><wallpaperPropertyGroups type="NSArray"><NSDictionary>
              <keyPath type="string" value="position.x"/><layerName type="string" value="a"/>
              <v_home type="real" value="5"/><v_lock type="real" value="7"/><v_sleep type="real" value="undefined"/>
            </NSDictionary></wallpaperPropertyGroups></style>
            <sublayers><CALayer name="a" position="1 1" caplayKind="video"/></sublayers>
            """
        let places: [CGFloat] = try [nil, "Unlock", "Sleep"].map {
            try open(caml(inside), state: $0).shown("a", at: 0).position.x
        }
        #expect(places == [7, 5, 1] && files.warnings == [])
    }

    @Test func whatIsUnknownWarnsOnceAndTheRestDraws() throws {
        let odd: String = """
            <FancyLayer bounds="0 0 20 40" position="10 20" backgroundColor="0 1 0" sparkle="1" opacity="PLACEHOLDER">
            <contents type="CGImage" src="assets/gone.png"/><scriptObject src="run.js"/></FancyLayer>
            """
        let staged: StagedFile = try open(caml("<sublayers>\(odd)\(odd)</sublayers>") + "junk <")
        #expect(try staged.pixel(5, 5) == 0x00FF_00FF)
        for word in ["FancyLayer", "sparkle", "PLACEHOLDER", "gone.png", "scripts"] {
            #expect(files.warnings.count { $0.contains(word) } == 1, "\(word) in \(files.warnings)")
        }
    }

    @Test func aDamagedIndexIsNamed() throws {
        try files.write("<plist><dict>", to: "a.ca/index.xml")
        #expect(try open(caml("")).stage.size == CGSize(width: 20, height: 40))
        #expect(files.warnings.count == 1 && files.warnings[0].contains("index.xml"))
    }

    @Test func nothingOutsideTheBundleIsRead() throws {
        let png: Data = try files.writeImage(to: "outside.png")
        try files.write("", to: "a.ca/main.caml")
        try FileManager.default.createSymbolicLink(
            atPath: files.path("a.ca/link.png"), withDestinationPath: "../outside.png")
        func contents(_ source: String) throws -> Any? {
            try open(caml(#"<contents type="CGImage" src="\#(source)"/>"#, root: #"name="a""#)).layer(named: "a")
                .contents
        }
        for source in ["../outside.png", "%2E%2E/outside.png", files.path("outside.png"), "link.png"] {
            #expect(try contents(source) == nil, "\(source)")
        }
        #expect(try contents("data:image/png;base64,\(png.base64EncodedString())") != nil)
    }

    @Test(arguments: [
        ("", "empty"), ("<caml><CALayer>\n<sublayers>", ":2: in <sublayers>: the file ends too soon"),
        ("<caml><CALayer></caml>", "mismatched tag"), ("{}", "not XML"), ("<svg/>", "found <svg>"),
        ("<caml/>", "no layer"),
        (#"<!DOCTYPE caml [<!ENTITY a SYSTEM "other.txt">]><caml><CALayer name="&a;"/></caml>"#, "entities"),
    ])
    func aBrokenFileIsOneLine(text: String, words: String) {
        let message: String = #expect(throws: ReadError.self) { try open(text) }?.description ?? ""
        #expect(message.contains("main.caml") && message.contains(words), "\(message)")
    }

    @Test func planesAreStackedAndScaledToCover() throws {
        let plain: String = #"<caml><CALayer bounds="0 0 10 10" position="5 5" backgroundColor="1 0 0"/></caml>"#
        let front: String = """
            <caml><CALayer bounds="0 0 100 100" position="50 50"><sublayers>
            <CALayer bounds="0 0 50 100" position="75 50" backgroundColor="0 0 1"/></sublayers></CALayer></caml>
            """
        try files.write(plain, to: "w/x/Z_Background.ca/main.caml")
        try files.write(front, to: "w/x/A_Floating.ca/scene.caml")
        try files.write("junk", to: "w/__MACOSX/x/A_Floating.ca/._main.caml")
        let staged: StagedFile = try files.open(files.path("w"))
        #expect(staged.stage.size == CGSize(width: 10, height: 10))
        #expect(try [4, 5].map { try staged.pixel($0, 5) } == [0xFF00_00FF, 0xFFFF])
        #expect(files.warnings == [])
    }
}
