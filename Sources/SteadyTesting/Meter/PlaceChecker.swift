import SteadyList

/// How many points something is from where the contract puts it, and its name for the description of the fault.
typealias Deviation = (distance: Double, what: String)

/// Compares the rows of one frame with their expected places, allowing for the user's scroll and for the content's ends.
struct PlaceChecker<ID: Hashable> {
    typealias Frame = EdgeRelativeFrame<ID>

    let now: Frame
    let edge: ListEdge
    /// How far the user scrolled away from the edge in this frame.
    let scroll: Double

    /// How far the list is from resting at its edge.
    var edgeDeviation: Deviation? {
        guard let id = edge == .top ? now.frame.ends.top : now.frame.ends.bottom else { return (0, "") }
        guard now[id] != nil || scroll == 0 else { return nil }
        return deviation(now.limits.near?.id ?? id) { _ in 0 }
    }

    /// Checks a frame in which no row changed: every row must move by exactly the distance scrolled, and keep its
    /// height.
    func withoutChange(from before: Frame, shift: Double) -> Deviation? {
        let deviations = before.visible.compactMap { span -> Deviation? in
            guard let result = deviation(span.id, oldHeight: span.height, near: { _ in span.near + shift })
            else { return nil }
            let growth = abs((now[span.id]?.height ?? span.height) - span.height)
            return (max(result.distance, growth, sideways(span)), result.what)
        }
        return before.visible.isEmpty ? edgeDeviation : deviations.max { $0.distance < $1.distance }
    }

    func sideways(_ span: Frame.Span) -> Double {
        abs((now[span.id]?.x ?? span.x) - span.x)
    }

    /// Whether a row lies just below a stuck header, as one does that the header would otherwise have covered.
    func isBroughtOut(_ id: ID) -> Bool {
        guard now.frame.cover > 0, let span = now[id] else { return false }
        return abs(edge == .top ? span.near - now.start : span.far - now.end) <= Frame.tolerance
    }

    /// Returns how far the row `id` is from its expected position, or nil if that cannot be judged. The closure `near`
    /// takes the row's height, and returns how far from the list's edge the row should be if the user had not scrolled
    /// in this frame.
    func deviation(
        _ id: ID, oldHeight: Double? = nil, rounding: Double = 0, near: (_ height: Double) -> Double
    ) -> Deviation? {
        guard let span = now[id] else {
            guard let oldHeight else { return (now.visibleHeight, "\(id), which is missing,") }
            let expected = near(oldHeight) - scroll
            let inView = min(expected + oldHeight - now.start, now.end - expected)
            // A row that is missing from the frame is no fault if it belongs off screen, or under a stuck header, as that
            // header itself does. Nor is it if the first or last row is in the frame, because the scroll may have stopped
            // short at that end.
            guard inView > Frame.tolerance, now.edgeRow == nil, now.farRow == nil else { return nil }
            return (inView, "\(id), which is missing,")
        }
        // A scroll of more than three screens goes by estimated heights, which a row beneath an inset can reveal.
        guard abs(scroll) <= 3 * now.visibleHeight else { return nil }
        let error = span.near - (near(span.height) - scroll)
        func isFlush(_ gap: Double?) -> Bool {
            gap.map { abs($0) <= Frame.tolerance } ?? false
        }
        // Allow for clamping: an end of the content may stop a scroll short, and content shorter than the viewport
        // rests at the edge.
        let isAtEdge = isFlush(now.limits.near?.near)
        let isShort = isAtEdge && (now.limits.far?.far ?? .infinity) <= now.visibleHeight
        let isAtFarEnd = isShort || isFlush(now.limits.far.map { $0.far - now.visibleHeight })
        // A single scroll longer than the viewport passes over rows whose heights are only estimated, so its distance
        // cannot be exact. It is no fault if it lands at the end that it was heading for.
        let isSentToEnd = abs(scroll) > now.visibleHeight && (scroll < 0 ? isAtEdge : isAtFarEnd)
        let isStopped = isSentToEnd || (error < 0 ? isAtEdge : isAtFarEnd)
        return (isStopped || abs(error) <= rounding + Frame.tolerance ? 0 : abs(error), "\(id)")
    }
}
