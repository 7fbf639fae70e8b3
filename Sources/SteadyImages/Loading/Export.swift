import Foundation

/// Gets a picture's file for the app. It stands beside the jobs of views, which hold pixels and not bytes.
@MainActor
final class Export {
    let key: String
    private let url: URL
    private let loader: PictureLoader
    private let order: Rank
    private var attempt: Task<Result<Body, PictureError>?, Never>?

    init(_ url: URL, loader: PictureLoader) {
        self.url = url
        self.loader = loader
        key = loader.key(for: url)
        order = loader.nextVisibleRank()
    }

    func body() async throws -> Body {
        while true {
            try Task.checkCancellation()
            if let result = await tryOnce() { return try result.get() }
        }
    }

    /// Nil if it was cancelled or restarted. Inlined into the loop above, it crashes the optimiser of Swift 6.3.
    @inline(never)
    private func tryOnce() async -> Result<Body, PictureError>? {
        let task = Task { await find() }
        attempt = task
        let result = await withTaskCancellationHandler {
            await task.value
        } onCancel: { [loader] in
            task.cancel()
            // So that it leaves the queue without waiting for its turn.
            Task { @MainActor in loader.setNeedsReview() }
        }
        return task.isCancelled ? nil : result
    }

    /// What is on its way may belong to an account that has signed out, so it is asked for again.
    func restart() {
        attempt?.cancel()
    }

    private func rank() -> Rank? {
        attempt?.isCancelled == false ? order : nil
    }

    /// Returns nil, and changes nothing, once it is cancelled.
    private func find() async -> Result<Body, PictureError>? {
        let stored = await loader.disk.body(for: key)
        if let stored, stored.freshness.isFresh() {
            loader.disk.noteUse(of: key)
            return .success(stored.body)
        }
        return await loader.downloads.pass(rank: rank) { await download(holding: stored) }
    }

    private func download(holding stored: (body: Body, freshness: Freshness)?) async -> Result<Body, PictureError>? {
        let request = Request(url, holding: stored?.freshness, settings: loader.configuration)
        for await event in loader.downloader.events(of: request) where !Task.isCancelled {
            switch event {
            case .size:
                continue
            case .unchanged(let freshness):
                guard let body = stored?.body else { continue }
                loader.disk.confirm(freshness, checksum: body.checksum, from: url, for: key)
                updateMemory(to: body, freshness: freshness)
                return .success(body)
            case .body(let body, let freshness):
                return await accept(body, freshness: freshness)
            case .failure(let error) where error.withdrawsPicture:
                loader.discard(key)
                return .failure(error)
            case .failure(let error):
                return stored.flatMap { $0.freshness.mayShow() ? .success($0.body) : nil } ?? .failure(error)
            }
        }
        return nil
    }

    /// A small decode proves that the bytes are a picture, and not a page that asks to sign in.
    private func accept(_ body: Body, freshness: Freshness) async -> Result<Body, PictureError>? {
        let limits = loader.configuration.limits
        let size = await loader.decodes.pass(rank: rank) {
            await DispatchQueue.global(qos: .userInitiated).run {
                Result { () throws(PictureError) in try DecodedPicture(decoding: body, width: 1, limits: limits).size }
            }
        }
        guard !Task.isCancelled, let size else { return nil }
        return size.map { size in
            loader.disk.keep(body, size: size, freshness: freshness, from: url, for: key)
            updateMemory(to: body, freshness: freshness)
            return body
        }
    }

    /// So that no view goes by an older word of the server's than the file has.
    private func updateMemory(to body: Body, freshness: Freshness) {
        guard var version = loader.memory[key] else { return }
        version.freshness = freshness
        loader.memory[key] = version.checksum == body.checksum && freshness.isStorable ? version : nil
    }
}
