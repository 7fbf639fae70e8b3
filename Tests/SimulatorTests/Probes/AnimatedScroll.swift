#if os(iOS)
import UIKit

/// The one motion that a unit test can start with no finger.
@MainActor
enum AnimatedScroll {
    /// Starts one from 0 to 2,000, and returns whether it was caught between its ends.
    static func start(in view: UIScrollView, on stage: Stage) -> Bool {
        view.setContentOffset(CGPoint(x: 0, y: 2_000), animated: true)
        for _ in 0..<30 where view.contentOffset.y == 0 { stage.passFrames() }
        return view.contentOffset.y > 0 && view.contentOffset.y < 2_000
    }

    /// Writes an offset far from the animation's path, and reports whether the view stays there.
    static func probeWrite(to view: UIScrollView, on stage: Stage, in kind: String) {
        guard start(in: view, on: stage) else {
            return Finding.undecided.report("write-spares-animation", "no animated scroll was caught in \(kind)")
        }
        let before = view.contentOffset.y
        view.contentOffset.y += 10_000
        let written = view.contentOffset.y
        stage.passFrames()
        let next = view.contentOffset.y
        stage.passFrames(40)
        let end = view.contentOffset.y
        let hasStopped = abs(end - written) < 1
        Finding(isA: hasStopped, isB: !hasStopped).report(
            "write-spares-animation",
            "an animated scroll in \(kind) only, as a bounce needs a finger; \(written) was written at \(before); "
                + "the next frame was at \(next), and the end at \(end)")
    }
}
#endif
