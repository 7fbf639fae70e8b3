#if os(iOS)
import UIKit

extension UICollectionView {
    /// In item order, which `visibleCells` does not promise.
    var shownCells: [UICollectionViewCell] {
        indexPathsForVisibleItems.sorted().compactMap { cellForItem(at: $0) }.filter { !$0.isHidden }
    }
}
#endif
