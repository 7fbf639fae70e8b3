import Foundation
import SteadyList

/// Downloads, sizes, decodes and caches pictures for the views that show them.
@MainActor
public final class PictureLoader {
    /// The loader that views use unless they are given another. Replace it before the first row is made.
    public static var shared: PictureLoader = PictureLoader()

    let configuration: Configuration
    let memory: MemoryCache
    let disk: DiskCache
    let sizes: SizeStore
    let downloader: Downloader
    let downloads: Gate
    /// Two keep up with a scroll, and leave the main thread a core.
    let decodes: Gate = Gate(limit: 2)
    /// How many decodes have been started.
    package internal(set) var decodeCount: Int = 0
    /// The calls of `data(for:)` that are under way.
    var exports: [Export] = []

    private var subjects: [String: Subject] = [:]
    private var arrivals: Int = 0
    private var lastVisibleWidth: Int = 512
    private var isReviewDue: Bool = false

    /// A loader with the default settings.
    public convenience init() {
        // Not a default argument, which in Swift 5 mode cannot call into the main actor.
        self.init(Configuration())
    }

    /// A loader with caches of its own. It reads the cache file when the first row is measured.
    public init(_ configuration: Configuration) {
        self.configuration = configuration
        memory = MemoryCache(budget: configuration.memoryBudget)
        disk = DiskCache(file: configuration.cacheFile, budget: configuration.diskBudget) {
            [report = configuration.onCacheError] error in
            Task { @MainActor in report(error) }
        }
        sizes = SizeStore(disk: disk)
        downloader = Downloader(configuration.session, connections: configuration.maximumDownloads)
        downloads = Gate(limit: configuration.maximumDownloads)
        downloads.expected = { [weak self] in self?.subjects.values.filter(\.isLookingUp).compactMap(\.rank).min() }
    }

    /// The shape of a picture, for a row's height function. The row is measured again when it changes.
    ///
    /// It starts no download. Give it the same `size` and `sizing` as the row's view.
    public func shape<Item>(
        of url: URL?, size declared: PictureSize? = nil, sizing: PictureSizing = PictureSizing(),
        in context: RowContext<Item>
    ) -> PictureShape {
        guard let url else { return .empty }
        if let declared, declared.isValid { return PictureShape(size: declared, sizing: sizing) }
        if sizing.keepsShapeOnScreen {
            return PictureShape(size: sizes.sizeAsSeen(for: key(for: url), in: context), sizing: sizing, isKept: true)
        }
        return PictureShape(size: sizes.size(for: key(for: url), in: context), sizing: sizing)
    }

    /// A closure for a list's `onApproach`, which loads the pictures ahead and drops those that are no longer.
    ///
    ///     list.onApproach = PictureLoader.shared.prefetcher(\.imageURL)
    public func prefetcher<Item>(_ url: @escaping (Item) -> URL?) -> ([Item]) -> Void {
        var wanted: [URL: Interest] = [:]
        return { [self] items in
            // Rows ahead have no views, so their pictures are taken to be as wide as those on the screen.
            lastVisibleWidth = subjects.values.compactMap(\.visibleWidth).max() ?? lastVisibleWidth
            var next: [URL: Interest] = [:]
            for (distance, url) in items.compactMap(url).enumerated() where next[url] == nil {
                let rank = Rank.ahead(distance: distance)
                next[url] = wanted[url] ?? interest(.init(url: url, rank: rank, width: lastVisibleWidth) { _ in })
                next[url]?.terms.rank = rank
            }
            wanted = next
        }
    }

    /// Downloads a picture again, however fresh it is: now if a view wants it, or else when one next does.
    public func refresh(_ url: URL) {
        let key = key(for: url)
        if var version = memory[key] {
            version.freshness = version.freshness.discredited
            memory[key] = version
        }
        disk.discredit(key)
        subjects[key]?.refresh()
        for export in exports where export.key == key { export.restart() }
    }

    /// Takes a picture out of the caches. A view keeps what it is showing, and a row keeps its shape.
    public func remove(_ url: URL) {
        let key = key(for: url)
        discard(key)
        for export in exports where export.key == key { export.restart() }
    }

    /// Empties the caches, as at sign-out. Downloads that are under way start again, with the headers of that moment.
    ///
    /// The file is emptied in the background. ``confirmRemovals()`` says whether that worked.
    public func removeAll() {
        memory.removeAll()
        disk.remove(nil)
        for subject in subjects.values { subject.forget() }
        for export in exports { export.restart() }
    }

    /// Returns once all that has been removed or refreshed so far has left the cache file.
    ///
    /// - Throws: An error with the cause ``PictureError/Cause/cache`` if the file can be neither changed nor deleted.
    ///   This loader then shows nothing from it, but another launch would. Each call tries again.
    public func confirmRemovals() async throws(PictureError) {
        if let error = await disk.retryRemovals() { throw error }
    }

    /// A picture's file as its server sent it, for saving or sharing.
    ///
    /// It comes from the cache file or the server by the same rules as for a view, except that a stale copy is
    /// returned only if the server cannot be asked.
    /// - Throws: A ``PictureError``, also for bytes that are not a picture, or `CancellationError`.
    public func data(for url: URL) async throws -> Data {
        let export = Export(url, loader: self)
        exports.append(export)
        defer { exports.removeAll { $0 === export } }
        return Data(try await export.body().bytes)
    }

    /// Returns once all that has been stored or removed so far has reached the cache file.
    public func flush() async {
        await disk.flush()
    }

    /// Whether nothing is being read, downloaded or decoded for anyone.
    package var isIdle: Bool { !isReviewDue && !subjects.values.contains(where: \.isBusy) }

    func key(for url: URL) -> String {
        // Such a URL is the whole picture, which a key would keep in memory, and an app's key might leave out.
        url.isData ? "data:\(url.absoluteString.hashValue)" : configuration.cacheKey(url)
    }

    /// Drops every copy of a picture but those that views are showing.
    func discard(_ key: String) {
        memory[key] = nil
        disk.remove(key)
        subjects[key]?.forget()
    }

    /// A picture that may be shown at once.
    func pictureAtHand(for key: String) -> DecodedPicture? {
        (memory[key] ?? subjects[key]?.current).flatMap { $0.freshness.mayShow() ? $0.picture : nil }
    }

    func nextVisibleRank() -> Rank {
        arrivals += 1
        return .visible(order: arrivals)
    }

    func interest(_ terms: Interest.Terms) -> Interest {
        let key = key(for: terms.url)
        let subject = subjects[key] ?? Subject(key: key, loader: self)
        subjects[key] = subject
        return Interest(terms, in: subject)
    }

    /// Cancels what nobody wants, but not at once: within a frame a picture may pass from a prefetcher to a view.
    func setNeedsReview() {
        guard !isReviewDue else { return }
        isReviewDue = true
        Task {
            isReviewDue = false
            for subject in subjects.values where subject.rank == nil {
                subject.cancel()
                subjects[subject.key] = nil
            }
            decodes.advance()
            downloads.advance()
        }
    }
}
