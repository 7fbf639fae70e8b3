import SteadyUIKit
import UIKit

struct Post: Identifiable, Equatable {
    let id: Int
    var text: String
}

final class ViewController: UIViewController {
    let collectionView = UICollectionView(frame: .zero, collectionViewLayout: UICollectionViewFlowLayout())
    lazy var list = CollectionList<Post>(
        collectionView,
        row: .cell(UICollectionViewListCell.self) { cell, post, _ in
            var content = cell.defaultContentConfiguration()
            content.text = post.text
            cell.contentConfiguration = content
        })

    override func loadView() {
        view = collectionView
        list.apply((1...1000).map { Post(id: $0, text: String(repeating: "Sample post \($0). ", count: 1 + $0 % 20)) })
    }
}
