import Testing
import UIKit

/// Cells, and what the reader and the delegates do with them.
@MainActor struct CollectionItemTests {
    private final class Proxy: NSObject, UICollectionViewDelegate, CollectionForwardingProxy {
        weak var forwardedCollectionDelegate: (any UICollectionViewDelegate)?
        var forwardedCollectionDataSource: (any UICollectionViewDataSource)? { nil }
        var forwardedCollectionPrefetchDataSource: (any UICollectionViewDataSourcePrefetching)? { nil }
    }

    private let app = GridApp()

    @Test func someCellsAreNeverShownAndSomeReturnUnasked() {
        #expect(app.view.prefetchedCells.map(\.indexPath.item) == [10, 11, 12] && app.announced == Array(10..<20))
        for y in [50, 0] as [CGFloat] { app.jump(to: y) }
        #expect(app.displayed == [10, 0] && app.requested == [13])
        #expect(app.cancelled == Array(14...20))
    }

    @Test func withoutPrefetchingOnlyShownItemsHaveCells() {
        app.view.isPrefetchingEnabled = false
        app.jump(to: 1_000)
        #expect(app.view.prefetchedCells.isEmpty && app.cell(20)?.reuses == 1)
    }

    @Test func aReconfigureReachesPrefetchedCellsAndAReloadReplaces() {
        let cells = [app.cell(1), app.cell(11)]
        (app.ids[1], app.ids[11]) = (101, 111)
        app.view.reconfigureItems(at: [path(1), path(11), path(50)])
        #expect(cells.map { $0?.id } == [101, 111] && cells.map { $0?.reuses } == [0, 0] && app.requested == [1, 11])
        app.view.reloadItems(at: [path(1)])
        #expect(app.displayed == [1] && app.view.faults == [])
    }

    @Test func aCellWithTheFirstResponderIsNotReused() {
        let (cell, field) = (app.cell(1), UITextField())
        cell?.contentView.addSubview(field)
        field.becomeFirstResponder()
        app.jump(to: 3_000)
        #expect(app.cell(1) === cell && app.cell(2) == nil)
        #expect(app.view.endEditing(true) && !field.isFirstResponder)
    }

    @Test func cellsComeFromClassesNibsAndStoryboards() {
        let type: UICollectionViewCell.Type = Tile.self
        let frame = CGRect(x: 0, y: 0, width: 120, height: 30)
        #expect((type.init(frame: frame) as? Tile)?.firstFrame == frame)
        app.view.addStoryboardPrototype("drawn") { UICollectionViewListCell() }
        app.makeCell = { [unowned app] in app.dequeue($0.item, as: "drawn") }
        app.jump(to: 1_000)
        let cell = app.view.cellForItem(at: path(20))
        #expect(cell is UICollectionViewListCell && cell?.reuseIdentifier == "drawn")
    }

    @Test func aCellWrapsAtTheWidthOfItsContentView() {
        let cell = Tile(frame: CGRect(x: 0, y: 0, width: 300, height: 10))
        cell.need = { 6_000 / $0 }
        func fit() -> CGFloat {
            cell.systemLayoutSizeFitting(
                CGSize(width: 100, height: 0), withHorizontalFittingPriority: .required,
                verticalFittingPriority: .fittingSizeLevel
            ).height
        }
        cell.frame.size.width = 100
        #expect(fit() == 20 && cell.neededHeight == 60)
        cell.layoutIfNeeded()
        #expect(fit() == 60)
    }

    @Test(arguments: [false, true]) func aCellAsksForANewSizeUnlessThatIsOff(isOff: Bool) {
        app.layout.takesPreferredSizes = true
        if isOff { app.view.selfSizingInvalidation = .disabled }
        app.cell(0)?.contentView.invalidateIntrinsicContentSize()
        app.window.advanceFrame()
        #expect(app.cell(1)?.frame.minY == (isOff ? 50 : 70) && app.view.counts.resizeRequests == (isOff ? 0 : 1))
    }

    @Test func tapsSelectAndTheSelectionFollowsItsItems() {
        for item in [1, 2] { app.view.reader.tap(at: path(item)) }
        app.view.allowsMultipleSelection = true
        for item in [3, 4, 3] { app.view.reader.tap(at: path(item)) }
        app.allowsTouches = false
        for item in [4, 5] { app.view.reader.tap(at: path(item)) }
        (app.allowsTouches, app.view.isEditing) = (true, true)
        app.view.reader.tap(at: path(6))
        #expect(app.log == ["select 1", "deselect 1", "select 2", "select 3", "select 4", "deselect 3"])
        app.insert(at: 0)
        app.view.reloadItems(at: [path(5)])
        #expect(app.view.indexPathsForSelectedItems == [path(3)] && app.cell(3)?.isSelected == true)
    }

    @Test func theNewerMenuMethodOutranksTheOlder() {
        let titles = [[], [.itemMenu], [.itemMenu, .itemsMenu]].map { (methods: [Selector]) in
            let app = GridApp(methods: methods)
            return withExtendedLifetime(app) { app.view.reader.openMenu(at: path(1)).map(\.title) }
        }
        #expect(titles == [[], ["one"], ["many"]])
    }

    @Test(arguments: [false, true]) func onlyTheLayoutHearsOfProvisionalMoves(cancels: Bool) {
        #expect(app.view.reader.lift(at: path(1)))
        for item in [2, 4] { app.view.reader.moveLifted(to: path(item)) }
        app.window.advanceFrame()
        #expect(app.shown.prefix(6) == [0, 2, 3, 4, 1, 5] && app.log.isEmpty)
        #expect(app.layout.contexts.map(\.previousIndexPathsForInteractivelyMovingItems) == [[path(1)], [path(2)]])
        #expect(app.layout.contexts.map(\.targetIndexPathsForInteractivelyMovingItems) == [[path(2)], [path(4)]])
        if cancels { app.view.reader.cancelLift() } else { app.view.reader.drop() }
        app.window.advanceFrame()
        #expect(app.log == (cancels ? [] : ["move 1 to 4"]) && app.shown == Array(app.ids.prefix(10)))
        #expect(app.view.shownCells.map(\.cell.frame.minY) == (0..<10).map { CGFloat($0) * 50 })
    }

    @Test func anItemLiftsOnlyIfTheDataSourceMovesIt() {
        let other = GridApp(methods: [])
        app.allowsTouches = false
        #expect([app, other].map { $0.view.reader.lift(at: path(1)) } == [false, false])
    }

    @Test func aProxyForwardsToWhatItHadWhenItWasSet() {
        let proxy = Proxy()
        app.view.delegate = proxy
        proxy.forwardedCollectionDelegate = app
        app.jump(to: 10)
        #expect(app.scrolls == 0)
        app.view.delegate = nil
        app.view.delegate = proxy
        app.jump(to: 20)
        app.view.delegate?.collectionView?(app.view, didSelectItemAt: path(1))
        #expect(app.scrolls == 1 && app.log == ["select 1"])
        proxy.forwardedCollectionDelegate = nil
        app.jump(to: 30)
        #expect(app.faulted("has gone"))
    }

    @Test func aControllersViewHoldsItsCollectionView() {
        let controller = UICollectionViewController(collectionViewLayout: UICollectionViewFlowLayout())
        app.window.show(controller.view)
        let view: UICollectionView = controller.collectionView
        #expect(view.superview === controller.view && view.frame.size == app.window.frame.size)
        #expect(view.dataSource === controller && view.delegate === controller)
    }
}
