extension URL {
    public init(fileURLWithPath path: String) {}
    public init?(string: String) {}
}
extension FileManager { public func contentsOfDirectory(atPath path: String) throws -> [String] {} }
