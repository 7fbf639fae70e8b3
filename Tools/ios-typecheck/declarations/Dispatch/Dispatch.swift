public struct DispatchTime: Sendable {
    public static func now() -> DispatchTime {}
    public var uptimeNanoseconds: UInt64 {}
}
public func + (time: DispatchTime, seconds: Double) -> DispatchTime {}
public struct DispatchQoS: Sendable { public enum QoSClass { case userInitiated } }

public class DispatchQueue: @unchecked Sendable {
    public init(label: String) {}
    public class var main: DispatchQueue {}
    public class func global(qos: DispatchQoS.QoSClass) -> DispatchQueue {}
    public func sync<T>(execute work: () throws -> T) rethrows -> T {}
    public func async(execute work: @escaping @Sendable () -> Void) {}
    public func asyncAfter(deadline: DispatchTime, execute work: @escaping @Sendable () -> Void) {}
}

public protocol DispatchSourceProtocol {}
extension DispatchSourceProtocol {
    public func setEventHandler(handler: (() -> Void)?) {}
    public func activate() {}
}
public protocol DispatchSourceMemoryPressure: DispatchSourceProtocol, Sendable {}

public class DispatchSource {
    public struct MemoryPressureEvent: OptionSet {
        public let rawValue: UInt
        public init(rawValue: UInt) {}
        public static var warning: MemoryPressureEvent {}
        public static var critical: MemoryPressureEvent {}
    }

    public class func makeMemoryPressureSource(eventMask: MemoryPressureEvent, queue: DispatchQueue? = nil)
        -> any DispatchSourceMemoryPressure
    {}
}
