import Foundation

#if os(Linux)
import FoundationNetworking
#endif

/// Takes what a download brings. Its methods are called one at a time, on a thread that other downloads share.
package protocol HTTPReceiver: Sendable {
    /// Sees the reply each time its body has grown. Returns whether to go on.
    mutating func inspect(_ reply: HTTPReply) -> Bool
    /// Called once, however the download ends.
    mutating func finish(with result: Result<HTTPReply, HTTPError>)
}

/// Downloads over HTTP(S), by the same rules for redirects, size and time on every system.
///
/// URLSession carries the requests on Apple's systems, and libcurl on Linux. FoundationNetworking buffers a body
/// without bound, fails on interim responses, and spins while it waits, none of which a delegate can prevent.
package final class HTTPClient: Sendable {
    package static let redirectLimit: Int = 10

    let commonHeaders: [String: String]
    let stallLimit: Double
    let timeLimit: Double
    #if os(Linux)
    private let curl: CurlTransport
    /// Only for an app's own `URLProtocol` classes, which nothing but URLSession can run.
    private let custom: (classes: [URLProtocol.Type], session: SessionTransport)?
    #else
    private let session: SessionTransport
    #endif

    /// - Parameter connections: How many downloads the caller runs at once.
    package init(_ original: URLSessionConfiguration, connections: Int) {
        let configuration = original.copy() as? URLSessionConfiguration ?? original
        // A session would add these to every request, wherever a redirect led.
        commonHeaders = Dictionary(
            (configuration.httpAdditionalHeaders ?? [:]).map { ("\($0.key.base)".lowercased(), "\($0.value)") }
        ) { first, _ in first }
        configuration.httpAdditionalHeaders = nil
        // With no cache of the session's own, a 304 reaches us.
        configuration.urlCache = nil
        // A request that waited inside the session would use up its time-out there.
        configuration.httpMaximumConnectionsPerHost = max(configuration.httpMaximumConnectionsPerHost, connections)
        stallLimit = configuration.timeoutIntervalForRequest
        timeLimit = configuration.timeoutIntervalForResource
        #if os(Linux)
        curl = CurlTransport(cookies: CookieJar(configuration))
        // A session asks its classes in order, so those behind the system's own never get an HTTP request.
        let builtIn: AnyClass? = URLSessionConfiguration.default.protocolClasses?.first
        let classes = (configuration.protocolClasses ?? []).prefix { $0 != builtIn }
            .compactMap { $0 as? URLProtocol.Type }
        custom = classes.isEmpty ? nil : (classes, SessionTransport(configuration))
        #else
        session = SessionTransport(configuration)
        #endif
    }

    /// Starts a download, and returns a function that cancels it.
    @discardableResult
    package func get(_ request: HTTPRequest, for receiver: some HTTPReceiver) -> @Sendable () -> Void {
        let download = Download(request, for: receiver, client: self)
        download.start()
        return { [watchdog = download.watchdog] in watchdog.stop(because: .cancelled) }
    }

    func transport(for hop: Hop) -> any Transport {
        #if os(Linux)
        if let custom, custom.classes.contains(where: { $0.canInit(with: hop.urlRequest) }) { return custom.session }
        return curl
        #else
        return session
        #endif
    }
}
