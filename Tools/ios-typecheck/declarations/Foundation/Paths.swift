extension URL { public init(fileURLWithPath path: String) {} }
extension FileManager { public func contentsOfDirectory(atPath path: String) throws -> [String] {} }
