import Foundation

/// Carries one request to one URL, and follows no redirect.
protocol Transport: Sendable {
    /// Gives `download` the head and the body as they come, and then calls its `end` once.
    ///
    /// It makes these calls one at a time. It ends early when one returns false, or the download's watchdog stops it.
    func send(_ hop: Hop, for download: Download)
}

/// One request to one URL.
struct Hop: Sendable {
    let url: URL
    /// By lowercased name.
    let headers: [String: String]

    init(url: URL, headers: [String: String]) throws(HTTPError) {
        // A server must not be able to name a local file.
        guard url.isHTTP, url.host?.isEmpty == false else { throw .notHTTP(url) }
        for (name, value) in headers {
            // A line break would begin a header, or a request, of its own.
            guard !name.isEmpty, name.utf8.allSatisfy(\.isInToken), !value.utf8.contains(where: \.breaksField) else {
                throw .invalidHeader(name: name)
            }
        }
        self.url = url
        self.headers = headers
    }

    var isConditional: Bool { headers["if-none-match"] != nil || headers["if-modified-since"] != nil }
}
