import Foundation

open class CALayer: NSObject {
    open var bounds: CGRect = .zero
    open var frame: CGRect = .zero
    open var cornerRadius: CGFloat = 0
    open var contents: Any?
    open func display() {}
    open func setNeedsDisplay() {}
    open func presentation() -> Self? {}
    open func removeAllAnimations() {}
}
