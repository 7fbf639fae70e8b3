extension UIColor {
    public convenience init(hue: CGFloat, saturation: CGFloat, brightness: CGFloat, alpha: CGFloat) {}
    public class var systemBackground: UIColor {}
}

extension UITableViewCell {
    public enum SelectionStyle: Int, Sendable { case none, blue, gray, `default` }

    public var selectionStyle: SelectionStyle {
        get {}
        set {}
    }
}

extension NSObject {
    @MainActor public var accessibilityElementsHidden: Bool {
        get {}
        set {}
    }
}

public struct UIAccessibility {
    @MainActor public static var isReduceMotionEnabled: Bool {}
    public static var reduceMotionStatusDidChangeNotification: NSNotification.Name {}
}
