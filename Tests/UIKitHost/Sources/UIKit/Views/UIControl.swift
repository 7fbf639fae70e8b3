@MainActor open class UIControl: UIView {
    public struct Event: OptionSet, Sendable {
        public static let touchUpInside: Event = Event(rawValue: 1 << 6)
        public static let valueChanged: Event = Event(rawValue: 1 << 12)

        public let rawValue: UInt

        public init(rawValue: UInt) { self.rawValue = rawValue }
    }

    public enum State: Sendable { case normal }

    open var isEnabled: Bool = true

    private var actions: [(action: UIAction, events: Event)] = []

    open func addAction(_ action: UIAction, for controlEvents: Event) { actions.append((action, controlEvents)) }

    open func sendActions(for controlEvents: Event) {
        for (action, events) in actions where !events.isDisjoint(with: controlEvents) { action.handler(action) }
    }
}

@MainActor open class UIButton: UIControl {
    public enum ButtonType: Sendable { case system }

    public struct Configuration: Equatable, Sendable {
        public var title: String?
        public var subtitle: String?
        public var showsActivityIndicator: Bool = false

        public static func plain() -> Configuration { Configuration() }
    }

    open var configuration: Configuration?
    open private(set) var currentTitle: String?

    public convenience init(type: ButtonType) { self.init(frame: .zero) }

    public convenience init(configuration: Configuration, primaryAction: UIAction? = nil) {
        self.init(frame: .zero)
        self.configuration = configuration
        if let primaryAction { addAction(primaryAction, for: .touchUpInside) }
    }

    open func setTitle(_ title: String?, for state: State) { currentTitle = title }
    open func sizeToFit() { frame.size = CGSize(width: 8 * CGFloat(currentTitle?.count ?? 0), height: 34) }
}
