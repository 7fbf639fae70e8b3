import Foundation

/// One request on its way: it follows redirects, and gathers the body up to the limit.
///
/// It is safe to share, because one transport has it at a time, and calls it serially.
final class Download: @unchecked Sendable {
    private enum Stage {
        case asking(Hop)
        /// A redirect's body is read only so that its connection can be used again.
        case skipping(to: URL, allowance: Int)
        case reading
        case failed(HTTPError)
    }

    private static let harmlessHeaders: Set<String> = ["accept", "accept-language", "user-agent"]
    private static let redirectBodyLimit: Int = 16_384

    let watchdog: Watchdog
    private let client: HTTPClient
    private let request: HTTPRequest
    private var receiver: any HTTPReceiver
    private var headers: [String: String]
    private var stage: Stage = .failed(.cancelled)
    private var sent: Double = 0
    private var redirects: [HTTPHead] = []
    /// Not in `stage`, so that the body grows in place.
    private var reply: HTTPReply?

    init(_ request: HTTPRequest, for receiver: any HTTPReceiver, client: HTTPClient) {
        self.request = request
        self.receiver = receiver
        self.client = client
        watchdog = Watchdog(stallLimit: client.stallLimit, timeLimit: client.timeLimit)
        headers = client.commonHeaders
        for (name, value) in request.headers { headers[name.lowercased()] = value }
        // A 304 is of use only to whoever holds the body.
        (headers["if-none-match"], headers["if-modified-since"]) = (nil, nil)
    }

    func start() {
        ask(redirect: nil)
    }

    /// Takes the head of the hop's final response. Returns whether its body is wanted.
    func receive(status: Int, fields: [HTTPHead.Field]) -> Bool {
        guard case .asking(let hop) = stage else { return false }
        watchdog.expectProgress()
        let head = HTTPHead(
            url: hop.url, status: status, fields: fields, sent: sent, received: Date().timeIntervalSince1970)
        if let location = head.location {
            guard redirects.count < HTTPClient.redirectLimit else { return refuse(.tooManyRedirects) }
            guard let target = hop.url.resolving(location: location) else { return refuse(.invalidRedirect) }
            redirects.append(head)
            stage = .skipping(to: target, allowance: Self.redirectBodyLimit)
            return head.statedLength ?? .max <= Self.redirectBodyLimit
        }
        guard (200..<300).contains(status) || (status == 304 && hop.isConditional) else {
            return refuse(.status(status))
        }
        let length = status == 304 ? 0 : head.statedLength ?? 0
        guard length <= request.byteLimit else { return refuse(.tooLarge) }
        reply = HTTPReply(redirects: redirects, head: head)
        reserve(length)
        stage = .reading
        return true
    }

    /// Takes the next part of the body, decompressed. Returns whether more is wanted.
    func receive(_ bytes: some Collection<UInt8>) -> Bool {
        switch stage {
        case .skipping(let target, let allowance):
            stage = .skipping(to: target, allowance: allowance - bytes.count)
            return bytes.count <= allowance
        case .reading:
            let count = (reply?.body.count ?? 0) + bytes.count
            guard count <= request.byteLimit else { return refuse(.tooLarge) }
            watchdog.note(byteCount: bytes.count)
            // Doubling would copy a large body, and hold it twice meanwhile. Room that is not used takes no memory.
            if count > max(reply?.body.capacity ?? 0, 2_000_000) { reserve(request.byteLimit) }
            reply?.body.append(contentsOf: bytes)
            return reply.map { receiver.inspect($0) } == true || refuse(.cancelled)
        case .asking, .failed:
            return false
        }
    }

    /// Ends the hop. `failure` is the transport's own account of what went wrong.
    func end(failure: String?) {
        watchdog.rest()
        if let verdict = watchdog.verdict { return receiver.finish(with: .failure(verdict)) }
        switch (stage, reply, failure) {
        case (.failed(let error), _, _): receiver.finish(with: .failure(error))
        case (.skipping(let target, _), _, _): ask(redirect: target)
        case (_, let reply?, nil): receiver.finish(with: .success(reply))
        case (_, .some, let reason?): receiver.finish(with: .failure(.cutOff(reason: reason)))
        case (_, nil, _): receiver.finish(with: .failure(.unreachable(reason: failure ?? "The reply is not HTTP.")))
        }
    }

    private func ask(redirect: URL?) {
        let url = redirect ?? request.url.absoluteURL
        // They stay away even if a later redirect leads back, since another origin then chose the URL.
        if url.origin != request.url.origin { headers = headers.filter { Self.harmlessHeaders.contains($0.key) } }
        do {
            let hop = try Hop(url: url, headers: headers.merging(request.cacheHeaders(redirect)) { _, own in own })
            (stage, sent) = (.asking(hop), Date().timeIntervalSince1970)
            client.transport(for: hop).send(hop, for: self)
        } catch {
            receiver.finish(with: .failure(error))
        }
    }

    /// The bound is for an app that has lifted the limit.
    private func reserve(_ count: Int) {
        reply?.body.reserveCapacity(min(count, 64_000_000))
    }

    private func refuse(_ error: HTTPError) -> Bool {
        (stage, reply) = (.failed(error), nil)
        return false
    }
}
