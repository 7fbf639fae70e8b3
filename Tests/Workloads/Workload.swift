import SampleData
import SteadyList
import SteadyTesting

/// A list of some size with one feature on, and seeded steps for it. A test counts the steps' work, and a benchmark
/// times them.
@MainActor
package final class Workload {
    package let list: HeadlessList<WorkItem>
    let feature: Feature
    let count: Int
    let state: RowState<WorkItem.ID, Int> = RowState(default: 0)

    private let counter: WorkCounter?
    private var dice: SeededGenerator
    private var stepCount: Int = 0
    /// The row that the last step added or acted on. The next step removes it, so that the list keeps its size.
    private var extra: WorkItem?

    /// `count` must be a multiple of 10, and at least 1,000.
    package init(_ feature: Feature, count: Int, seed: Int, counter: WorkCounter? = nil) async {
        self.feature = feature
        self.count = count
        self.counter = counter
        dice = SeededGenerator(seed: seed)
        var row = HeadlessRow<WorkItem>.sized { [state] item, context in
            item.counting(item.height) + (feature == .rowState ? Double(state[item.id, in: context]) : 0)
        }
        if feature == .justified { row = row.aspectRatio { $0.counting($0.height / 100) } }
        if feature == .noAnchors { row = row.anchors { $0.counting(false) } }
        list = HeadlessList(
            width: 400, height: 800, edge: [.chat, .itemWindow, .receivedInWindow].contains(feature) ? .bottom : .top,
            rows: [
                row, .header(HeadlessRow<WorkSection>.sized { _, _ in 30 }),
                .placeholder(HeadlessRow<Placeholder>.sized { _, _ in 100 }),
            ])
        await setUp()
    }

    var middle: Int { count / 2 }

    func item(_ number: Int) -> WorkItem {
        WorkItem(id: WorkItem.ID(number: number, counter: counter), section: WorkSection(id: number / 5))
    }

    func settle() async {
        repeat {
            list.advance(seconds: 1)
            while list.link.content.pagesUnderWay > 0 { await Task.yield() }
        } while list.placeholders.count > 0
    }

    /// Scrolls to the middle, where the steps happen.
    package func goHome() async {
        list.scroll(to: item(middle).id, inSection: middle / 5)
        await settle()
        list.scroll(by: 1)
    }

    /// Does what must come before a step, and returns the step itself. Its row is on screen and far away by turns.
    package func prepare(_ step: Step) async -> () -> Void {
        if let old = extra.take() { list.remove([old.id]) }
        await settle()
        stepCount += 1
        if [.itemWindow, .receivedInWindow].contains(feature) { fillWindow() }
        let (target, other) = (pickRow(isVisible: stepCount % 2 == 0), pickRow(isVisible: stepCount % 3 == 0))
        var new = target
        new.id.number = -2 * stepCount
        if ![.scroll, .jump, .setColumns].contains(step) { extra = new }
        if [.update, .replace, .remove, .move, .reconfigure, .drag].contains(step) {
            list.insert([new], before: target.id)
            await settle()
        }
        switch step {
        case .scroll: return { [self] in list.scroll(by: stepCount / 25 % 2 == 0 ? 40 : -40) }
        case .jump: return { [self] in list.scroll(by: stepCount % 2 == 0 ? 2_000 : -2_000) }
        case .drag:
            let (slot, next) = (list.link.content.slot(of: new.id), list.link.content.slot(of: target.id))
            return { [list] in if let slot { list.link.send(.moved(slot, after: next)) } }
        case .insert: return { [list] in list.insert([new], before: target.id) }
        case .insertIntoSection: return { [list] in list.insert([new], intoSection: target.section.id) }
        case .receive: return { [list] in list.receive([new]) }
        case .update:
            new.version = 1
            return { [list] in list.update([new]) }
        case .replace:
            if feature == .allSelected { list.link.send(chosen(new.id)) }
            let old = new.id
            new.id.number -= 1
            extra = new
            return { [list] in list.replace(old, with: new) }
        case .remove:
            if feature == .allSelected { list.link.send(chosen(new.id)) }
            extra = nil
            return { [list] in list.remove([new.id]) }
        case .move: return { [list] in list.move(new.id, before: other.id) }
        case .reconfigure: return { [list] in list.reconfigure([new.id]) }
        case .setColumns:
            let section = item(stepCount / 2 % 2 == 0 ? middle : 100).section.id
            return { [self] in list.setColumns(stepCount % 2 == 0 ? .grid(3) : nil, forSection: section) }
        }
    }

    /// Inserts a row near the top to fill the window again, so that the next new row makes it drop one.
    private func fillWindow() {
        let content = list.link.content
        let second = content.itemSlot(beside: content.itemSlot(beside: nil, below: true), below: true)
        list.insert([item(10 * count + stepCount)], before: second.flatMap(content.item)?.id)
    }

    /// The click that adds a row to the selection.
    private func chosen(_ id: WorkItem.ID) -> HostEvent {
        .chose(list.link.content.slot(of: id) ?? 0, extending: false, toggling: true)
    }

    private func pickRow(isVisible: Bool) -> WorkItem {
        let far = item(dice.int(0...count / 4 - 1) * 4)
        if !isVisible, list.link.content.slot(of: far.id) != nil { return far }
        return item(list.screen.first { $0.id.number >= 0 && $0.y > 0 }?.id.number ?? middle)
    }
}
