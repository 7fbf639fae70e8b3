@MainActor @preconcurrency open class UIEvent: NSObject {}

extension UIAccessibilityTraits { public static var link: UIAccessibilityTraits {} }
extension UIControl.Event { public static var primaryActionTriggered: UIControl.Event {} }

extension UIButton {
    public var isPointerInteractionEnabled: Bool {
        get {}
        set {}
    }
}

extension UIView {
    public var tintColor: UIColor! {
        get {}
        set {}
    }
    @objc open func tintColorDidChange() {}
    @objc open func point(inside point: CGPoint, with event: UIEvent?) -> Bool {}
}
