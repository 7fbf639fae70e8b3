extension UIColor {
    public convenience init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {}
    public class var label: UIColor {}
}

extension UIView.ContentMode { public static var redraw: UIView.ContentMode {} }

extension UIView {
    public class var noIntrinsicMetric: CGFloat {}
    @objc open var intrinsicContentSize: CGSize {}
    public var isOpaque: Bool {
        get {}
        set {}
    }
    @objc open func draw(_ rect: CGRect) {}
    public func setNeedsDisplay() {}
    @objc open class var layerClass: AnyClass {}
    public func insertSubview(_ view: UIView, at index: Int) {}
    public func bringSubviewToFront(_ view: UIView) {}
}

public struct UIAccessibilityTraits: Sendable { public static var staticText: UIAccessibilityTraits {} }

extension NSObject {
    @MainActor public var accessibilityTraits: UIAccessibilityTraits {
        get {}
        set {}
    }
}
