#if os(iOS)
import UIKit

/// One item after another, as simple as a custom layout can be. It records what UIKit asks of it.
final class PlainLayout: UICollectionViewLayout {
    var lengths: [CGFloat] = Array(repeating: 50, count: 500)
    /// The items run across, and are mirrored for right-to-left text.
    var isSideways: Bool = false
    /// Given in place of the offset that UIKit proposes.
    var target: CGFloat?

    private(set) var rects: [CGRect] = []
    private(set) var proposals: [CGFloat] = []
    private(set) var preparations: Int = 0
    /// Requests for attributes between an invalidation and the next `prepare()`.
    private(set) var earlyRequests: Int = 0
    /// The provisional place of an item that is being carried.
    private(set) var carriedTo: Int?

    private var isPrepared: Bool = false

    func clearRecords() {
        (rects, proposals, preparations, earlyRequests) = ([], [], 0, 0)
    }

    var frames: [CGRect] {
        let size = collectionView?.bounds.size ?? .zero
        var start: CGFloat = 0
        return lengths.map { length in
            defer { start += length }
            return isSideways
                ? CGRect(x: start, y: 0, width: length, height: size.height)
                : CGRect(x: 0, y: start, width: size.width, height: length)
        }
    }

    override var flipsHorizontallyInOppositeLayoutDirection: Bool { isSideways }

    override var collectionViewContentSize: CGSize {
        frames.last.map { CGSize(width: $0.maxX, height: $0.maxY) } ?? .zero
    }

    override func invalidateLayout(with context: UICollectionViewLayoutInvalidationContext) {
        isPrepared = false
        super.invalidateLayout(with: context)
    }

    override func prepare() {
        super.prepare()
        isPrepared = true
        preparations += 1
    }

    override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
        rects.append(rect)
        if !isPrepared { earlyRequests += 1 }
        return frames.enumerated().filter { $0.element.intersects(rect) }.map {
            attributes(of: $0.offset, at: $0.element)
        }
    }

    override func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
        if !isPrepared { earlyRequests += 1 }
        return lengths.indices.contains(indexPath.item)
            ? attributes(of: indexPath.item, at: frames[indexPath.item]) : nil
    }

    override func shouldInvalidateLayout(forBoundsChange newBounds: CGRect) -> Bool {
        newBounds.size != collectionView?.bounds.size
    }

    override func shouldInvalidateLayout(
        forPreferredLayoutAttributes preferredAttributes: UICollectionViewLayoutAttributes,
        withOriginalAttributes originalAttributes: UICollectionViewLayoutAttributes
    ) -> Bool {
        false
    }

    override func targetContentOffset(forProposedContentOffset proposedContentOffset: CGPoint) -> CGPoint {
        proposals.append(proposedContentOffset.y)
        return target.map { CGPoint(x: 0, y: $0) } ?? proposedContentOffset
    }

    override func invalidationContext(
        forInteractivelyMovingItems targetIndexPaths: [IndexPath], withTargetPosition targetPosition: CGPoint,
        previousIndexPaths: [IndexPath], previousPosition: CGPoint
    ) -> UICollectionViewLayoutInvalidationContext {
        carriedTo = targetIndexPaths.first?.item
        return super.invalidationContext(
            forInteractivelyMovingItems: targetIndexPaths, withTargetPosition: targetPosition,
            previousIndexPaths: previousIndexPaths, previousPosition: previousPosition)
    }

    private func attributes(of item: Int, at frame: CGRect) -> UICollectionViewLayoutAttributes {
        let attributes = UICollectionViewLayoutAttributes(forCellWith: IndexPath(item: item, section: 0))
        attributes.frame = frame
        return attributes
    }
}
#endif
