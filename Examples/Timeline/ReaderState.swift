import Foundation
import SteadyList

/// What the rows show that is not in their items.
@MainActor
final class ReaderState {
    /// Nil while a post's reply box is closed.
    let drafts: RowState<String, String?> = RowState(default: nil)
    let openedWarnings: RowState<String, Bool> = RowState(default: false)
    let carouselOffsets: RowState<String, Double> = RowState(default: 0)

    private let clock: Facts<String, Date> = Facts()

    func tick() {
        clock["now"] = Date()
    }

    func age(of post: Post, in context: RowContext<Post>) -> String {
        let seconds = max(Int((clock["now", in: context] ?? Date()).timeIntervalSince(post.date)), 0)
        return seconds < 120 ? "\(seconds) s" : seconds < 7_200 ? "\(seconds / 60) min" : "\(seconds / 3_600) h"
    }
}
