/// Which rows of one list have read which facts, and which must be looked at again for that or for their views.
@MainActor
final class Dependencies {
    struct Fact: Hashable {
        var topic: ObjectIdentifier
        var key: AnyHashable
    }

    let seen: SeenFacts = SeenFacts()
    var onChange: () -> Void = {}
    private var readers: [Fact: Set<Slot>] = [:]
    private var facts: [Slot: [Fact]] = [:]
    private var changed: Set<Slot> = []
    private var resized: Set<Slot> = []
    private var recorded: Set<Slot> = []

    var hasChanges: Bool { !changed.isEmpty || !resized.isEmpty || !recorded.isEmpty }

    func noteResize(of slot: Slot) {
        resized.insert(slot)
        onChange()
    }

    func takeResized() -> Set<Slot> {
        defer { resized = [] }
        return resized
    }

    func record(_ fact: Fact, readBy slot: Slot) {
        if readers[fact, default: []].insert(slot).inserted { facts[slot, default: []].append(fact) }
    }

    func noteChange(of fact: Fact) {
        guard let slots = readers[fact] else { return }
        changed.formUnion(slots)
        onChange()
    }

    /// For a change that the rows' views show already.
    func noteRecord(of fact: Fact) {
        guard let slots = readers[fact] else { return }
        recorded.formUnion(slots)
        onChange()
    }

    func takeRecordedReaders() -> Set<Slot> {
        defer { recorded = [] }
        return recorded
    }

    func takeChangedReaders() -> [Slot] {
        defer { changed = [] }
        return Array(changed)
    }

    func forget(_ slots: [Slot]) {
        for slot in slots { forget(slot) }
    }

    /// For a row that is gone, or whose heights are all dropped.
    func forget(_ slot: Slot) {
        seen.forgetIfUnseen(slot)
        guard !facts.isEmpty, let read = facts.removeValue(forKey: slot) else { return }
        changed.remove(slot)
        for fact in read {
            readers[fact]?.remove(slot)
            if readers[fact]?.isEmpty == true { readers[fact] = nil }
        }
    }
}
