import SteadyImages
import SteadyUIKit
import UIKit

/// Tiles that grow when their pictures come. One in sight moves its own column, and one out of sight moves nothing.
final class MasonryScreen: UICollectionViewController {
    private var list: CollectionList<Post>!
    private var requestedIDs: Set<Post.ID> = []

    override func viewDidLoad() {
        super.viewDidLoad()
        let tile = CollectionRow<Post>.cell(
            PictureTile.self,
            configure: { cell, post, context in
                cell.label.text = post.title
                cell.picture.load(post.picture, label: "Sample bands of colour", in: context)
            },
            // Not in `configure`, which also runs for tiles that are only measured.
            display: { [weak self] _, post in self?.requestPicture(for: post) })
        list = CollectionList(collectionView, row: tile)
        list.columns = .masonry(minimumWidth: 160, spacing: 8)
        list.animatesChanges = true
        list.apply(Post.samples(0..<1_000))
    }

    /// The sample files load at once, so each is held back for up to three seconds, as by a slow network.
    private func requestPicture(for post: Post) {
        guard requestedIDs.insert(post.id).inserted else { return }
        Task { [weak self] in
            try? await Task.sleep(nanoseconds: UInt64(1 + post.id * 7 % 10) * 300_000_000)
            var changed = post
            changed.picture = SamplePictures.url(post.id)
            self?.list.update([changed])
        }
    }
}
