#if os(iOS)
import UIKit

/// A layer that can go without a bitmap. A view that overrides `draw` otherwise gets one of its full size, even if it
/// draws nothing.
final class BlankableLayer: CALayer {
    var isBlank: Bool = false {
        didSet { if isBlank != oldValue { setNeedsDisplay() } }
    }

    override func display() {
        if isBlank { contents = nil } else { super.display() }
    }
}
#endif
