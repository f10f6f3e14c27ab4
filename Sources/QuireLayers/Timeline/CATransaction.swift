/// The key of a transaction's animation duration.
public let kCATransactionAnimationDuration: String = "animationDuration"
/// The key of whether a transaction disables actions.
public let kCATransactionDisableActions: String = "disableActions"
/// The key of a transaction's timing function.
public let kCATransactionAnimationTimingFunction: String = "animationTimingFunction"
/// The key of a transaction's completion block.
public let kCATransactionCompletionBlock: String = "completionBlock"
/// True, for `CATransaction.setValue(_:forKey:)`.
public var kCFBooleanTrue: NSNumber! { NSNumber(value: true) }
/// False, for `CATransaction.setValue(_:forKey:)`.
public var kCFBooleanFalse: NSNumber! { NSNumber(value: false) }

/// Groups changes to layers, and sets how they animate.
///
/// Transactions nest, and an inner one starts with the outer one's values. Changes that are made outside any go into
/// an implicit one, which is committed when `Stage.perform` returns, or when the stage is next advanced or drawn.
open class CATransaction: NSObject {
    private static let sharedLock: NSRecursiveLock = NSRecursiveLock()

    private static var stack: TransactionStack { ThreadContext.current.transactions }

    /// Opens a transaction.
    open class func begin() {
        stack.begin()
    }

    /// Closes the innermost transaction. Without one it does nothing.
    open class func commit() {
        if stack.end() { ThreadContext.current.timeline?.commit() }
    }

    /// Commits the implicit transaction now, unless an explicit one is open.
    open class func flush() {
        guard !stack.isExplicitOpen else { return }
        stack.endImplicit()
        ThreadContext.current.timeline?.commit()
    }

    /// Takes a recursive lock that the whole process shares.
    open class func lock() {
        sharedLock.lock()
    }

    /// Gives back the lock.
    open class func unlock() {
        sharedLock.unlock()
    }

    /// The duration of animations that have none of their own: 0.25 seconds unless it was set.
    open class func animationDuration() -> CFTimeInterval { stack.settings.duration }

    /// Sets the duration of animations that have none of their own.
    open class func setAnimationDuration(_ duration: CFTimeInterval) {
        stack.settings.duration = duration
    }

    /// The timing function of animations that have none of their own.
    open class func animationTimingFunction() -> CAMediaTimingFunction? { stack.settings.timingFunction }

    /// Sets the timing function of animations that have none of their own.
    open class func setAnimationTimingFunction(_ function: CAMediaTimingFunction?) {
        stack.settings.timingFunction = function
    }

    /// Whether changes take effect at once, with no implicit animation.
    open class func disableActions() -> Bool { stack.settings.disablesActions }

    /// Sets whether changes take effect at once, with no implicit animation.
    open class func setDisableActions(_ flag: Bool) {
        stack.settings.disablesActions = flag
    }

    /// The completion block that was set last.
    open class func completionBlock() -> (() -> Void)? { stack.settings.completions.last?.block }

    /// Adds a block to run when the animations that are added from now on, in this transaction, are over or removed.
    ///
    /// It runs while the stage is advanced, never inside `commit()`. It does not cancel an earlier block.
    open class func setCompletionBlock(_ block: (() -> Void)?) {
        if let block { stack.settings.completions.append(Completion(block)) }
    }

    /// The value under one of the `kCATransaction` keys, or under a key of your own.
    open class func value(forKey key: String) -> Any? {
        switch key {
        case kCATransactionAnimationDuration: animationDuration().boxed
        case kCATransactionDisableActions: disableActions().boxed
        case kCATransactionAnimationTimingFunction: animationTimingFunction()
        case kCATransactionCompletionBlock: completionBlock()
        default: stack.settings.customValues[key]
        }
    }

    /// Sets the value under one of the `kCATransaction` keys, or under a key of your own.
    open class func setValue(_ value: Any?, forKey key: String) {
        switch key {
        case kCATransactionAnimationDuration: setAnimationDuration(Double(loosely: value) ?? 0.25)
        case kCATransactionDisableActions: setDisableActions(Bool.converting(value) ?? false)
        case kCATransactionAnimationTimingFunction: setAnimationTimingFunction(value as? CAMediaTimingFunction)
        case kCATransactionCompletionBlock: setCompletionBlock(value as? () -> Void)
        default: stack.settings.customValues[key] = value
        }
    }
}
