import SteadyUIKit
import TableRig
import Testing
import UIKit

/// What a change asks of UIKit.
@MainActor
struct CostTests {
    @Test(arguments: CollectionRig.Shape.allCases)
    func aLikeAmongTenThousandKeepsItsCellAndSendsNothing(shape: CollectionRig.Shape) throws {
        let rig = CollectionRig(Post.samples(0..<10_000), as: shape, perDay: 50)
        rig.meter.noteJump(to: .row(5_020))
        rig.list.scroll(to: 5_020)
        rig.settle()
        let cell = try #require(rig.cell(of: 5_021))
        rig.resetCounts()
        rig.change { $0[5_021].isLiked = true }
        rig.settle()
        #expect(rig.cell(of: 5_021) === cell && rig.configured == [5_021] && rig.measured == [5_021])
        let counts = rig.view.counts
        let calls: [Int] = [
            counts.batches, counts.reloads, counts.reconfigures, counts.cellRequests, counts.invalidations,
        ]
        #expect(calls == [0, 0, 0, 0, 0])
        #expect(rig.complaints == [])
    }

    @Test(arguments: CollectionRig.Shape.allCases, [false, true])
    func aReplyThatStreamsInCostsAnInvalidationForEachNewLine(shape: CollectionRig.Shape, follows: Bool) throws {
        let rig = CollectionRig(Post.samples(0..<10_000), as: shape, edge: .bottom)
        (rig.list.follows, rig.meter.follows) = (follows, follows)
        rig.settle()
        let cell = try #require(rig.cell(of: 9_999))
        let start = cell.frame.height
        for _ in 0..<100 {
            rig.resetCounts()
            let height = cell.frame.height
            rig.posts[9_999].letters += 8
            rig.meter.noteChange()
            rig.list.update([rig.posts[9_999]])
            rig.frame()
            #expect(rig.view.counts.batches == 0 && rig.view.counts.reloads == 0)
            #expect(rig.view.counts.invalidations == (cell.frame.height == height ? 0 : 1))
        }
        #expect(rig.cell(of: 9_999) === cell && cell.frame.height > start + 100 && rig.complaints == [])
    }

    @Test func aScrollAsksForNoMoreAttributesInALongListThanInAShortOne() {
        let counts = [300, 30_000].map { count in
            let rig = CollectionRig(Post.samples(0..<count), as: .masonry)
            rig.drag(by: 100, frames: 40)
            return rig.view.counts.attributes
        }
        #expect(counts[0] > 0 && counts[1] <= counts[0] + counts[0] / 10)
    }

    @Test func aHugeChangeIsAReloadThatKeepsThePlaceAndTheSelection() {
        let rig = CollectionRig(as: .grid)
        rig.drag(by: 1_000)
        let id = rig.shownPosts[3].id
        rig.tap(id)
        rig.change { $0.insert(contentsOf: Post.samples(1_000..<6_001), at: 0) }
        rig.settle()
        #expect(rig.view.counts.batches == 0 && rig.view.counts.reloads == 1)
        #expect(rig.selectedIDs == [id] && rig.complaints == [])
    }
}
