import UIKit

/// An ordinary self-sizing cell for a collection view. It knows nothing of SteadyList.
class TextTile: UICollectionViewCell {
    let stack: UIStackView = UIStackView()
    let label: UILabel = UILabel()

    override init(frame: CGRect) {
        super.init(frame: frame)
        contentView.backgroundColor = .secondarySystemFill
        label.font = .preferredFont(forTextStyle: .body)
        label.numberOfLines = 0
        label.adjustsFontForContentSizeCategory = true
        stack.axis = .vertical
        stack.spacing = 4
        stack.addArrangedSubview(label)
        stack.translatesAutoresizingMaskIntoConstraints = false
        contentView.addSubview(stack)

        // Fixed distances, since layout margins grow while a cell passes under a bar.
        let bottom = stack.bottomAnchor.constraint(equalTo: contentView.bottomAnchor, constant: -12)
        // Just short of required, so that nothing conflicts until the cell has been given its height.
        bottom.priority = UILayoutPriority(999)
        NSLayoutConstraint.activate([
            stack.leadingAnchor.constraint(equalTo: contentView.leadingAnchor, constant: 12),
            stack.trailingAnchor.constraint(equalTo: contentView.trailingAnchor, constant: -12),
            stack.topAnchor.constraint(equalTo: contentView.topAnchor, constant: 12),
            bottom,
        ])
    }

    required init?(coder: NSCoder) { nil }
}
