#if os(iOS)
import UIKit

/// A window in which a view has a chosen size, safe area and traits, whichever device is simulated.
@MainActor
final class Stage {
    /// Keeps the device's own notch and home indicator out of the safe area.
    private final class Window: UIWindow {
        override var safeAreaInsets: UIEdgeInsets { .zero }
    }

    let controller: UIViewController = UIViewController()

    private let root: UIViewController = UIViewController()
    private let window: UIWindow = Window(frame: CGRect(x: 0, y: 0, width: 1_400, height: 1_400))
    private var framesPassed: Int = 0

    init() {
        window.rootViewController = root
        root.addChild(controller)
        root.view.addSubview(controller.view)
        controller.didMove(toParent: root)
        controller.view.autoresizingMask = []
        resize(width: 400, height: 600)
        window.isHidden = false
    }

    /// Puts a view in place of the last one.
    func show(_ view: UIView) {
        for old in controller.view.subviews { old.removeFromSuperview() }
        view.frame = controller.view.bounds
        view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
        controller.view.addSubview(view)
    }

    /// Shows a controller's view, with the controller as a child.
    func show(child: UIViewController) {
        controller.addChild(child)
        show(child.view)
        child.didMove(toParent: controller)
    }

    /// A unit test has no finger, so this announces a drag and writes the offset. It stops at the ends.
    func scroll(_ view: UIScrollView, by points: CGFloat) {
        view.delegate?.scrollViewWillBeginDragging?(view)
        let inset = view.adjustedContentInset
        let end = view.contentSize.height + inset.bottom - view.bounds.height
        view.contentOffset.y = max(-inset.top, min(view.contentOffset.y + points, end))
        // The list takes a written offset for a possible animation, until it has rested for three frames.
        passFrames(6)
    }

    func resize(width: CGFloat, height: CGFloat) {
        // Clear of the status bar, which would add to the safe area.
        controller.view.frame = CGRect(x: 100, y: 100, width: width, height: height)
    }

    func overrideTraits(_ traits: UITraitCollection) {
        root.setOverrideTraitCollection(traits, forChild: controller)
    }

    /// Call it from a synchronous test. Inside a task, the run loop would run no other work of the main actor.
    func passFrames(_ count: Int = 1) {
        for _ in 0..<count {
            window.layoutIfNeeded()
            let next = framesPassed + 1
            // Paced by a sleeping task, as the adapter is, so that a slow machine delays both alike.
            Task {
                try? await Task.sleep(nanoseconds: 17_000_000)
                framesPassed = next
            }
            for _ in 0..<2_000 where framesPassed < next { RunLoop.main.run(until: Date(timeIntervalSinceNow: 0.002)) }
            window.layoutIfNeeded()
        }
    }

    func close() {
        window.isHidden = true
    }
}
#endif
