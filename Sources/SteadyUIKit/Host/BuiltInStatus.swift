#if os(iOS) || STEADYLIST_STAND_IN
import SteadyList

// What the status rows of tables and collection views have in common.

extension PageStatus {
    var message: String {
        switch phase {
        case .loading: "Loading…"
        case .failed(let message): message
        case .empty: "Nothing here yet"
        }
    }

    /// Nil where there is nothing to retry.
    var actionTitle: String? {
        if case .failed = phase { offersMore ? "Load more" : "Try again" } else { nil }
    }
}

extension Row where Item == PageStatus {
    /// One height for all three phases, so that a failure moves nothing.
    var withStatusHeight: Row { height { _, context in context.textSize * 2.6 + 16 } }
}
#endif
