import SteadyList
import SteadyTesting
import Testing

@MainActor
struct TransactionTests {
    @Test(arguments: 0..<8)
    func replayingOnTheOldRowsGivesTheNewRows(seed: Int) {
        let bench = Bench([], edge: seed % 2 == 0 ? .top : .bottom)
        let list = bench.list!
        var mirror: [(slot: Slot, height: Int)] = []
        list.onTransaction = { transaction in
            let (rows, old) = (transaction.rows, mirror)
            let leaving = rows.removed + rows.moved.map { ($0.oldIndex, $0.slot) }
            for (index, slot) in leaving.sorted(by: { $0.index > $1.index }) {
                #expect(mirror.remove(at: index).slot == slot)
            }
            let arriving =
                rows.inserted.map { (index: $0.index, row: ($0.slot, list.link.committed.frame(of: $0.slot).height)) }
                + rows.moved.map { (index: $0.index, row: ($0.slot, old[$0.oldIndex].height)) }
            for (index, row) in arriving.sorted(by: { $0.index < $1.index }) { mirror.insert(row, at: index) }
            for (slot, height) in rows.resized {
                let index = mirror.firstIndex { $0.slot == slot }!
                #expect(mirror[index].height != height)
                mirror[index].height = height
            }
        }
        var editor = RandomEditor(seed: seed)
        for step in 0..<120 {
            let before = mirror
            let count = editor.dice.pick([1, 1, 2, 7])
            list.isHeld = count > 1
            for _ in 0..<count { _ = editor.edit(list, near: list.screen.map(\.id)) }
            if list.isHeld { #expect(mirror.elementsEqual(before, by: ==) && list.slots == before.map(\.slot)) }
            list.isHeld = false
            #expect(mirror.map { list.link.content.item(in: $0.slot) } == editor.model, "seed \(seed), step \(step)")
            #expect(mirror.map(\.height) == mirror.map { list.link.committed.frame(of: $0.slot).height })
            if step % 10 == 0 { list.scroll(to: editor.dice.pick(editor.model).id) }
        }
    }

    @Test(arguments: 0..<8)
    func mergedUpdatesAndScrollingMoveNothing(seed: Int) {
        let edge: ListEdge = seed % 2 == 0 ? .top : .bottom
        let bench = Bench([], edge: edge)
        let list = bench.list!
        var editor = RandomEditor(seed: seed)
        var meter = MovementMeter<Int>(edge: edge)
        (list.follows, meter.follows) = (seed >= 4, seed >= 4)
        func record() {
            let ends = (editor.model.first?.id, editor.model.last?.id)
            var frame = ListFrame(rows: list.screen, width: 400, height: 600, ends: ends)
            frame.order = editor.model.map(\.id)
            meter.record(frame)
        }
        for _ in 0..<300 {
            list.isHeld = true
            for _ in 0..<editor.dice.int(1...4) {
                meter.noteChange(displacing: editor.edit(list, near: list.screen.map(\.id)))
            }
            list.isHeld = false
            record()
            let distance = Double(editor.dice.int(-500...500))
            meter.noteScroll(by: distance)
            list.scroll(by: distance)
            record()
        }
        #expect(meter.faults == [])
        #expect(meter.unjudgedFrameCount < 120)
    }

    @Test func aChangeAndAScrollInOneFrameAreClampedOnlyOnce() {
        let bench = Bench()
        bench.list.scroll(by: 50)
        bench.list.onVisibleChange = { [unowned bench] _ in
            bench.list.onVisibleChange = nil
            bench.list.remove([0])
            bench.list.scroll(by: 80)
        }
        bench.list.scroll(by: 0)
        #expect(bench.y(of: 1) == -30)
    }

    @Test func oneMovedRowInASnapshotIsOneMove() {
        let bench = Bench()
        var last = Transaction()
        bench.list.onTransaction = { last = $0 }
        bench.list.apply(notes(Array(1..<100) + [0]))
        #expect(last.rows.moved.map(\.index) == [99] && last.rows.inserted.isEmpty && last.rows.removed.isEmpty)
        #expect(last.anchor == bench.list.link.content.slot(of: 1))
    }

    @Test func aMoveThatTheHostMadeEmitsNothing() throws {
        let bench = Bench()
        var changesOrder = false
        bench.list.onTransaction = { changesOrder = changesOrder || $0.rows.changesOrder }
        bench.list.link.send(.moved(bench.list.slots[1], after: bench.list.slots[3]))
        bench.list.apply(notes([0, 2, 3, 1] + (4..<100)))
        #expect(!changesOrder)
        #expect(bench.list.screen.map(\.id) == [0, 2, 3, 1, 4, 5])
    }

    @Test func aCommittedEstimateStaysAsItIs() throws {
        let bench = Bench(notes(0..<20) + notes(20..<500, height: 300))
        let far = try #require(bench.list.link.content.slot(of: 400))
        #expect(bench.list.link.committed.frame(of: far).height == 100)
        bench.list.scroll(to: 100)
        #expect(bench.list.link.committed.frame(of: far).height == 100)
        bench.list.insert(notes([999]))
        // The mean of the rows that have been seen: six of 100 and two of 300.
        #expect(bench.list.link.committed.frame(of: try #require(bench.list.link.content.slot(of: 999))).height == 150)
    }

    @Test func correctionsMoveTheHostsRangeAndNotItsOffset() {
        let bench = Bench()
        let committed = bench.list.link.committed
        bench.list.scroll(by: 250)
        bench.list.insert(notes(100..<103), before: 0)
        #expect(committed.hostOffset == 250 && committed.offset == 550 && committed.hostRange.lowerBound == -300)
        bench.list.link.send(.tookOffset)
        #expect(committed.hostOffset == 550 && committed.offset == 550)
        #expect(bench.top == RowRect(id: 2, y: -50, height: 100))
    }

    @Test func entriesWithARoleTakeRoomAndNeverAnchor() {
        let bench = Bench()
        bench.list.link.send(.margins(top: 80, bottom: 30))
        bench.list.apply(notes(0..<50))
        #expect(bench.y(of: 0) == 80 && bench.list.contentHeight == 5_110)
        bench.list.scroll(by: 10)
        bench.list.insert(notes([77]), before: 0)
        #expect(bench.y(of: 0) == 70)
        #expect(bench.list.items.map(\.id) == [77] + (0..<50))
    }
}
