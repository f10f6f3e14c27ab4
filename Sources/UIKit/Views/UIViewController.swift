/// The owner of a view, which it makes when it is first asked for.
open class UIViewController: UIResponder {
    /// A name for what the controller shows.
    open var title: String?
    /// The view, if it has been made.
    public private(set) var viewIfLoaded: UIView?
    /// The controller that holds this one.
    public private(set) weak var parent: UIViewController?
    /// The controllers that this one holds.
    public private(set) var children: [UIViewController] = []

    /// Makes a controller. Nibs are not read, so a name is warned of.
    public init(nibName: String?, bundle: Bundle?) {
        if let nibName { Warning.report("nibs are not read, so '\(nibName)' gives an empty view") }
    }

    /// Makes a controller.
    public override convenience init() {
        self.init(nibName: nil, bundle: nil)
    }

    /// Archives are not read, so this gives nil.
    public required init?(coder: NSCoder) { nil }

    /// The view. Asking for it the first time calls `loadView()` and `viewDidLoad()`.
    open var view: UIView! {
        get {
            loadViewIfNeeded()
            return viewIfLoaded
        }
        set {
            viewIfLoaded?.controller = nil
            viewIfLoaded = newValue
            newValue?.controller = self
        }
    }

    open override var next: UIResponder? { viewIfLoaded?.superview }

    /// Whether the view has been made.
    open var isViewLoaded: Bool { viewIfLoaded != nil }

    /// Makes the view, if that has not been done.
    open func loadViewIfNeeded() {
        guard viewIfLoaded == nil else { return }
        loadView()
        viewDidLoad()
    }

    /// Sets `view` to an empty one the size of the stage.
    open func loadView() {
        view = UIView(frame: UIScreen.main.bounds)
        view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    }

    /// Called once the view has been made.
    open func viewDidLoad() {}
    /// Called before a window shows the view.
    open func viewWillAppear(_ animated: Bool) {}
    /// Called once a window shows the view.
    open func viewDidAppear(_ animated: Bool) {}
    /// Called before a window stops showing the view.
    open func viewWillDisappear(_ animated: Bool) {}
    /// Called once a window has stopped showing the view.
    open func viewDidDisappear(_ animated: Bool) {}
    /// Called before the view's `layoutSubviews()`.
    open func viewWillLayoutSubviews() {}
    /// Called after the view's `layoutSubviews()`.
    open func viewDidLayoutSubviews() {}
    /// Never called. It is here to be overridden.
    open func didReceiveMemoryWarning() {}
    /// Called before the parent changes.
    open func willMove(toParent parent: UIViewController?) {}
    /// Called after the parent has changed.
    open func didMove(toParent parent: UIViewController?) {}

    /// Holds another controller, which then appears and disappears with this one. Add its view yourself.
    open func addChild(_ child: UIViewController) {
        child.removeFromParent()
        child.willMove(toParent: self)
        children.append(child)
        child.parent = self
    }

    /// Leaves the parent.
    open func removeFromParent() {
        guard let parent else { return }
        parent.children.removeAll { $0 === self }
        self.parent = nil
        didMove(toParent: nil)
    }

    var family: [UIViewController] { [self] + children.flatMap(\.family) }
}
