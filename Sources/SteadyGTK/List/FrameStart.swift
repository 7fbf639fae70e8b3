import CGTK

/// Runs an action on request at the start of a frame: after the app's tick callbacks, and before any layout.
@MainActor
final class FrameStart {
    private let clock: GObjectRef
    private var updates: GObjectRef.Subscription?
    private var isRequested: Bool = false

    /// Fails if `widget` has no frame clock, as before it is realised.
    init?(of widget: Widget, action: @escaping () -> Void) {
        guard let clock = GObjectRef(gtk_widget_get_frame_clock(widget.pointer)) else { return nil }
        self.clock = clock
        // The handler stays connected between requests, so that a request from a tick callback is met in that frame.
        updates = clock.observe("update", runsLast: true) { [weak self] _ in
            guard let self, isRequested else { return }
            isRequested = false
            action()
        }
    }

    func request() {
        isRequested = true
        gdk_frame_clock_request_phase(clock.opaque, GDK_FRAME_CLOCK_PHASE_UPDATE)
    }

    func cancel() {
        isRequested = false
    }
}
