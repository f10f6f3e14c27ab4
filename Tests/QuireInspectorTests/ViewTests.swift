import QuireInspector
import Testing
import UIKit

/// A sign-in screen with the mistakes that people make in views.
@Suite struct ViewTests {
    @Test func theFaultsOfABrokenHierarchyAreFound() throws {
        let stage = Stage(size: CGSize(width: 320, height: 400))
        let window = stage.perform { () -> UIWindow in
            let window = UIWindow(frame: stage.layer.bounds)
            window.backgroundColor = .white
            func add(_ view: UIView, _ name: String, _ frame: CGRect = .zero, to parent: UIView) {
                (view.accessibilityIdentifier, view.frame) = (name, frame)
                parent.addSubview(view)
            }
            func label(_ text: String, _ color: UIColor) -> UILabel {
                let label = UILabel()
                (label.text, label.textColor) = (text, color)
                return label
            }
            add(label("Welcome", .black), "title", CGRect(x: 20, y: 30, width: 280, height: 30), to: window)
            add(label("Sign in to go on", .white), "hint", CGRect(x: 20, y: 64, width: 280, height: 20), to: window)
            let (form, button, logo, footer) = (UIView(), UIButton(type: .system), UIView(), UIView())
            add(form, "form", CGRect(x: 20, y: 110, width: 280, height: 120), to: window)
            (form.backgroundColor, form.clipsToBounds, form.layer.cornerRadius) = (.lightGray, true, 10)
            button.setTitle("Sign in", for: .normal)
            add(button, "submit", CGRect(x: 20, y: 130, width: 240, height: 40), to: form)
            add(logo, "logo", to: window)
            (logo.backgroundColor, logo.translatesAutoresizingMaskIntoConstraints) = (.systemBlue, false)
            NSLayoutConstraint.activate([
                logo.centerXAnchor.constraint(equalTo: window.centerXAnchor),
                logo.widthAnchor.constraint(equalToConstant: 60),
                logo.topAnchor.constraint(equalTo: form.bottomAnchor, constant: 60),
            ])
            add(label("Terms", .black), "terms", CGRect(x: 20, y: 364, width: 280, height: 20), to: window)
            add(footer, "footer", CGRect(x: 0, y: 350, width: 320, height: 50), to: window)
            footer.backgroundColor = .darkGray
            add(UISlider(), "volume", CGRect(x: 20, y: 300, width: 280, height: 30), to: window)
            window.makeKeyAndVisible()
            return window
        }
        let inspection = stage.inspect()
        let unseen = inspection.layers.compactMap { layer in
            layer.name.flatMap { name in layer.unseen.map { "\(name) \($0)" } }
        }
        #expect(
            unseen == [
                "hint camouflaged: All that it draws has the colour of the UIWindow at sublayers[0], which it lies on.",
                "submit clipped: Cut away by the masksToBounds of \"form\", which it lies outside.",
                "logo empty: Its bounds have no area: they are 60×0.", "terms covered: Covered by \"footer\".",
            ])
        #expect(inspection.layers.flatMap(\.faults) == ["Its layout is ambiguous: no constraint fixes its height."])
        #expect(inspection[window.layer]?.viewType == "UIWindow")

        let bench = Bench(stage)
        for name in ["hint", "submit", "logo", "terms", "hint"] {
            try bench.play("key u")
            #expect(bench.selection == name)
        }
    }
}
