public struct NSRange: Sendable {
    public var location: Int
    public var length: Int
    public init(location: Int, length: Int) {}
}
public typealias NSRangePointer = UnsafeMutablePointer<NSRange>

open class NSAttributedString: NSObject {
    public struct Key: Hashable, Sendable { public init(_ rawValue: String) {} }
    public struct EnumerationOptions: OptionSet, Sendable {
        public let rawValue: UInt
        public init(rawValue: UInt) {}
    }

    public override init() {}
    public init(string str: String, attributes attrs: [Key: Any]? = nil) {}
    public init(attributedString attrStr: NSAttributedString) {}
    open var string: String {}
    open var length: Int {}
    open func attributedSubstring(from range: NSRange) -> NSAttributedString {}
    open func enumerateAttributes(
        in enumerationRange: NSRange, options opts: EnumerationOptions = [],
        using block: ([Key: Any], NSRange, UnsafeMutablePointer<ObjCBool>) -> Void
    ) {}
}

open class NSMutableAttributedString: NSAttributedString {
    open func append(_ attrString: NSAttributedString) {}
    open func addAttributes(_ attrs: [Key: Any] = [:], range: NSRange) {}
}
