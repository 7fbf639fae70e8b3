// swift-format-ignore-file: AlwaysUseLowerCamelCase, TypeNamesShouldBeCapitalized

// The part of Darwin that Foundation passes on.

public func realpath(_: UnsafePointer<CChar>!, _: UnsafeMutablePointer<CChar>!) -> UnsafeMutablePointer<CChar>! {}
public func free(_: UnsafeMutableRawPointer!) {}
public func memchr(_: UnsafeRawPointer!, _: Int32, _: Int) -> UnsafeMutableRawPointer! {}
public func memcmp(_: UnsafeRawPointer!, _: UnsafeRawPointer!, _: Int) -> Int32 {}

public typealias socklen_t = UInt32
public typealias sa_family_t = UInt8
public struct sockaddr {}
public struct in_addr { public var s_addr: UInt32 }
public struct sockaddr_in {
    public var sin_family: sa_family_t
    public var sin_port: UInt16
    public var sin_addr: in_addr
    public init() {}
}
public struct pollfd { public init(fd: Int32, events: Int16, revents: Int16) {} }
public struct POSIXError: Error {
    public enum Code { case EADDRNOTAVAIL }
    public init(_ code: Code) {}
}

public var AF_INET: Int32 {}
public var SOCK_STREAM: Int32 {}
public var POLLIN: Int32 {}
public var SHUT_WR: Int32 {}
public var INADDR_LOOPBACK: UInt32 {}
public var SIGPIPE: Int32 {}
public var SIG_IGN: (@convention(c) (Int32) -> Void)? {}

@discardableResult
public func signal(_: Int32, _: (@convention(c) (Int32) -> Void)!) -> (@convention(c) (Int32) -> Void)! {}
public func socket(_: Int32, _: Int32, _: Int32) -> Int32 {}
public func bind(_: Int32, _: UnsafePointer<sockaddr>!, _: socklen_t) -> Int32 {}
public func listen(_: Int32, _: Int32) -> Int32 {}
public func connect(_: Int32, _: UnsafePointer<sockaddr>!, _: socklen_t) -> Int32 {}
public func accept(_: Int32, _: UnsafeMutablePointer<sockaddr>!, _: UnsafeMutablePointer<socklen_t>!) -> Int32 {}
public func getsockname(_: Int32, _: UnsafeMutablePointer<sockaddr>!, _: UnsafeMutablePointer<socklen_t>!) -> Int32 {}
public func poll(_: UnsafeMutablePointer<pollfd>!, _: UInt32, _: Int32) -> Int32 {}
public func recv(_: Int32, _: UnsafeMutableRawPointer!, _: Int, _: Int32) -> Int {}
public func send(_: Int32, _: UnsafeRawPointer!, _: Int, _: Int32) -> Int {}
@discardableResult public func shutdown(_: Int32, _: Int32) -> Int32 {}
@discardableResult public func close(_: Int32) -> Int32 {}
