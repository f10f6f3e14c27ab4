/// A view that puts itself on the stage.
open class UIWindow: UIView {
    /// The controller whose view fills the window.
    open var rootViewController: UIViewController? {
        didSet {
            guard isKeyWindow, oldValue !== rootViewController else { return }
            for controller in oldValue?.family ?? [] { controller.viewWillDisappear(false) }
            oldValue?.view.removeFromSuperview()
            for controller in oldValue?.family ?? [] { controller.viewDidDisappear(false) }
            showRoot()
        }
    }

    /// Always the main one.
    open var screen: UIScreen { .main }

    /// Whether the window is on a stage.
    open var isKeyWindow: Bool { layer.superlayer != nil }

    /// Puts the window on the stage that this thread is using. One of no size takes the stage's.
    open func makeKeyAndVisible() {
        guard let root = Timeline.current?.root else {
            return Warning.report("a window needs a stage: call makeKeyAndVisible() inside Stage.perform")
        }
        isHidden = false
        guard !isKeyWindow else { return }
        if frame.isEmpty { frame = root.bounds }
        root.addSublayer(layer)
        showRoot()
    }

    private func showRoot() {
        guard let root = rootViewController else { return }
        root.view.frame = bounds
        for controller in root.family { controller.viewWillAppear(false) }
        addSubview(root.view)
        layoutIfNeeded()
        for controller in root.family { controller.viewDidAppear(false) }
    }
}
