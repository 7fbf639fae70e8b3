import SteadyUIKit
import UIKit

/// Changes one item of a collection view. Its cell is configured again where it stands, with no batch.
final class CollectionLikesScreen: UICollectionViewController {
    private var list: CollectionList<Post>!

    override func viewDidLoad() {
        super.viewDidLoad()
        list = CollectionList(
            collectionView,
            row: .cell(LikeTile.self) { [weak self] cell, post, context in
                cell.label.text = "\(post.title). \(post.text)"
                // There is a previous item only when the cell already shows this row.
                cell.button.setLiked(post.isLiked, animated: context.previous?.isLiked == !post.isLiked)
                cell.button.onLike = { [weak self] in self?.toggleLike(of: post) }
            })
        list.columns = .grid(minimumWidth: 300, spacing: 8)
        list.apply(Post.samples(0..<10_000))
    }

    private func toggleLike(of post: Post) {
        var changed = post
        changed.isLiked.toggle()
        list.update([changed])
    }
}
