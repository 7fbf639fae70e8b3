import Foundation

/// A GET, with the redirects that it leads to.
package struct HTTPRequest: Sendable {
    package var url: URL
    /// The app's headers. Any of them could be a credential, so only a harmless few leave the origin of `url`.
    package var headers: [String: String]
    /// The most that the body may take once it is decompressed.
    package var byteLimit: Int
    /// A cache's own headers, by lowercased name, for `url` (nil) or for a URL that a redirect leads to.
    package var cacheHeaders: @Sendable (_ redirect: URL?) -> [String: String]

    package init(
        url: URL, headers: [String: String], byteLimit: Int,
        cacheHeaders: @escaping @Sendable (_ redirect: URL?) -> [String: String] = { _ in [:] }
    ) {
        self.url = url
        self.headers = headers
        self.byteLimit = byteLimit
        self.cacheHeaders = cacheHeaders
    }
}
