// swift-format-ignore: AlwaysUseLowerCamelCase
public func NSLog(_ format: String, _ args: any CVarArg...) {}

open class FileHandle: NSObject, @unchecked Sendable {
    open class var standardError: FileHandle {}
    public convenience init(forReadingFrom url: URL) throws {}
    public func read(upToCount count: Int) throws -> Data? {}
    open func close() throws {}
    open func write(_ data: Data) {}
}

public struct CocoaError: Error {}
extension Error { public var localizedDescription: String {} }
public protocol LocalizedError: Error { var errorDescription: String? { get } }
