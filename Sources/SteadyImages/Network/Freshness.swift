import Foundation

/// How long a response may be reused, and how to ask whether it has changed, by RFC 9111 for a private cache.
///
/// Times are seconds since 1970.
struct Freshness: Equatable, Sendable {
    var cacheControl: String?
    var expires: String?
    var etag: String?
    var lastModified: String?
    /// Where redirects led, if there were any. The validators mean nothing at another URL.
    var redirectedTo: String?
    var received: Double = 0
    var freshUntil: Double = 0

    private static let restrictions: [String] = ["no-cache", "no-store", "must-revalidate"]
    /// A directive of our own, which says that `cacheControl` includes the rules of the redirects.
    private static let redirectMark: String = "with-redirects"

    static var now: Double { Date().timeIntervalSince1970 }

    var isStorable: Bool { directive("no-store") == nil }

    /// The app asked for a refresh, which caches along the way must not answer either.
    var isDiscredited: Bool { received == 0 }

    /// Keeps the server's rules for showing the picture, but nothing that could spare a download.
    var discredited: Freshness { Freshness(cacheControl: cacheControl) }

    func isFresh(at time: Double = now) -> Bool {
        // A clock that is set back must not keep a picture fresh.
        received <= time && time < freshUntil
    }

    /// Whether the picture may be shown without a word from the server.
    func mayShow(at time: Double = now) -> Bool {
        isFresh(at: time) || Self.restrictions.allSatisfy { directive($0) == nil }
    }

    /// Takes in the headers of a response. What a 304 leaves out stays as it was.
    ///
    /// - Parameter defaultLifetime: Nil for a status, such as 302, that may be reused only if its server says for how long.
    mutating func update(header: (String) -> String?, sent: Double, received: Double, defaultLifetime: Double?) {
        cacheControl = header("Cache-Control") ?? cacheControl
        expires = header("Expires") ?? expires
        etag = header("ETag") ?? etag
        lastModified = header("Last-Modified") ?? lastModified
        // The request's headers are not stored, so only the server can say whether another account may see this.
        if Self.list(header("Vary")).contains(where: ["*", "authorization", "cookie"].contains) { add("no-cache") }
        let date = header("Date").flatMap(Self.time) ?? received
        let claimedAge = Self.list(header("Age")).first.flatMap(Self.seconds) ?? 0
        let age = max(received - date, claimedAge + received - sent, 0)
        self.received = received
        let lifetime = lifetime(from: date) ?? defaultLifetime
        if lifetime == nil { add("no-cache") }
        freshUntil = received + (lifetime ?? 0) - age
    }

    /// A picture is kept under the URL that was asked for, so every rule of a redirect that led to it binds it too.
    mutating func limit(by redirect: Freshness) {
        freshUntil = min(freshUntil, redirect.freshUntil)
        for name in Self.restrictions where redirect.directive(name) != nil { add(name) }
        add(Self.redirectMark)
    }

    /// An earlier release stored a picture without the rules of its redirects, which may have been the strictest.
    mutating func distrustUnmarkedRedirect() {
        guard redirectedTo != nil, directive(Self.redirectMark) == nil else { return }
        add("no-cache")
        freshUntil = min(freshUntil, received)
    }

    private mutating func add(_ name: String) {
        if directive(name) == nil { cacheControl = cacheControl.map { "\($0), \(name)" } ?? name }
    }

    /// A value that cannot be read counts as expired.
    private func lifetime(from date: Double) -> Double? {
        if directive("no-cache") != nil || !isStorable { return 0 }
        if let maxAge = directive("max-age") { return Self.seconds(maxAge) ?? 0 }
        return expires.map { (Self.time($0) ?? date) - date }
    }

    /// The argument of a directive, which is empty for one that has none.
    private func directive(_ name: String) -> String? {
        Self.list(cacheControl).first { $0 == name || $0.hasPrefix("\(name)=") }
            .map { String($0.dropFirst(name.count + 1)) }
    }

    private static func list(_ field: String?) -> [String] {
        (field ?? "").lowercased().split(separator: ",").map { String($0.filter { !$0.isWhitespace && $0 != "\"" }) }
    }

    private static func seconds(_ text: String) -> Double? {
        text.allSatisfy { $0.isASCII && $0.isNumber } ? Double(text).map { min($0, 2_147_483_648) } : nil
    }

    private static func time(_ text: String) -> Double? {
        dateFormatters.lazy.compactMap { $0.date(from: text) }.first?.timeIntervalSince1970
    }

    /// The preferred form of a date, and the two obsolete ones that a recipient must accept.
    private static let dateFormatters: [DateFormatter] = [
        "EEE, dd MMM yyyy HH:mm:ss 'GMT'", "EEEE, dd-MMM-yy HH:mm:ss 'GMT'", "EEE MMM d HH:mm:ss yyyy",
    ].map { format in
        let formatter = DateFormatter()
        formatter.locale = Locale(identifier: "en_US_POSIX")
        formatter.timeZone = TimeZone(secondsFromGMT: 0)
        formatter.dateFormat = format
        return formatter
    }
}
