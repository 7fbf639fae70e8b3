import UIKit

final class LikeTile: TextTile {
    let button: LikeButton = LikeButton(frame: .zero)

    override init(frame: CGRect) {
        super.init(frame: frame)
        stack.alignment = .leading
        stack.addArrangedSubview(button)
    }

    required init?(coder: NSCoder) { nil }
}
