import Foundation

/// Measures rows before the reader gets to them: off the main thread where a kind allows, and else in short slices.
///
/// Results go into the height cache, where scrolling finds them. They reach the host in one transaction of their own
/// only once the list is at rest. With no work left there is no task, so a list at rest uses no CPU.
@MainActor
final class AheadMeasurer {
    /// How a row is to be measured.
    enum Work {
        case done(height: Double)
        case elsewhere(@Sendable () -> Double)
    }

    /// Rows on each side of the screen.
    static var budget: Int { 300 }
    static var slice: TimeInterval { 0.002 }
    private static var rest: TimeInterval { 0.15 }
    private static var rowsPerFlight: Int { 16 }

    /// Whether the list is showing, and wants this done.
    var isWanted: () -> Bool = { false }
    /// The rows that are left alone while the reader scrolls.
    var waitsForRest: (Slot) -> Bool = { _ in false }
    var prepare: (Slot, Metrics) -> Work? = { _, _ in nil }
    /// Replaces a height that is impossible.
    var validate: (Double, Slot) -> Double = { height, _ in height }
    var didFinish: () -> Void = {}

    private let engine: Engine
    private var loop: Task<Void, Never>?
    private var flight: Task<[Double], Never>?
    private var scrolled: Bool = false
    private var lastScroll: Date?

    init(engine: Engine) {
        self.engine = engine
    }

    deinit {
        loop?.cancel()
        flight?.cancel()
    }

    var isRunning: Bool { loop != nil }

    /// Call after each commit.
    func resume(afterScrolling: Bool) {
        if afterScrolling { (scrolled, lastScroll) = (true, Date()) }
        if engine.cache.awaited.isEmpty { flight?.cancel() }
        guard loop == nil, isWanted() else { return }
        // The task holds the measurer only between its waits, so that a list can be freed at any time.
        loop = Task { [weak self] in
            while await Self.pause(milliseconds: 4), let step = self?.startSlice() {
                if let flight = step.flight {
                    let heights = await flight.value
                    self?.land(heights, for: step.slots)
                } else if step.slots.isEmpty {
                    guard await Self.pause(milliseconds: 40), self?.finishIfAtRest() == false else { break }
                }
            }
            self?.loop = nil
        }
    }

    private static func pause(milliseconds: UInt64) async -> Bool {
        (try? await Task.sleep(nanoseconds: milliseconds * 1_000_000)) != nil
    }

    /// Returns the rows that it took up, and the task for those that are measured elsewhere.
    private func startSlice() -> (slots: [Slot], flight: Task<[Double], Never>?)? {
        guard isWanted(), let metrics = engine.viewport?.metrics else { return nil }
        let start = Date()
        var measured: [Slot] = []
        var jobs: [(slot: Slot, measure: @Sendable () -> Double)] = []
        let isAtRest = lastScroll.map { abs(start.timeIntervalSince($0)) >= Self.rest } ?? true
        let slots = engine.unmeasuredSlots(within: Self.budget, limit: Self.rowsPerFlight) {
            isAtRest || !waitsForRest($0)
        }
        for slot in slots {
            switch prepare(slot, metrics) {
            case .elsewhere(let measure): jobs.append((slot, measure))
            case .done(let height):
                engine.adoptEarly(height, for: slot)
                measured.append(slot)
            case nil: break
            }
            if abs(Date().timeIntervalSince(start)) >= Self.slice { break }
        }
        guard !jobs.isEmpty else { return (measured, nil) }
        engine.cache.awaited = Set(jobs.map(\.slot))
        flight = Task.detached(priority: .utility) { [measures = jobs.map(\.measure)] in
            var heights: [Double] = []
            for measure in measures where !Task.isCancelled { heights.append(measure()) }
            return heights
        }
        return (jobs.map(\.slot), flight)
    }

    private func land(_ heights: [Double], for slots: [Slot]) {
        // New content or metrics have taken a row out of `awaited`, so a late result is dropped.
        for (slot, height) in zip(slots, heights) where engine.cache.awaited.contains(slot) {
            engine.adoptEarly(validate(height, slot), for: slot)
        }
        engine.cache.awaited = []
        flight = nil
    }

    private func finishIfAtRest() -> Bool {
        defer { scrolled = false }
        guard !scrolled, engine.unmeasuredSlots(within: Self.budget, limit: 1).isEmpty else { return false }
        didFinish()
        return true
    }
}
