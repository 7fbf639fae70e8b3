/// The entries in their order, with their committed heights, and what the open transaction has done to them.
///
/// `RowTable` never calls the app, so its loops over all rows can do without the run-time checks of isolation and of
/// exclusive access, which would take half their time.
final class RowTable {
    private struct State: OptionSet {
        var rawValue: UInt16
        static var listed: State { State(rawValue: 1) }
        static var anchors: State { State(rawValue: 2) }
        static var isItem: State { State(rawValue: 4) }
        static var startsSection: State { State(rawValue: 8) }
        // The flags below are cleared at the end of each transaction.
        static var inserted: State { State(rawValue: 16) }
        static var moved: State { State(rawValue: 32) }
        static var changed: State { State(rawValue: 64) }
        static var touched: State { State(rawValue: 128) }
        static var resized: State { State(rawValue: 256) }
    }

    @exclusivity(unchecked) private(set) var index: HeightIndex = HeightIndex()
    /// An index of the headers alone, in list order. Its heights are not used.
    private(set) var headers: HeightIndex = HeightIndex()
    /// An index of the entries of the body, other than headers, that span all columns. Its heights are not used.
    private(set) var dividers: HeightIndex = HeightIndex()
    /// An index of the entries that are not laid out as items, so that a search can skip a long run of empty sections.
    private(set) var nonItems: HeightIndex = HeightIndex()
    private(set) var roles: [(role: Role, slot: Slot)] = []
    @exclusivity(unchecked) private(set) var anchorCount: Int = 0
    @exclusivity(unchecked) private(set) var journal: Journal = Journal()
    @exclusivity(unchecked) private var states: [State] = []
    @exclusivity(unchecked) private var kinds: [UInt16] = []
    @exclusivity(unchecked) private var freeSlots: [Slot] = []
    /// The entries that stand for unloaded items away from the screen, each with the number of those items.
    @exclusivity(unchecked) private(set) var fillers: [Slot: Int] = [:]
    @exclusivity(unchecked) private var placeholders: Set<Slot> = []
    private var sectionIDs: [Slot: AnyHashable] = [:]
    /// Whether each kind of row spans all columns, indexed by kind.
    private let fullWidthKinds: [Bool]

    init(fullWidthKinds: [Bool]) {
        self.fullWidthKinds = fullWidthKinds
    }

    var slotCount: Int { states.count }
    var bodyStart: Int { roles.count(where: \.role.isAboveBody) }
    var bodyCount: Int { index.count - roles.count }

    func kind(of slot: Slot) -> Int { Int(kinds[slot]) }
    func isNew(_ slot: Slot) -> Bool { states[slot].contains(.inserted) }
    func hasNewContent(_ slot: Slot) -> Bool { states[slot].contains(.changed) }
    func anchors(_ slot: Slot) -> Bool { states[slot].contains(.anchors) }
    func isItem(_ slot: Slot) -> Bool { states[slot].contains(.isItem) }
    func isHeader(_ slot: Slot) -> Bool { states[slot].contains(.startsSection) }
    func isPlaceholder(_ slot: Slot) -> Bool { !placeholders.isEmpty && placeholders.contains(slot) }
    func isFiller(_ slot: Slot) -> Bool { !fillers.isEmpty && fillers[slot] != nil }
    func isFullWidth(kind: Int) -> Bool { fullWidthKinds[kind] }
    func isFullWidth(_ slot: Slot) -> Bool { !isItem(slot) || fullWidthKinds[kind(of: slot)] }
    func role(of slot: Slot) -> Role? { roles.first { $0.slot == slot }?.role }
    func slot(withRole role: Role) -> Slot? { roles.first { $0.role == role }?.slot }

    func isListed(_ slot: Slot) -> Bool { slot < states.count && states[slot].contains(.listed) }

    /// The entries that have been inserted since the journal had touched `mark` entries.
    func newSlots(since mark: Int) -> [Slot] { journal.touched[mark...].filter(isNew) }

    /// Whether the entry was committed, and has been neither removed nor moved since.
    func stays(_ slot: Slot) -> Bool {
        states[slot].intersection([.listed, .inserted, .moved]) == .listed
            && journal.resorting < (isItem(slot) ? .items : .all)
    }

    func bodyIndex(of slot: Slot) -> Int {
        index.place(of: slot).index - bodyStart
    }

    /// The slots of all items, headers and footers, from the top down, in O(n).
    func bodySlots() -> [Slot] {
        var slots: [Slot] = []
        slots.reserveCapacity(index.count)
        index.visitRows { slot, _ in slots.append(slot) }
        slots.removeLast(roles.count - bodyStart)
        slots.removeFirst(bodyStart)
        return slots
    }

    /// The header of the section that an entry is in. A header is in its own section.
    func header(of slot: Slot) -> Slot? {
        guard headers.count > 0, role(of: slot) == nil else { return nil }
        return headers.slot(at: index.count(of: headers, through: slot) - 1)
    }

    /// The first entry after a section, if there is any.
    func entry(afterSection header: Slot) -> Slot? {
        headers.neighbour(of: header, below: true) ?? index.slot(at: bodyStart + bodyCount)
    }

    /// A section's entries, with its header, or nil if there are so many that one pass over the list is cheaper.
    func entries(inSection header: Slot) -> [Slot]? {
        let end = entry(afterSection: header)
        guard !isBulk((end.map(bodyIndex) ?? bodyCount) - bodyIndex(of: header)) else { return nil }
        return Array(sequence(first: header) { self.index.neighbour(of: $0, below: true) }.prefix { $0 != end })
    }

    func sectionID(ofHeader slot: Slot) -> AnyHashable? { sectionIDs[slot] }

    /// The items above or below an entry, nearest first.
    func items(from slot: Slot, below: Bool) -> some Sequence<Slot> {
        sequence(first: slot) { self.item(beside: $0, below: below) }.dropFirst()
    }

    /// The nearest item or placeholder above or below an entry. If `slot` is nil, the first one in that direction.
    func item(beside slot: Slot?, below: Bool) -> Slot? {
        var next = index.slot(beside: slot, below: below)
        // A few steps are cheaper than a search.
        for _ in 0..<8 {
            guard let slot = next, !isItem(slot) else { return next }
            next = index.neighbour(of: slot, below: below)
        }
        return next.flatMap { isItem($0) ? $0 : index.neighbour(of: $0, below: below, outside: nonItems) }
    }

    /// The item nearest to an end. Only 16 entries are searched, so the result is nil if many empty sections come
    /// first.
    func firstItem(from end: ListEdge) -> Slot? {
        for rank in 0..<min(index.count, 16) {
            if let slot = index.slot(at: end == .top ? rank : index.count - 1 - rank), isItem(slot) { return slot }
        }
        return nil
    }

    func isHeaderOfEmptySection(_ slot: Slot) -> Bool {
        isHeader(slot) && index.neighbour(of: slot, below: true).map { isItem($0) || isFiller($0) } != true
    }

    /// Allocates a slot for an entry that the next edit places. If `traits` is nil, call `setTraits` before that edit.
    func allocate(_ traits: Traits?) -> Slot {
        let slot = freeSlots.popLast() ?? states.count
        if slot == states.count {
            states.append([])
            kinds.append(0)
        }
        mark(slot, .inserted)
        if let traits { setTraits(traits, of: slot) }
        return slot
    }

    /// The slot that `allocate` will return after `count` other allocations.
    func upcomingSlot(_ count: Int) -> Slot {
        count < freeSlots.count ? freeSlots[freeSlots.count - 1 - count] : states.count + count - freeSlots.count
    }

    /// Allocates `count` slots at once. They must be for items that the list may choose to keep still on screen, since
    /// new slots are marked as such whatever `traits` says.
    func allocate(_ count: Int, with traits: Traits) {
        let fresh = max(count - freeSlots.count, 0)
        journal.touched.reserveCapacity(count)
        for _ in fresh..<count { _ = allocate(traits) }
        journal.touched += states.count..<states.count + fresh
        states += repeatElement([.inserted, .touched, .isItem, .anchors], count: fresh)
        kinds += repeatElement(UInt16(truncatingIfNeeded: traits.kind), count: fresh)
        anchorCount += fresh
    }

    func setTraits(_ traits: Traits, of slot: Slot) {
        if isListed(slot), isItem(slot), fullWidthKinds[traits.kind] != isFullWidth(slot) {
            if isFullWidth(slot) { dividers.remove(slot) } else { addDivider(slot) }
        }
        kinds[slot] = UInt16(truncatingIfNeeded: traits.kind)
        if traits.startsSection { states[slot].insert(.startsSection) }
        if traits.isItem { states[slot].insert(.isItem) }
        if traits.isPlaceholder {
            placeholders.insert(slot)
        } else if !placeholders.isEmpty {
            placeholders.remove(slot)
        }
        if traits.fillerCount > 0 {
            fillers[slot] = Int(traits.fillerCount)
        } else if !fillers.isEmpty {
            fillers[slot] = nil
        }
        guard traits.anchors != anchors(slot) else { return }
        states[slot].formSymmetricDifference(.anchors)
        anchorCount += traits.anchors ? 1 : -1
    }

    func setSectionID(_ id: AnyHashable, ofHeader slot: Slot) {
        sectionIDs[slot] = id
    }

    /// Gives a role to an entry, which must be placed already. The role ends when the entry is removed.
    func assign(_ role: Role, to slot: Slot) {
        roles.append((role, slot))
        dividers.remove(slot)
    }

    /// Sets an entry's height in the index, and returns whether the height changed.
    @discardableResult
    func setHeight(_ height: Int, of slot: Slot) -> Bool {
        let old = index.setHeight(height, of: slot)
        if old != height { noteHeight(old, wasOf: slot) }
        return old != height
    }

    /// Gives new heights to many entries at once, in O(n). `height` must not read the index.
    func replaceHeights(isJournalled: Bool, _ height: (_ slot: Slot, _ old: Int) -> Int) {
        index.replaceHeights { slot, was in
            let now = height(slot, was)
            if isJournalled, now != was { noteHeight(was, wasOf: slot) }
            return now
        }
    }

    /// Applies `edit` and records it in the journal. A new entry gets its kind's height from `estimates`.
    func perform(_ edit: Edit, estimates: () -> [Int]) {
        for slot in edit.changed { mark(slot, .changed) }
        guard !edit.removed.isEmpty || !edit.placed.isEmpty else { return }
        let (start, estimates) = (bodyStart, estimates())
        let moving = edit.placed.compactMap { isListed($0.slot) ? $0.slot : nil }
        journal.touched.reserveCapacity(journal.touched.isEmpty ? moving.count + edit.removed.count : 0)
        for slot in moving { mark(slot, .moved) }
        for slot in edit.removed { setTraits(Traits(kind: kind(of: slot), anchors: false), of: slot) }
        let leaving = edit.removed + moving
        for slot in leaving {
            states[slot].remove(.listed)
            mark(slot, [])
        }
        roles.removeAll { !isListed($0.slot) }
        let arrivals = start == 0 ? edit.placed : edit.placed.map { ($0.index + start, $0.slot) }
        let isBulk = isBulk(edit.removed.count + edit.placed.count)
        let departures =
            isBulk
            ? rebuild(without: leaving.count, adding: arrivals, estimates) : replace(leaving, with: arrivals, estimates)
        for (_, slot) in edit.placed { states[slot].insert(.listed) }
        updateSubsets(removing: leaving, adding: edit.placed, isBulk: isBulk)
        journal.add(OrderChange(departures: departures, arrivals: arrivals))
        journal.resorting = max(journal.resorting, edit.resorting)
        if edit.isNamedMove { journal.hasNamedMove = true }
    }

    /// Applies a move that the host has made already. The move is not journalled, or the host would be told to repeat
    /// it.
    func adoptMove(of slot: Slot, to place: Int) {
        let height = index.remove(slot)
        index.insert(slot, height: height, at: place)
        guard dividers.contains(slot) else { return }
        dividers.remove(slot)
        addDivider(slot)
    }

    /// Returns what the transaction changed, and empties the journal. Pass the result's `dead` slots to `release` once
    /// the host has applied the changes.
    func closeJournal() -> RowChanges {
        var changes = RowChanges()
        let order = journal.order
        changes.order = order
        changes.movedCount = order.departures.count { isListed($0.slot) }
        changes.removed = changes.movedCount == 0 ? order.departures : order.departures.filter { !isListed($0.slot) }
        changes.inserted = changes.movedCount == 0 ? order.arrivals : order.arrivals.filter { isNew($0.slot) }
        for slot in journal.touched {
            if !isListed(slot) {
                changes.dead.append(slot)
            } else if !isNew(slot) {
                if hasNewContent(slot) { changes.changed.append(slot) }
                if states[slot].contains(.resized), case let height = index.height(of: slot),
                    height != journal.committedHeights[slot]
                {
                    changes.resized.append((slot, height))
                }
            }
            states[slot].formIntersection(isListed(slot) ? [.listed, .anchors, .isItem, .startsSection] : [])
        }
        journal = Journal()
        return changes
    }

    func release(_ dead: [Slot]) {
        freeSlots += dead
        if !sectionIDs.isEmpty { for slot in dead { sectionIDs[slot] = nil } }
    }

    /// The height with which to place an entry: its present height if it is being moved, or its kind's estimate if it
    /// is new.
    private func height(of slot: Slot, or estimates: [Int]) -> Int {
        index.contains(slot) ? index.height(of: slot) : estimates[kind(of: slot)]
    }

    /// Rebuilds the index in one pass, adding `placed` and dropping the entries that are no longer listed. Returns the
    /// old places of the dropped entries.
    private func rebuild(without leavingCount: Int, adding placed: [Place], _ estimates: [Int]) -> [Place] {
        var new = HeightIndex.Builder(count: index.count - leavingCount + placed.count, slotCount: slotCount)
        var departures: [Place] = []
        departures.reserveCapacity(leavingCount)
        var (next, place) = (0, 0)
        index.visitRows { slot, own in
            defer { place += 1 }
            guard isListed(slot) else { return departures.append((place, slot)) }
            while next < placed.count, placed[next].index == new.count {
                new.append(placed[next].slot, height: height(of: placed[next].slot, or: estimates))
                next += 1
            }
            new.append(slot, height: own)
        }
        for (_, slot) in placed[next...] { new.append(slot, height: height(of: slot, or: estimates)) }
        index = new.finish()
        return departures
    }

    private func replace(_ leaving: [Slot], with arrivals: [Place], _ estimates: [Int]) -> [Place] {
        let departures = leaving.map { (index: index.place(of: $0).index, slot: $0) }.sorted { $0.index < $1.index }
        let heights = arrivals.map { height(of: $0.slot, or: estimates) }
        for slot in leaving { index.remove(slot) }
        for ((place, slot), height) in zip(arrivals, heights) {
            index.insert(slot, height: height, at: place)
        }
        return departures
    }

    private func updateSubsets(removing leaving: [Slot], adding placed: [Place], isBulk: Bool) {
        guard !isBulk else {
            guard nonItems.count + dividers.count > 0 || placed.contains(where: { isFullWidth($0.slot) }) else {
                return
            }
            nonItems = index.subset { !isItem($0) }
            headers = nonItems.subset(where: isHeader)
            dividers = index.subset { isFullWidth($0) && !isHeader($0) && role(of: $0) == nil }
            return
        }
        for slot in leaving {
            if !isItem(slot) { nonItems.remove(slot) }
            if isHeader(slot) { headers.remove(slot) }
            if dividers.contains(slot) { dividers.remove(slot) }
        }
        for (_, slot) in placed where isFullWidth(slot) {
            if !isItem(slot) { nonItems.insert(slot, height: 0, at: index.count(of: nonItems, through: slot)) }
            if isHeader(slot) {
                headers.insert(slot, height: 0, at: index.count(of: headers, through: slot))
            } else {
                addDivider(slot)
            }
        }
    }

    private func addDivider(_ slot: Slot) {
        dividers.insert(slot, height: 0, at: index.count(of: dividers, through: slot))
    }

    /// Whether one pass over all entries is cheaper than `count` separate look-ups.
    func isBulk(_ count: Int) -> Bool {
        count > 16 + index.count / 8
    }

    private func noteHeight(_ old: Int, wasOf slot: Slot) {
        guard !isNew(slot), !states[slot].contains(.resized) else { return }
        journal.committedHeights[slot] = old
        mark(slot, .resized)
    }

    private func mark(_ slot: Slot, _ state: State) {
        if !states[slot].contains(.touched) { journal.touched.append(slot) }
        states[slot].formUnion([state, .touched])
    }
}
