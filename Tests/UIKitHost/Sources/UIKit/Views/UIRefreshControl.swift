/// Assumed: it adds 60 pt to the top inset in one step, and a pull of that much starts it.
@MainActor open class UIRefreshControl: UIControl {
    static let height: CGFloat = 60

    open private(set) var isRefreshing: Bool = false {
        didSet { (parent as? UIScrollView)?.limitsDidChange() }
    }

    open func beginRefreshing() { isRefreshing = true }
    open func endRefreshing() { isRefreshing = false }
}
