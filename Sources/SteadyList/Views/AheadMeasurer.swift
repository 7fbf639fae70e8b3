import Foundation

/// What measuring ahead needs from the list.
@MainActor
protocol AheadSource: AnyObject {
    /// Whether rows should be measured ahead now. This is false while the list is not showing.
    var wantsMeasuringAhead: Bool { get }
    /// Whether no kind of row may be measured ahead until scrolling has stopped.
    var measuresOnlyAtRest: Bool { get }

    /// The nearest rows with no height yet. Unless `isAtRest`, rows that would delay a scroll frame are left out.
    func unmeasuredSlots(limit: Int, isAtRest: Bool) -> [Slot]
    func work(for slot: Slot) -> AheadMeasurer.Work?
    /// Returns `height`, or a usable substitute if `height` is negative, too large or not finite.
    func validate(_ height: Double, of slot: Slot) -> Double
    /// Runs `body`, and defers any updates that the app's closures make meanwhile. Otherwise a height could be stored
    /// for a row that has gone.
    func deferringUpdates(_ body: () -> Void)
    func didMeasureAhead()
}

/// Measures rows before the user reaches them: off the main thread if their kind allows, and otherwise in short slices
/// of time.
///
/// Results go into the height cache, where scrolling finds them. They reach the host in one transaction of their own,
/// only once the list is at rest. With no work left there is no task, so a list at rest uses no CPU.
@MainActor
final class AheadMeasurer {
    /// A row's measurement: either finished on the main thread, or a closure to run on another thread.
    enum Work {
        case done(height: Double)
        case elsewhere(@Sendable () -> Double)
    }

    /// How many rows to measure ahead on each side of the screen.
    static var budget: Int { 300 }
    /// How long one slice of work may keep the main thread busy, in seconds.
    static var slice: TimeInterval { 0.002 }
    /// How many seconds after the last scroll the list counts as being at rest.
    private static var restDelay: TimeInterval { 0.15 }
    private static var rowsPerSlice: Int { 16 }

    weak var source: (any AheadSource)?

    private let heights: EntryHeights
    private var loop: Task<Void, Never>?
    private var backgroundTask: Task<[Double], Never>?
    private var scrolled: Bool = false
    private var lastScroll: Date?

    init(heights: EntryHeights) {
        self.heights = heights
    }

    deinit {
        loop?.cancel()
        backgroundTask?.cancel()
    }

    var isRunning: Bool { loop != nil }

    /// Resumes if the commit that has just run may have left work. Starting a task only to find none would wake other
    /// threads for each token of a streaming reply.
    func noteCommit(afterScrolling: Bool) {
        if afterScrolling {
            scrolled = true
            lastScroll = Date()
        } else if loop == nil, let source, source.wantsMeasuringAhead, !heights.hasMeasuredAhead,
            source.unmeasuredSlots(limit: 1, isAtRest: true).isEmpty
        {
            return
        }
        resume()
    }

    /// Starts measuring ahead if that is wanted and not under way.
    func resume() {
        if heights.inFlight.isEmpty { backgroundTask?.cancel() }
        guard loop == nil, source?.wantsMeasuringAhead == true else { return }
        // The task holds the measurer only between its waits, so that a list can be freed at any time.
        loop = Task { [weak self] in
            while await Self.pause(milliseconds: 4), let step = self?.startSlice() {
                if let backgroundTask = step.backgroundTask {
                    let heights = await backgroundTask.value
                    self?.store(heights, for: step.slots)
                } else if step.slots.isEmpty {
                    guard await Self.pause(milliseconds: 40) else { break }
                    while let wait = self?.millisecondsWithoutWork, await Self.pause(milliseconds: wait) {}
                    guard self?.finishIfAtRest() == false else { break }
                }
            }
            self?.loop = nil
        }
    }

    /// How long the list must still rest before any row may be measured ahead, or nil if there is no such wait. The
    /// measuring task sleeps for this long, since waking up to look for work would add a tenth to the cost of
    /// scrolling.
    private var millisecondsWithoutWork: UInt64? {
        guard let lastScroll, source?.measuresOnlyAtRest == true else { return nil }
        let left = Self.restDelay - abs(Date().timeIntervalSince(lastScroll))
        return left > 0 ? UInt64(left * 1000) + 1 : nil
    }

    private static func pause(milliseconds: UInt64) async -> Bool {
        (try? await Task.sleep(nanoseconds: milliseconds * 1_000_000)) != nil
    }

    /// Does one slice of work. Returns the rows that it handed to a background task, with that task, or else the rows
    /// that it measured itself.
    private func startSlice() -> (slots: [Slot], backgroundTask: Task<[Double], Never>?)? {
        guard let source, source.wantsMeasuringAhead else { return nil }
        let start = Date()
        var measured: [Slot] = []
        var jobs: [(slot: Slot, measure: @Sendable () -> Double)] = []
        let isAtRest = lastScroll.map { abs(start.timeIntervalSince($0)) >= Self.restDelay } ?? true
        source.deferringUpdates {
            for slot in source.unmeasuredSlots(limit: Self.rowsPerSlice, isAtRest: isAtRest) {
                switch source.work(for: slot) {
                case .elsewhere(let measure): jobs.append((slot, measure))
                case .done(let height):
                    heights.storeMeasuredAhead(height, for: slot)
                    measured.append(slot)
                case nil: break
                }
                if abs(Date().timeIntervalSince(start)) >= Self.slice { break }
            }
            // `inFlight` is set before the deferred updates run, so that an update can remove the rows that it changes.
            heights.inFlight = Set(jobs.map(\.slot))
        }
        guard !jobs.isEmpty else { return (measured, nil) }
        backgroundTask = Task.detached(priority: .utility) { [measures = jobs.map(\.measure)] in
            var heights: [Double] = []
            for measure in measures where !Task.isCancelled { heights.append(measure()) }
            return heights
        }
        return (jobs.map(\.slot), backgroundTask)
    }

    private func store(_ results: [Double], for slots: [Slot]) {
        // A row whose content or metrics changed meanwhile has left `inFlight`, so its outdated result is dropped.
        for (slot, height) in zip(slots, results) where heights.inFlight.contains(slot) {
            if let source { heights.storeMeasuredAhead(source.validate(height, of: slot), for: slot) }
        }
        heights.inFlight = []
        backgroundTask = nil
    }

    private func finishIfAtRest() -> Bool {
        defer { scrolled = false }
        guard !scrolled, source?.unmeasuredSlots(limit: 1, isAtRest: true).isEmpty != false else { return false }
        source?.didMeasureAhead()
        return true
    }
}
