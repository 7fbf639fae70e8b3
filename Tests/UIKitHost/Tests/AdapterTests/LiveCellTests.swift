import SteadyTesting
import SteadyUIKit
import TableRig
import Testing
import UIKit

/// Where a prototype is shaped unlike the cells on screen, those win.
@MainActor
struct LiveCellTests {
    final class App: NSObject, UITableViewDataSource {
        var hasIndex = true

        nonisolated func responds(to selector: Selector!) -> Bool { selector.description.hasPrefix("sectionIndex") }

        func sectionIndexTitles(for tableView: UITableView) -> [String]? { hasIndex ? ["A", "B"] : nil }
        func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { 0 }
        func tableView(_ tableView: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell { UITableViewCell() }
    }

    /// Some of its rows are narrower on screen than any prototype could know.
    final class IndentedCell: UITableViewCell {
        var post: Post?
        var indent: CGFloat = 0

        override func layoutSubviews() {
            super.layoutSubviews()
            contentView.frame.size.width -= indent
        }

        override func fittingHeight(forContentWidth width: CGFloat) -> CGFloat {
            (CGFloat(post?.letters ?? 0) * 8 / contentView.frame.width).rounded(.up) * 20 + 22
        }
    }

    final class WrappingHeader: UITableViewHeaderFooterView {
        override func fittingHeight(forContentWidth width: CGFloat) -> CGFloat { (30_000 / max(width, 1)).rounded() }
    }

    private nonisolated static let unshaped: [Switches] = Switches.eachAlone.map {
        var switches = $0
        switches[.hiddenCellIsUnshaped] = true
        return switches
    }

    private let app = App()

    private func makeTable(_ style: UITableView.Style = .plain) -> UITableView {
        let table = UITableView(frame: .zero, style: style)
        table.dataSource = app
        table.cellLayoutMarginsFollowReadableWidth = true
        return table
    }

    private func show(_ list: TableList<Post>, in table: UITableView) -> UIWindow {
        let window = UIWindow(size: CGSize(width: 390, height: 844), switches: [.hiddenCellIsUnshaped])
        list.measuresAhead = false
        window.show(table)
        window.advanceFrame()
        return window
    }

    private func wrongCells(in table: UITableView) -> Int {
        table.shownCells.count { abs($0.frame.height - $0.neededRowHeight) > 0.01 }
    }

    @Test(arguments: [[]] + unshaped, [UITableView.Style.plain, .grouped, .insetGrouped])
    func everyRowHasItsLiveHeightByTheSecondFrame(switches: Switches, style: UITableView.Style) {
        let rig = Rig(edge: style == .grouped ? .bottom : .top, switches: switches, table: makeTable(style))
        #expect(rig.complaints == [])
        rig.jump(to: .row(150))
        rig.drag(by: -130, frames: 20)
        let portrait = rig.rows
        rig.window.rotate(safeArea: UIEdgeInsets(top: 0, left: 47, bottom: 21, right: 47))
        rig.frame()
        // The correction is one more change of width.
        rig.meter.noteTextSizeChange()
        rig.frame()
        #expect(rig.complaints == [])
        rig.resetCounts()
        rig.window.rotate(safeArea: UIEdgeInsets(top: 47, left: 0, bottom: 34, right: 0))
        rig.frame()
        #expect(rig.measured == [] && zip(rig.rows, portrait).allSatisfy { $0.id == $1.id && abs($0.y - $1.y) < 0.01 })
        rig.drag(by: 130, frames: 30)
        #expect(rig.complaints == [] && rig.meter.unwantedMovement == 0)
    }

    @Test(arguments: unshaped, [CGFloat(-40), 40])
    func aKindThatFirstComesWhileScrollingMovesNothing(switches: Switches, step: CGFloat) {
        var posts = Post.samples(0..<300)
        for index in posts.indices { posts[index].isNotice = abs(index - 150) > 15 && index % 2 == 0 }
        let rig = Rig(posts, switches: switches, table: makeTable(), shows: false)
        rig.list.scroll(to: 150)
        rig.window.show(rig.table)
        rig.frame()
        for _ in 0..<120 {
            rig.table.reader.drag(by: step)
            rig.frame()
            #expect(rig.complaints == [])
        }
        #expect(rig.cells.contains { $0 is NoticeCell } && rig.meter.unjudgedFrameCount == 0)
    }

    @Test func shortFirstRowsDoNotHideAWrongWidth() {
        let posts = (0..<40).map { Post(id: $0, letters: 5) } + Post.samples(40..<120)
        let rig = Rig(posts, switches: [.hiddenCellIsUnshaped], table: makeTable())
        for _ in 0..<40 {
            rig.drag(by: 200)
            #expect(rig.complaints == [])
        }
    }

    @Test(arguments: [RowAlignment.top, .center, .bottom])
    func aListThatOpensAtARowLandsExactly(alignment: RowAlignment) throws {
        var posts = Post.samples(0..<300)
        posts[150].letters = 370
        let rig = Rig(posts, switches: [.hiddenCellIsUnshaped], table: makeTable(), shows: false)
        rig.list.scroll(to: 150, at: alignment)
        rig.window.show(rig.table)
        rig.frame()
        let row = try #require(rig.rows.first { $0.id == 150 })
        let share = alignment == .top ? 0 : alignment == .center ? 0.5 : 1
        #expect(abs(row.y - 47 - share * (763 - row.height)) < 0.34 && rig.complaints == [])
    }

    @Test(arguments: [[], [.hiddenCellIsUnshaped]] as [Switches])
    func anIndexMayComeAndGo(switches: Switches) {
        let rig = Rig(switches: switches, table: makeTable())
        for _ in 0..<8 {
            app.hasIndex.toggle()
            rig.table.reloadData()
            for _ in 0..<2 {
                rig.meter.noteTextSizeChange()
                rig.frame()
            }
            rig.drag(by: 210, frames: 5)
            #expect(rig.complaints == [])
        }
    }

    @Test(arguments: [[], [.hiddenCellIsUnshaped]] as [Switches])
    func onceTheyAgreeNoLiveCellIsFitted(switches: Switches) {
        let rig = Rig(Post.samples(0..<2_000), switches: switches, table: makeTable())
        rig.drag(by: 100, frames: 10)
        rig.resetCounts()
        PostCell.liveFits = 0
        rig.drag(by: 40, frames: 400)
        #expect(PostCell.liveFits == 0 && Set(rig.measured).count == rig.measured.count)
        #expect(rig.table.counts.batches <= 400 * 40 / 844 && rig.complaints == [])
    }

    @Test(arguments: [false, true]) func rowsThatNoShapeExplainsTakeTheirOwnHeightsAndSettle(isIndented: Bool) {
        let table = makeTable()
        var measured = 0
        let row = CellRow<Post>.cell(IndentedCell.self) { cell, post, context in
            (cell.post, measured) = (post, measured + (context.isMeasuring ? 1 : 0))
            cell.indent = isIndented && !context.isMeasuring ? CGFloat(post.id % 4) * 30 : 0
            if !isIndented, !context.isMeasuring { cell.post?.letters += 90 }
            cell.setNeedsLayout()
        }
        let list = TableList(table, row: row)
        list.apply(Post.samples(0..<200))
        list.scroll(to: 100)
        let window = show(list, in: table)
        for step in [CGFloat(-90), 90] {
            for _ in 0..<40 {
                let cell = table.shownCells[3]
                let y = cell.frame.minY - table.bounds.minY
                table.reader.drag(by: step)
                window.advanceFrame()
                #expect(abs(cell.frame.minY - table.bounds.minY - (y - step)) < 0.01 && wrongCells(in: table) == 0)
            }
        }
        table.reader.endDrag()
        window.settle()
        (measured, table.counts) = (0, TableCounts())
        list.selection = []
        window.settle()
        #expect(measured == 0 && table.counts == TableCounts() && table.faults == [])
    }

    @Test func headersAreCorrectedToo() {
        let table = makeTable()
        let header = CellRow<Day>.headerFooter(WrappingHeader.self) { _, _, _ in }
        let list = TableList<Post>(
            table, rows: [.cell(PostCell.self) { cell, post, _ in cell.post = post }, .header(header)])
        list.group { Day(id: $0.id / 3) }
        list.apply(Post.samples(0..<30))
        let window = show(list, in: table)
        list.measureAllRows()
        window.settle()
        #expect((0..<10).allSatisfy { abs(table.rectForHeader(inSection: $0).height - 80) < 0.01 })
    }

    @Test func aDescriptionIsGivenTheWidthOfTheLiveContent() {
        let table = makeTable()
        var widths: [Int: Double] = [:]
        let row = CellRow<Post>.cell(UITableViewCell.self) { _, post, context in widths[post.id] = context.width }
            .height { _, context in context.width / 5 }
        let list = TableList(table, rows: [row.when { $0.id == 0 }, row.described(asksView: { false }) { _, _, _ in }])
        list.apply(Post.samples(0..<5))
        _ = show(list, in: table)
        // A function's author may have allowed for the index already.
        #expect(table.shownCells.map { $0.frame.height.rounded() } == [78, 75, 75, 75, 75])
        #expect(widths == [0: 390, 1: 375, 2: 375, 3: 375, 4: 375])
    }

    @Test(arguments: unshaped) func aScrollToTheFarEndLandsExactly(switches: Switches) {
        let rig = Rig(switches: switches, table: makeTable(), shows: false)
        rig.list.scroll(to: .bottom)
        rig.window.show(rig.table)
        rig.frame()
        #expect(
            rig.rows.first { $0.id == 299 }.map { abs($0.y + $0.height - 810) < 0.01 } == true && rig.complaints == [])
    }

    @Test(arguments: 0..<3) func aHeightThatACellTookLeavesWithItsState(way: Int) throws {
        let rig = Rig()
        try #require(rig.cell(of: 2)).post?.letters += 400
        rig.list.remeasure(2)
        rig.window.settle()
        let steps: [[() -> Void]] = [
            [rig.table.reloadData], [{ rig.window.rotate() }, { rig.window.rotate() }],
            [{ rig.list.scroll(to: 200) }, { rig.list.scroll(to: 0) }],
        ]
        for step in steps[way] {
            step()
            rig.window.settle()
        }
        #expect(rig.complaints == [])
    }
}
