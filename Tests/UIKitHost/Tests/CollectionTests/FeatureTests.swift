import SteadyUIKit
import TableRig
import Testing
import UIKit

@MainActor
struct FeatureTests {
    final class StubbornField: UITextField {
        var isValid = false

        override func resignFirstResponder() -> Bool { isValid && super.resignFirstResponder() }
    }

    @Test(arguments: CollectionRig.Shape.allCases)
    func theSelectionAndTheMenuFollowTheirItem(shape: CollectionRig.Shape) throws {
        let rig = CollectionRig(as: shape, perDay: 4)
        var tapped: [Int] = []
        rig.list.onSelect = { tapped.append($0.id) }
        rig.list.contextMenu = { post in
            UIContextMenuConfiguration(identifier: nil, previewProvider: nil) { _ in
                UIMenu(children: [UIAction(title: "Share \(post.id)") { _ in }])
            }
        }
        rig.view.reader.tap(at: IndexPath(item: 0, section: 0))
        rig.tap(2)
        rig.change { $0.removeFirst() }
        rig.settle()
        let path = try #require(rig.list.indexPath(for: 2))
        #expect(tapped == [2] && rig.list.selection == [2] && rig.selectedIDs == [2])
        #expect(rig.view.reader.openMenu(at: path).map(\.title) == ["Share 2"])
        #expect(rig.view.counts.reloads == 0 && rig.complaints == [])
    }

    @Test(arguments: CollectionRig.Shape.allCases)
    func aHeaderSticksUntilTheNextPushesItOut(shape: CollectionRig.Shape) {
        let rig = CollectionRig(as: shape, perDay: 30)
        rig.list.sticksHeaders = true
        var stuck: Set<Int> = []
        for _ in 0..<150 {
            rig.view.reader.drag(by: 37)
            rig.window.advanceFrame()
            let headers = rig.view.shownCells.filter { $0.cell is DayTile }
            let tops = headers.map { $0.cell.frame.minY - rig.view.bounds.minY }
            // Whichever header is at the top of the reading area covers it.
            #expect(tops.contains { $0 <= 47.01 && $0 + 28 + 6 >= 47 } && headers.allSatisfy { $0.zIndex > 0 })
            if let index = tops.firstIndex(where: { abs($0 - 47) < 0.01 }) {
                stuck.insert((headers[index].cell as? DayTile)?.day?.id ?? -1)
            }
        }
        #expect(stuck.isSuperset(of: [0, 1]) && rig.wrongCells == [])
    }

    @Test(arguments: [false, true])
    func rightToLeftTextStartsAtTheRight(isForced: Bool) {
        let rig = CollectionRig(as: .grid)
        if isForced {
            rig.view.semanticContentAttribute = .forceRightToLeft
        } else {
            rig.window.setLayoutDirection(.rightToLeft)
        }
        rig.view.reader.drag(by: 1)
        rig.window.advanceFrame()
        #expect(rig.cell(of: 0)?.frame.minX == 198 && rig.cell(of: 1)?.frame.minX == 0)
    }

    @Test(arguments: CollectionRig.Shape.allCases)
    func aRefreshBringsRowsWithNoJump(shape: CollectionRig.Shape) {
        let rig = CollectionRig(as: shape)
        rig.view.refreshControl = UIRefreshControl()
        rig.drag(by: -60, frames: 5)
        #expect(rig.view.refreshControl?.isRefreshing == true && rig.top(of: 0) == 107)
        // The meter knows no pull past the end, so it starts here.
        rig.meter = .init()
        rig.frame()
        rig.change { $0.insert(contentsOf: Post.samples(500..<520), at: 0) }
        rig.frame()
        rig.view.refreshControl?.endRefreshing()
        rig.settle()
        #expect(rig.top(of: 0) == 107)
        #expect(rig.complaints == [] && rig.view.interruptions == [])
    }

    @Test(arguments: [false, true], [false, true])
    func aPullRunsOnRefreshWithTheAppsControlOrANewOne(inTable: Bool, hasControl: Bool) async {
        let rig: any StormRig = inTable ? Rig() : CollectionRig()
        let (view, control) = (rig.scrollView, hasControl ? UIRefreshControl() : nil)
        view.refreshControl = control
        var runs = 0
        rig.controller.onRefresh = { runs += 1 }
        view.reader.drag(by: -300)
        rig.window.advanceFrame()
        view.reader.endDrag()
        #expect(view.refreshControl?.isRefreshing == true && rig.controller.isRefreshing)
        while rig.controller.isRefreshing { await Task.yield() }
        #expect(runs == 1 && view.refreshControl?.isRefreshing == false)
        rig.controller.onRefresh = nil
        #expect(view.refreshControl === control)
    }

    @Test func aTickAtRestConfiguresAtMostTwiceTheVisibleRows() {
        let (clock, window) = (Facts<Int, Int>(), UIWindow(size: CGSize(width: 390, height: 844)))
        let view = UICollectionView(frame: .zero, collectionViewLayout: UICollectionViewFlowLayout())
        var configured: Set<Int> = []
        let list = CollectionList<Post>(
            view,
            row: .cell(PostTile.self) { cell, post, context in
                (cell.post, _) = (post, clock[0, in: context])
                configured.insert(post.id)
            })
        list.apply(Post.samples(0..<1_000), scrollingTo: .row(500))
        window.show(view)
        window.settle()
        for tick in 1...2 {
            (configured, clock[0]) = ([], tick)
            window.settle()
            #expect((view.shownCells.count...2 * view.shownCells.count).contains(configured.count))
        }
    }

    @Test(arguments: CollectionRig.Shape.allCases)
    func aChatRisesWithTheKeyboardAndRotates(shape: CollectionRig.Shape) {
        let rig = CollectionRig(as: shape, edge: .bottom)
        rig.drag(by: -900)
        let id = rig.list.visibleIDs.last ?? 0
        let top = rig.top(of: id)
        rig.view.contentInset.bottom = 300
        rig.settle()
        #expect(abs((rig.top(of: id) ?? 0) - (top ?? 0) + 300) < 0.01)
        rig.view.contentInset.bottom = 0
        rig.settle()
        for _ in 0..<2 {
            rig.window.rotate()
            rig.settle()
        }
        #expect(rig.top(of: id) == top && rig.complaints == [])
    }

    @Test(arguments: [[], [.animationLetsCellsUpdate]] as [Switches])
    func aChangeWaitsForTheAnimationOfTheOneBefore(switches: Switches) {
        let rig = CollectionRig(switches: switches)
        rig.list.animatesChanges = true
        rig.drag(by: 1_500)
        let id = rig.list.visibleIDs[1]
        let top = rig.top(of: id)
        rig.list.insert([Post(id: 900, letters: 50)], before: id + 2)
        for frame in 0..<40 {
            if frame == 2 { rig.list.update([Post(id: id - 4, letters: 900)]) }
            rig.window.advanceFrame()
            #expect(rig.top(of: id) == top)
        }
        #expect(rig.view.counts.animatedBatches == 1 && rig.list.items[id - 4].letters == 900 && rig.wrongCells == [])
    }

    @Test(arguments: [1, 3_000])
    func aFieldThatKeepsTheKeyboardKeepsItsCell(newRows: Int) throws {
        let (rig, field) = (CollectionRig(), StubbornField())
        rig.drag(by: 1_500)
        let (id, other) = (rig.list.visibleIDs[3], rig.list.visibleIDs[1])
        let top = rig.top(of: other)
        try #require(rig.cell(of: id)).contentView.addSubview(field)
        field.becomeFirstResponder()
        rig.change { $0 = Post.samples(1_000..<1_000 + newRows) + $0.filter { $0.id != id } }
        for _ in 0..<50 { rig.window.advanceFrame() }
        #expect(field.isFirstResponder && rig.cell(of: id) != nil && rig.top(of: other) == top && rig.view.faults == [])
        field.isValid = true
        for _ in 0..<50 { rig.window.advanceFrame() }
        #expect(rig.cell(of: id) == nil && rig.top(of: other) == top && rig.wrongCells == [])
        rig.change { $0.removeFirst() }
        rig.window.advanceFrame()
        #expect(rig.list.items == rig.posts && rig.top(of: other) == top && rig.wrongCells == [])
    }

    @Test func aFieldKeepsTheKeyboardThroughChangesAndANewMenu() throws {
        let (rig, field) = (CollectionRig(), UITextField())
        try #require(rig.cell(of: 2)).contentView.addSubview(field)
        field.becomeFirstResponder()
        rig.list.contextMenu = { _ in nil }
        rig.list.insert(Post.samples(1_000..<4_000), before: 0)
        rig.window.settle()
        #expect(field.isFirstResponder && rig.cell(of: 2) != nil && rig.wrongCells == [])
    }

    @Test func theAppsScrollToTheLastItemGoesToTheEndWhileThereIsRoom() {
        let rig = CollectionRig(edge: .bottom)
        rig.list.makeRoom(below: 299)
        rig.window.settle()
        rig.view.reader.drag(by: -400)
        rig.window.advanceFrame()
        rig.view.reader.endDrag()
        let last = IndexPath(item: rig.view.numberOfItems(inSection: 0) - 1, section: 0)
        rig.view.scrollToItem(at: last, at: .bottom, animated: false)
        rig.window.settle()
        #expect(rig.top(of: 299) == 47 && rig.wrongCells == [])
    }
}
