import UIKit

final class LikeCell: TextCell {
    let button: LikeButton = LikeButton(frame: .zero)

    override init(style: UITableViewCell.CellStyle, reuseIdentifier: String?) {
        super.init(style: style, reuseIdentifier: reuseIdentifier)
        selectionStyle = .none
        stack.addArrangedSubview(button)
    }

    required init?(coder: NSCoder) { nil }
}
