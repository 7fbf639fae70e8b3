import SteadyUIKit
import UIKit

/// Changes one item. Its cell is configured again where it stands, and may animate.
final class LikesScreen: UITableViewController {
    private var list: TableList<Post>!
    private var posts: [Post] = Post.samples(0..<10_000)

    override func viewDidLoad() {
        super.viewDidLoad()
        list = TableList(
            tableView,
            row: .cell(LikeCell.self) { [weak self] cell, post, context in
                cell.show(title: post.title, text: post.text)
                // There is a previous item only when the cell already shows this row.
                let wasToggled = context.previous?.isLiked == !post.isLiked
                cell.button.setLiked(post.isLiked, animated: wasToggled)
                cell.button.onLike = { [weak self] in self?.toggleLike(of: post.id) }
            })
        list.apply(posts)
    }

    private func toggleLike(of id: Post.ID) {
        guard let index = posts.firstIndex(where: { $0.id == id }) else { return }
        posts[index].isLiked.toggle()
        list.update([posts[index]])
    }
}
