public class CGImage: @unchecked Sendable {
    public var width: Int {}
    public var height: Int {}
    public var bytesPerRow: Int {}
}
