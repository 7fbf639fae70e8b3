import UIKit

/// Says whether a post is liked, in a table's cell or a collection view's.
final class LikeButton: UIButton {
    var onLike: () -> Void = {}

    override init(frame: CGRect) {
        super.init(frame: frame)
        configuration = .plain()
        addTarget(self, action: #selector(like), for: .touchUpInside)
    }

    required init?(coder: NSCoder) { nil }

    func setLiked(_ isLiked: Bool, animated: Bool) {
        // A button may fade to a new title, which would show on a reused cell.
        UIView.performWithoutAnimation {
            configuration?.title = isLiked ? "Liked" : "Like"
            layoutIfNeeded()
        }
        guard animated else { return }
        alpha = 0.2
        UIView.animate(withDuration: 0.3) { self.alpha = 1 }
    }

    @objc private func like() {
        onLike()
    }
}
