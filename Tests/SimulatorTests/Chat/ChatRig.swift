#if os(iOS)
import SteadyTesting
import SteadyUIKit
import UIKit

/// A chat in a real table, with the meter reading each frame from the cells.
///
/// A cell's frame is where an animation ends, so the meter does not see the frames in between.
@MainActor
final class ChatRig {
    struct Message: Identifiable, Equatable {
        var id: Int
        var words: Int

        static func samples(_ ids: Range<Int>) -> [Message] {
            ids.map { Message(id: $0, words: 2 + $0 * 7 % 31) }
        }
    }

    struct Day: Identifiable, Equatable {
        var id: Int
    }

    static let headerHeight: Double = 28

    let stage: Stage = Stage()
    let table: UITableView = UITableView(frame: .zero, style: .plain)
    let list: TableList<Message>
    var meter: MovementMeter<Int> = MovementMeter(edge: .bottom)
    /// The oldest and newest messages in the app's own data.
    var ends: (top: Int?, bottom: Int?)

    init(_ messages: [Message]) {
        let message = CellRow<Message>.cell(MessageCell.self) { cell, message, _ in cell.show(message) }
        let day = CellRow<Day>.headerFooter(UITableViewHeaderFooterView.self) { _, _, _ in }.height(Self.headerHeight)
        list = TableList(table, edge: .bottom, rows: [message, .header(day)])
        ends = (messages.first?.id, messages.last?.id)
        (list.follows, meter.follows) = (true, true)
        list.apply(messages)
        stage.show(table)
        frames()
    }

    var cells: [MessageCell] { table.visibleCells.compactMap { $0 as? MessageCell } }

    func frames(_ count: Int = 1) {
        for _ in 0..<count {
            stage.passFrames()
            let rows = cells.map {
                RowRect(id: $0.id, y: Double($0.frame.minY - table.bounds.minY), height: Double($0.frame.height))
            }
            // What the list adds at the top for short content is not the app's inset.
            let inset = table.adjustedContentInset
            let insets = ListInsets(top: Double(inset.top - table.contentInset.top), bottom: Double(inset.bottom))
            meter.record(
                ListFrame(
                    rows: rows, width: Double(table.bounds.width), height: Double(table.bounds.height), insets: insets,
                    ends: ends))
        }
    }

    /// A unit test has no finger, so this announces a drag and writes the offset. Returns false at the top.
    @discardableResult
    func scrollBack(by points: CGFloat) -> Bool {
        let distance = min(points, table.contentOffset.y + table.adjustedContentInset.top)
        guard distance > 0.1 else { return false }
        table.delegate?.scrollViewWillBeginDragging?(table)
        table.contentOffset.y -= distance
        meter.noteScroll(by: -Double(distance))
        // The list takes a written offset for a possible animation, until it has rested for three frames.
        frames(6)
        return true
    }

    /// Makes the calls that a table makes for a tap.
    func tap(_ path: IndexPath) {
        if let chosen = table.delegate?.tableView?(table, willSelectRowAt: path) {
            table.selectRow(at: chosen, animated: false, scrollPosition: .none)
            table.delegate?.tableView?(table, didSelectRowAt: chosen)
        }
        frames()
    }
}
#endif
