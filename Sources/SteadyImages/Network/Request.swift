import Foundation

/// One attempt to get a picture's bytes.
struct Request: Sendable {
    /// What comes back: perhaps a size, and then one of the others.
    enum Event: Sendable {
        case size(PictureSize, isStorable: Bool)
        case body(Body, Freshness)
        case unchanged(Freshness)
        case failure(PictureError)
    }

    let url: URL
    let headers: [String: String]
    /// That of the copy at hand, if there is one.
    let held: Freshness?
    let limits: Limits
    let defaultFreshness: Double

    @MainActor
    init(_ url: URL, holding held: Freshness?, settings: PictureLoader.Configuration) {
        self.url = url
        self.held = held
        headers = settings.headers(url)
        limits = settings.limits
        defaultFreshness = settings.defaultFreshness
    }

    /// What is held for the first URL (nil), or for one that a redirect leads to.
    func held(at redirect: URL?) -> Freshness? {
        held?.redirectedTo == redirect?.absoluteString ? held : nil
    }

    func cacheHeaders(at redirect: URL?) -> [String: String] {
        var headers: [String: String] = [:]
        headers["if-none-match"] = held(at: redirect)?.etag
        headers["if-modified-since"] = held(at: redirect)?.lastModified
        if held?.isDiscredited == true { headers["cache-control"] = "no-cache" }
        return headers
    }
}
