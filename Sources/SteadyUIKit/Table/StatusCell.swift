#if os(iOS) || STEADYLIST_STAND_IN
import SteadyList
import UIKit

/// The status row of a paged list whose app has given none of its own.
final class StatusCell: UITableViewCell {
    static func row<Item>() -> CellRow<Item> {
        let row = CellRow<PageStatus>.cell(StatusCell.self) { cell, status, _ in cell.show(status) }
        return .builtInStatus(row.withStatusHeight)
    }

    private func show(_ status: PageStatus) {
        var content = defaultContentConfiguration()
        switch status.phase {
        case .loading:
            let spinner = UIActivityIndicatorView(style: .medium)
            spinner.startAnimating()
            accessoryView = spinner
        case .failed:
            // A tap on the row tries again too, but only in a table that allows selection.
            let button = UIButton(type: .system)
            button.setTitle(status.actionTitle, for: .normal)
            button.addAction(UIAction { _ in status.retry() }, for: .touchUpInside)
            button.sizeToFit()
            accessoryView = button
        case .empty: accessoryView = nil
        }
        content.text = status.message
        content.textProperties.numberOfLines = 2
        contentConfiguration = content
    }
}
#endif
