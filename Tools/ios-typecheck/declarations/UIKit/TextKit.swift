extension NSAttributedString.Key {
    public static var font: NSAttributedString.Key {}
    public static var foregroundColor: NSAttributedString.Key {}
    public static var link: NSAttributedString.Key {}
    public static var underlineStyle: NSAttributedString.Key {}
}

public struct NSUnderlineStyle: OptionSet, Sendable {
    public let rawValue: Int
    public init(rawValue: Int) {}
    public static var single: NSUnderlineStyle {}
}

public enum NSLineBreakMode: Int, Sendable {
    case byWordWrapping = 0
    case byTruncatingTail = 4
}

open class NSTextStorage: NSMutableAttributedString {
    open func addLayoutManager(_ aLayoutManager: NSLayoutManager) {}
}

open class NSTextContainer: NSObject {
    public init(size: CGSize) {}
    open var lineFragmentPadding: CGFloat
    open var maximumNumberOfLines: Int
    open var lineBreakMode: NSLineBreakMode
}

open class NSLayoutManager: NSObject {
    open var usesFontLeading: Bool = true
    open var numberOfGlyphs: Int {}
    open var extraLineFragmentTextContainer: NSTextContainer? {}
    open func addTextContainer(_ container: NSTextContainer) {}
    open func glyphRange(for container: NSTextContainer) -> NSRange {}
    open func glyphRange(forCharacterRange charRange: NSRange, actualCharacterRange actualCharRange: NSRangePointer?)
        -> NSRange
    {}
    open func characterRange(forGlyphRange glyphRange: NSRange, actualGlyphRange: NSRangePointer?) -> NSRange {}
    open func boundingRect(forGlyphRange glyphRange: NSRange, in container: NSTextContainer) -> CGRect {}
    open func usedRect(for container: NSTextContainer) -> CGRect {}
    open func lineFragmentUsedRect(forGlyphAt glyphIndex: Int, effectiveRange effectiveGlyphRange: NSRangePointer?)
        -> CGRect
    {}
    open func truncatedGlyphRange(inLineFragmentForGlyphAt glyphIndex: Int) -> NSRange {}
    open func drawBackground(forGlyphRange glyphsToShow: NSRange, at origin: CGPoint) {}
    open func drawGlyphs(forGlyphRange glyphsToShow: NSRange, at origin: CGPoint) {}
}
