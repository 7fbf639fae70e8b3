import SteadyList

/// The sizes that are known, and the rows that depend on them.
///
/// The file is read once, so that no size can change without the lists being told.
@MainActor
final class SizeStore {
    private let disk: DiskCache
    private let topic: FactTopic<String> = FactTopic()
    private lazy var sizes: [String: PictureSize] = disk.sizes()

    init(disk: DiskCache) {
        self.disk = disk
    }

    func size<Item>(for key: String, in context: RowContext<Item>) -> PictureSize? {
        topic.record(key, in: context)
        return sizes[key]
    }

    /// For a row on the screen, the size that it had when it came there.
    func sizeAsSeen<Item>(for key: String, in context: RowContext<Item>) -> PictureSize? {
        topic.valueAsSeen(of: key, latest: size(for: key, in: context), in: context)
    }

    func set(_ size: PictureSize, for key: String) {
        if sizes.updateValue(size, forKey: key) != size { topic.announceChange(of: key) }
    }
}
