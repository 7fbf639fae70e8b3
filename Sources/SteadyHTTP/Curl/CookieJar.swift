#if os(Linux)
import Foundation
import FoundationNetworking

/// A session's cookie settings and storage, for requests that do not go through URLSession.
///
/// FoundationNetworking's storage looks only at a cookie's domain, so the rest of RFC 6265 is applied here.
struct CookieJar: Sendable {
    private let storage: HTTPCookieStorage?
    private let sends: Bool
    private let accepts: Bool

    init(_ configuration: URLSessionConfiguration) {
        storage = configuration.httpCookieStorage
        sends = configuration.httpShouldSetCookies
        accepts = configuration.httpCookieAcceptPolicy != .never
    }

    /// The `Cookie` header for a URL: the app's own, and then the stored cookies that have other names.
    func header(for url: URL, given: String?) -> String? {
        let names = Set((given ?? "").split(separator: ";").map { String($0.drop { $0 == " " }.prefix { $0 != "=" }) })
        let stored = (sends ? storage?.cookies(for: url) ?? [] : [])
            .filter { $0.applies(to: url) && !names.contains($0.name) }
            .sorted { ($1.path.count, $0.name) < ($0.path.count, $1.name) }
            .map { "\($0.name)=\($0.value)" }
            .filter { !$0.utf8.contains(where: \.breaksField) }
        return stored.isEmpty ? given : ((given.map { [$0] } ?? []) + stored).joined(separator: "; ")
    }

    /// Takes the values of a response's `Set-Cookie` lines.
    func store(_ lines: [String], from url: URL) {
        guard accepts, !lines.isEmpty else { return }
        // The parser can trap on a name that is not ASCII, which no valid cookie has.
        let valid = lines.filter { line in
            line.utf8.split { $0.isOne(of: ";,") }.allSatisfy { part in
                part.prefix { !$0.isOne(of: "=") }.allSatisfy { $0 < 0x80 }
            }
        }
        let cookies = valid.flatMap { HTTPCookie.cookies(withResponseHeaderFields: ["Set-Cookie": $0], for: url) }
        storage?.setCookies(cookies.map(\.obeyingMaximumAge), for: url, mainDocumentURL: nil)
    }
}

extension HTTPCookie {
    fileprivate func applies(to url: URL) -> Bool {
        let folder = path.hasSuffix("/") ? path : path + "/"
        return (url.path(percentEncoded: true) + "/").hasPrefix(folder)
            && (!isSecure || url.scheme?.lowercased() == "https") && (expiresDate ?? .distantFuture) > Date()
    }

    /// FoundationNetworking ignores `Max-Age`, by which a server takes its cookie back at sign-out.
    fileprivate var obeyingMaximumAge: HTTPCookie {
        guard let seconds = (properties?[.maximumAge] as? String).flatMap({ Int($0) }) else { return self }
        let expiry = seconds > 0 ? min(Date(timeIntervalSinceNow: Double(seconds)), .distantFuture) : .distantPast
        return HTTPCookie(properties: [
            .name: name, .value: value, .domain: domain, .path: path, .expires: expiry, .secure: isSecure ? "TRUE" : "",
        ]) ?? self
    }
}
#endif
