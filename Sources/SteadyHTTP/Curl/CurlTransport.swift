#if os(Linux)
import Foundation

/// Carries requests through libcurl, and keeps its connections for as long as it lives.
final class CurlTransport: Transport {
    /// Some servers refuse a client that does not name itself.
    private static let defaultHeaders: [String: String] = [
        "user-agent": String(
            decoding: ProcessInfo.processInfo.processName.utf8.filter(\.isInToken) + " SteadyList".utf8, as: UTF8.self),
        "accept-language": Locale.current.language.languageCode?.identifier,
    ].compactMapValues { $0 }

    private let loop: CurlLoop = CurlLoop()
    private let cookies: CookieJar

    init(cookies: CookieJar) {
        self.cookies = cookies
    }

    deinit {
        loop.close()
    }

    func send(_ hop: Hop, for download: Download) {
        var headers = hop.headers.merging(Self.defaultHeaders) { given, _ in given }
        headers["cookie"] = cookies.header(for: hop.url, given: headers["cookie"])
        download.watchdog.expectProgress()
        download.watchdog.onStop { [loop] in loop.wake() }
        loop.add(CurlLoop.Order(url: hop.url, headers: headers, cookies: cookies, download: download))
    }
}
#endif
