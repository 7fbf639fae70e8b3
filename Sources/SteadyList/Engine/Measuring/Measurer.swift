/// Knows the entries' heights: the measured ones, the estimates for the rest, and those measured ahead of time.
///
/// A height belongs to an entry at one width, which the layout states. A `width` of nil means the list's full width.
/// The measurer changes no row, so a height is only *known* until the layout *commits* it.
@MainActor
final class Measurer {
    weak var source: (any HeightSource)?
    private(set) var viewport: Viewport?
    /// Whether a visible view has overruled a measured height since the last transaction.
    private(set) var hasCorrections: Bool = false
    /// The listed entries that may have another height than they were last laid out with, or nil if there are many.
    private(set) var outdatedSlots: [Slot]? = []
    /// The kinds whose first entry the open transaction has measured, so that their estimates were guesses until then.
    private(set) var newKinds: [Int] = []

    private let rows: RowTable
    private var cache: HeightCache = HeightCache()
    private var estimates: [Estimate]
    private var aspectRatios: AspectRatioCache
    /// The kind of tile that has been measured most in this layout. An item's kind takes precedence over a placeholder's.
    private var typicalKind: (kind: Int, isPlaceholder: Bool)?
    /// The lengths of fillers, in pixels.
    private var fillers: [Slot: Int] = [:]
    /// The heights of spacers, in points.
    private var spacers: [Slot: Double] = [:]
    /// The entries that were measured ahead, whose committed heights may still be estimates.
    private var measuredAhead: [Slot] = []
    /// The entries whose heights were forgotten because a `Facts` value changed. They are measured only once they come
    /// near the screen.
    private var postponed: Set<Slot> = []

    /// How many heights that were measured ahead may wait to be committed.
    private static var measuredAheadLimit: Int { 2_400 }

    init(rows: RowTable, guesses: [Double]) {
        self.rows = rows
        estimates = guesses.map(Estimate.init)
        aspectRatios = AspectRatioCache(kindCount: guesses.count)
    }

    var hasHeightsMeasuredAhead: Bool { !measuredAhead.isEmpty }
    var hasPostponedEntries: Bool { !postponed.isEmpty }
    var spacerSlots: some Sequence<Slot> { spacers.keys }

    /// The entries that another thread is measuring. An entry leaves the set when the result would be out of date.
    var inFlight: Set<Slot> {
        get { cache.inFlight }
        set { cache.inFlight = newValue }
    }

    func use(_ new: Viewport) {
        if new.metrics != viewport?.metrics {
            cache.use(new.metrics)
            postponed = []
        }
        viewport = new
    }

    /// Drops the work under way, since a new layout gives entries other widths. If it does so `forMostEntries`, the
    /// estimates are distrusted too.
    func layoutDidChange(forMostEntries: Bool) {
        inFlight = []
        guard forMostEntries else { return }
        postponed = []
        typicalKind?.isPlaceholder = true
        for kind in estimates.indices { estimates[kind].doubt() }
    }

    // MARK: Heights

    func metrics(width: Int?) -> Metrics? {
        guard let viewport else { return nil }
        var metrics = viewport.metrics
        if cacheKey(width) > 0, let width { metrics.width = Double(width) / viewport.pixelsPerPoint }
        return metrics
    }

    func knownHeight(of slot: Slot, width: @autoclosure () -> Int?) -> Int? {
        cache.height(of: slot, tileWidth: cacheKey(width()))
            ?? spacers[slot].flatMap { viewport?.pixels(forHeight: $0) } ?? fillers[slot]
    }

    /// An entry's real height, which is measured now unless it is known.
    func height(of slot: Slot, width: Int?, isForScreen: Bool) -> Int {
        if let height = knownHeight(of: slot, width: width) { return height }
        guard let viewport, let source, let metrics = metrics(width: width) else { return rows.index.height(of: slot) }
        let points = source.measure(slot, with: metrics, isForScreen: isForScreen)
        if estimates[rows.kind(of: slot)].samples == 0 { newKinds.append(rows.kind(of: slot)) }
        return store(points, of: slot, width: width, in: viewport)
    }

    /// The estimated height of a kind of row, in points.
    func estimate(ofKind kind: Int) -> Double {
        estimates[kind].points
    }

    /// The estimated height of each kind of row, in pixels.
    func estimatedHeights() -> [Int] {
        estimates.map { max(viewport?.pixels(forHeight: $0.points) ?? Int($0.points), 1) }
    }

    /// A copy of the known heights, which a loop over all entries can read with no check of isolation.
    var knownHeights: KnownHeights {
        KnownHeights(cache: cache, spacers: spacers, fillers: fillers, fullWidth: viewport?.width ?? 0)
    }

    /// The height of a spacer, in points.
    func heightOfSpacer(_ slot: Slot) -> Double? {
        spacers[slot]
    }

    func setHeight(_ points: Double, ofSpacer slot: Slot) {
        spacers[slot] = points
    }

    func setLength(_ pixels: Int, ofFiller slot: Slot) {
        fillers[slot] = pixels
    }

    /// The estimated height of the commonest kind of tile, in pixels.
    var typicalHeight: Int {
        max(viewport?.pixels(forHeight: estimate(ofKind: typicalKind?.kind ?? 0)) ?? 1, 1)
    }

    // MARK: Aspect ratios

    var typicalAspectRatio: Double { meanAspectRatio(ofKind: typicalKind?.kind ?? 0) }

    func meanAspectRatio(ofKind kind: Int) -> Double { aspectRatios.mean(ofKind: kind).points }

    func estimatedAspectRatio(of slot: Slot) -> Double {
        aspectRatios.ratio(of: slot) ?? meanAspectRatio(ofKind: rows.kind(of: slot))
    }

    /// A tile's real aspect ratio, which is asked for now unless it is known.
    func aspectRatio(of slot: Slot) -> Double {
        if aspectRatios.ratio(of: slot) == nil, let viewport, let source {
            let kind = rows.kind(of: slot)
            if aspectRatios.mean(ofKind: kind).samples == 0 { newKinds.append(kind) }
            aspectRatios.store(
                source.aspectRatio(of: slot, with: viewport.metrics), for: slot, kind: kind, slotCount: rows.slotCount)
            noteKind(of: slot) { aspectRatios.mean(ofKind: $0).samples }
        }
        return estimatedAspectRatio(of: slot)
    }

    // MARK: Forgetting

    func forget(_ slot: Slot) {
        cache.forget(slot)
        aspectRatios.forget(slot)
        if rows.isListed(slot) { noteOutdated(slot) }
        if !spacers.isEmpty { spacers[slot] = nil }
        if !postponed.isEmpty { postponed.remove(slot) }
    }

    /// Marks forgotten heights as not urgent, because a `Facts` value such as the time changes often and seldom changes
    /// a height.
    func postpone(_ slots: [Slot]) {
        postponed.formUnion(slots)
    }

    func isPostponed(_ slot: Slot) -> Bool {
        !postponed.isEmpty && postponed.contains(slot)
    }

    /// Drops all that is known of removed entries, since their slots will be used again.
    func release(_ dead: [Slot]) {
        guard !dead.isEmpty else { return }
        cache.forget(dead)
        aspectRatios.forget(dead)
        if !fillers.isEmpty { for slot in dead { fillers[slot] = nil } }
        if !spacers.isEmpty { for slot in dead { spacers[slot] = nil } }
        if !postponed.isEmpty { postponed.subtract(dead) }
    }

    func forgetForOtherMetrics(_ slot: Slot) {
        cache.forget(slot, fromGeneration: 1)
    }

    /// Forgets a height that the row's visible view has proved wrong.
    func correct(_ slot: Slot) {
        cache.forget(slot)
        hasCorrections = true
        noteOutdated(slot)
    }

    /// Forgets the heights of a kind of row that was measured at the wrong width.
    func correct(kind: Int) {
        cache.forgetAll { rows.kind(of: $0) == kind }
        hasCorrections = true
        outdatedSlots = nil
    }

    // MARK: Measuring ahead

    /// Keeps a height that was measured ahead. The layout commits it when the entry comes near, or the list is at rest.
    func storeMeasuredAhead(_ points: Double, for slot: Slot, width: Int?) {
        guard let viewport else { return }
        store(points, of: slot, width: width, in: viewport)
        // The oldest entries are dropped, because a list that never rests has long since scrolled past them.
        if measuredAhead.count >= Self.measuredAheadLimit { measuredAhead.removeFirst(Self.measuredAheadLimit / 2) }
        measuredAhead.append(slot)
    }

    func takeSlotsMeasuredAhead() -> [Slot] {
        defer { measuredAhead = [] }
        return measuredAhead.filter(rows.isListed)
    }

    // MARK: Transactions

    func transactionWillBegin() {
        newKinds = []
    }

    func transactionDidEnd() {
        hasCorrections = false
        outdatedSlots = []
    }

    private func noteOutdated(_ slot: Slot) {
        if outdatedSlots?.count == 64 { outdatedSlots = nil } else { outdatedSlots?.append(slot) }
    }

    private func noteKind(of slot: Slot, samples: (_ kind: Int) -> Int) {
        guard !fillers.isEmpty, !rows.isFullWidth(slot) else { return }
        let (kind, isPlaceholder) = (rows.kind(of: slot), rows.isPlaceholder(slot))
        if let typical = typicalKind, !typical.isPlaceholder, isPlaceholder || samples(kind) < samples(typical.kind) {
            return
        }
        typicalKind = (kind, isPlaceholder)
    }

    private func cacheKey(_ width: Int?) -> Int {
        width.map { $0 == viewport?.width ? 0 : $0 } ?? 0
    }

    @discardableResult
    private func store(_ points: Double, of slot: Slot, width: Int?, in viewport: Viewport) -> Int {
        if !postponed.isEmpty { postponed.remove(slot) }
        estimates[rows.kind(of: slot)].learn(points)
        noteKind(of: slot) { estimates[$0].samples }
        let height = viewport.pixels(forHeight: points)
        cache.store(height, for: slot, tileWidth: cacheKey(width), slotCount: rows.slotCount)
        return height
    }
}

/// The heights that a `Measurer` knew at one moment.
struct KnownHeights {
    fileprivate let cache: HeightCache
    fileprivate let spacers: [Slot: Double]
    fileprivate let fillers: [Slot: Int]
    fileprivate let fullWidth: Int

    /// Whether an entry only takes up space, so that its length is set and never estimated from its kind.
    func isSpacer(_ slot: Slot) -> Bool {
        (!spacers.isEmpty && spacers[slot] != nil) || (!fillers.isEmpty && fillers[slot] != nil)
    }

    func height(of slot: Slot, width: Int?) -> Int? {
        cache.height(of: slot, tileWidth: width == fullWidth ? 0 : width ?? 0)
    }
}
