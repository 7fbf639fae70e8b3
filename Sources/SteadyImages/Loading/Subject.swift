import Foundation

/// A picture that someone wants: who does, the version at hand, and the one job that serves them all.
@MainActor
final class Subject {
    let key: String
    let loader: PictureLoader
    /// Held here too, since the memory cache may drop it, or may not be allowed to keep it.
    private(set) var current: Version?
    /// Whether its job is looking in the cache file, and may need a download next.
    var isLookingUp: Bool = false
    private var interests: [Interest.Terms] = []
    private var job: Task<Void, Never>?

    init(key: String, loader: PictureLoader) {
        self.key = key
        self.loader = loader
        current = loader.memory[key]
    }

    var isBusy: Bool { job != nil }
    var rank: Rank? { interests.map(\.rank).min() }
    var width: Int { interests.map(\.width).max() ?? 1 }
    /// The newest, whose signature is the least likely to have expired.
    var url: URL? { interests.last?.url }
    var needsCheck: Bool { interests.contains(where: \.needsCheck) }

    var visibleWidth: Int? {
        interests.filter { $0.rank < .ahead(distance: 0) }.map(\.width).max()
    }

    func add(_ terms: Interest.Terms) {
        interests.append(terms)
        if let current, current.freshness.mayShow() {
            terms.needsCheck = !current.freshness.isFresh()
            terms.isWaiting = terms.needsCheck || !current.picture.serves(width: terms.width)
        }
        loader.disk.noteUse(of: key)
        startIfNeeded()
        loader.setNeedsReview()
    }

    func remove(_ terms: Interest.Terms) {
        interests.removeAll { $0 === terms }
        loader.setNeedsReview()
    }

    func noteGrowth(of terms: Interest.Terms) {
        guard current?.picture.serves(width: terms.width) == false else { return }
        terms.isWaiting = true
        startIfNeeded()
    }

    func cancel() {
        job?.cancel()
        job = nil
    }

    /// Asks the server again for everyone, even those whom it has failed.
    func refresh() {
        if let old = current?.freshness { current?.freshness = old.discredited }
        for terms in interests { (terms.isWaiting, terms.needsCheck) = (true, true) }
        restart()
    }

    /// What was on its way may belong to an account that has signed out, so it is asked for again.
    func forget() {
        current = nil
        restart()
    }

    /// Takes a version as the current one, and shows it unless it needs a word from the server first.
    func adopt(_ version: Version, isConfirmed: Bool) {
        current = version
        loader.memory[key] = version.freshness.isStorable ? version : nil
        if isConfirmed || version.freshness.isFresh() {
            for terms in interests { terms.needsCheck = false }
        }
        let audience = interests.filter { !$0.needsCheck || version.freshness.mayShow() }
        for terms in audience { terms.isWaiting = terms.needsCheck || !version.picture.serves(width: terms.width) }
        loader.sizes.set(version.picture.size, for: key)
        for terms in audience { terms.deliver(.success(version.picture)) }
    }

    /// A picture at hand stays where the server allows that. Nobody waits after this, so nothing retries by itself.
    func fail(with error: PictureError) {
        let isGone = error.withdrawsPicture
        if isGone, current != nil {
            current = nil
            loader.memory[key] = nil
            loader.disk.remove(key)
        }
        let mayStay = current?.freshness.mayShow() ?? false
        let refused = interests.filter { isGone || (!mayStay && $0.needsCheck) }
        for terms in interests { terms.isWaiting = false }
        for terms in refused { terms.deliver(.failure(error)) }
    }

    /// Gives up the job, and queues a new one.
    func restart() {
        cancel()
        startIfNeeded()
        loader.setNeedsReview()
    }

    private func startIfNeeded() {
        guard job == nil, interests.contains(where: \.isWaiting) else { return }
        job = Task {
            await Job(subject: self).run()
            guard !Task.isCancelled else { return }
            job = nil
            // A wider view may have come meanwhile.
            startIfNeeded()
        }
    }
}
