/// Gives the engine the height of an entry, since the engine has no items or views to measure.
@MainActor
protocol HeightSource: AnyObject {
    /// An entry's height in points, from 0 to `Viewport.tallestRow`. If `isForScreen`, the entry will probably be drawn
    /// in this frame.
    func measure(_ slot: Slot, with metrics: Metrics, isForScreen: Bool) -> Double
    /// A tile's width over its height, within `Viewport.aspectRatios`.
    func aspectRatio(of slot: Slot, with metrics: Metrics) -> Double
    /// How far below an entry's top, in points, the content is with `new` metrics that was `y` below it with `old` ones.
    /// If the open transaction has given the entry new content, `y` is in the old. Returns nil if the entry cannot say.
    func follow(_ y: Double, in slot: Slot, from old: Metrics, to new: Metrics) -> Double?
}
