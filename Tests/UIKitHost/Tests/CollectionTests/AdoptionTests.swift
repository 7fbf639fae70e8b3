import SteadyUIKit
import TableRig
import Testing
import UIKit

/// How a list takes over the app's view, and its ways of getting cells.
@MainActor
struct AdoptionTests {
    final class Controller: UICollectionViewController {
        var log: [String] = []

        override func collectionView(_ view: UICollectionView, numberOfItemsInSection section: Int) -> Int { 0 }
        override func collectionView(_ view: UICollectionView, didSelectItemAt indexPath: IndexPath) {
            log.append("select \(indexPath.item)")
        }
    }

    final class Prefetcher: NSObject, UICollectionViewDataSourcePrefetching {
        var paths: [IndexPath] = []

        func collectionView(_ view: UICollectionView, prefetchItemsAt indexPaths: [IndexPath]) { paths += indexPaths }
    }

    final class HandTile: UICollectionViewCell {
        var height: CGFloat = 0

        override func sizeThatFits(_ size: CGSize) -> CGSize { CGSize(width: size.width, height: height) }
    }

    /// Taller on screen than its prototype says.
    final class ShyTile: UICollectionViewCell {
        override func fittingHeight(forContentWidth width: CGFloat) -> CGFloat {
            superview is UICollectionView ? 90 : 60
        }
    }

    private let window = UIWindow(size: CGSize(width: 390, height: 844))
    private let view = UICollectionView(frame: .zero, collectionViewLayout: UICollectionViewFlowLayout())

    /// The heights of the first two cells, and what the list reported.
    private func show(_ row: CollectionRow<Post>) -> (heights: [CGFloat], kinds: [Diagnostic<Int>.Cause]) {
        let list = CollectionList(view, row: row)
        var kinds: [Diagnostic<Int>.Cause] = []
        list.onDiagnostic = { kinds.append($0.cause) }
        list.apply((0..<50).map { Post(id: $0, letters: 100 * ($0 + 1)) })
        window.show(view)
        window.advanceFrame()
        #expect(view.faults == [])
        return withExtendedLifetime(list) { (view.shownCells.prefix(2).map { $0.cell.frame.height.rounded() }, kinds) }
    }

    @Test func aNibsCellIsSizedByItsConstraints() {
        let shown = show(.cell(PostTile.self, nib: UINib { [PostTile()] }) { cell, post, _ in cell.post = post })
        #expect(shown.heights == [63, 83] && shown.kinds == [])
    }

    @Test func aCellIsSizedByItsContentConfiguration() {
        let row = CollectionRow<Post>.cell(UICollectionViewListCell.self) { cell, post, _ in
            var content = cell.defaultContentConfiguration()
            content.text = String(repeating: "x", count: post.letters)
            cell.contentConfiguration = content
        }
        #expect(show(row).heights == [85, 126])
    }

    @Test func aCellIsSizedByFitting() {
        let row = CollectionRow<Post>.cell(HandTile.self) { cell, post, _ in cell.height = CGFloat(post.letters) }
        #expect(show(row.sizedByFitting()).heights == [100, 200])
    }

    @Test func theLiveCellWinsInTheFirstFrame() {
        #expect(show(.cell(ShyTile.self) { _, _, _ in }).heights == [90, 90])
    }

    @Test(arguments: [false, true])
    func aStoryboardsCellNeedsAHeight(hasOne: Bool) {
        view.addStoryboardPrototype("Post") { PostTile() }
        let row = CollectionRow<Post>.cell(PostTile.self, identifier: "Post") { cell, post, _ in cell.post = post }
        let shown = show(hasOne ? row.height(70) : row)
        #expect(shown.kinds == (hasOne ? [] : [.missingHeight]) && shown.heights == (hasOne ? [70, 70] : [63, 83]))
    }

    @Test func aControllerKeepsItsDelegateAndGetsItsViewBack() {
        let (controller, prefetcher) = (Controller(collectionViewLayout: UICollectionViewFlowLayout()), Prefetcher())
        controller.collectionView.prefetchDataSource = prefetcher
        let rig = CollectionRig(view: controller.collectionView)
        rig.drag(by: 20)
        rig.tap(3)
        #expect(controller.log == ["select 3"] && !prefetcher.paths.isEmpty)
        #expect(prefetcher.paths.allSatisfy { rig.list.item(at: $0).map { rig.cell(of: $0.id) == nil } == true })
        rig.list.detach()
        rig.window.advanceFrame()
        #expect(rig.view.collectionViewLayout === controller.collectionViewLayout && rig.view.delegate === controller)
        #expect(rig.view.dataSource === controller && rig.view.shownCells.isEmpty && rig.view.faults == [])
    }

    @Test(arguments: CollectionRig.Shape.allCases)
    func theAppsOwnReloadKeepsThePlaceAndTheSelection(shape: CollectionRig.Shape) {
        let rig = CollectionRig(as: shape, perDay: 7)
        rig.drag(by: 2_000)
        let id = rig.shownPosts[2].id
        rig.tap(id)
        rig.view.reloadData()
        rig.settle()
        #expect(rig.selectedIDs == [id] && rig.complaints == [])
    }

    @Test func aSecondListTakesOverFromTheFirst() {
        let first = CollectionRig(view: view)
        let second = CollectionRig(Post.samples(500..<600), as: .grid, view: view)
        first.list.apply([])
        second.settle()
        #expect(second.shownPosts.first?.id == 500 && second.complaints == [])
    }

    @Test func aTableSaysThatItHasNoColumns() {
        let rig = Rig()
        var kinds: [Diagnostic<Int>.Cause] = []
        rig.list.onDiagnostic = { kinds.append($0.cause) }
        rig.list.columns = .grid(2)
        rig.frame()
        #expect(kinds == [.impossibleColumns] && rig.complaints == [])
    }
}
