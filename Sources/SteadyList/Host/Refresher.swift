/// Runs the app's action for a pull to refresh, one run at a time.
@MainActor
package final class Refresher {
    package var action: (@MainActor () async -> Void)? {
        didSet { if (action == nil) != (oldValue == nil) { onChange() } }
    }
    package private(set) var isRefreshing: Bool = false {
        didSet { onChange() }
    }
    /// For the host, which shows the control.
    package var onChange: () -> Void = {}

    package func begin() {
        guard let action, !isRefreshing else { return }
        isRefreshing = true
        Task { [weak self] in
            await action()
            self?.isRefreshing = false
        }
    }
}
