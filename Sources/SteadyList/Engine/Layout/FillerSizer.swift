/// Gives the fillers their lengths. A *filler* is an entry with no view that stands for unloaded items away from the screen.
///
/// A filler's length is only an estimate: its count times what a typical tile adds to the content's length.
@MainActor
final class FillerSizer {
    /// The lengths that the items really had, for the fillers that took their place. They hold until the size changes.
    private var knownLengths: [Slot: Int] = [:]
    /// What a typical tile added when the fillers were last all sized.
    private var usedExtent: Double = 0

    func setKnownLength(_ length: Int, of slot: Slot) {
        knownLengths[slot] = length
    }

    /// Sizes the new fillers, and those whose tiles `change` gives other sizes. Call this before anything is laid out.
    func sizeNewFillers(in layout: any ListLayout, after change: LayoutChange?) {
        let rows = layout.rows
        if change == .whole || usedExtent == 0 { usedExtent = layout.typicalExtent(inSectionOf: nil) }
        let resized: [Slot] =
            switch change {
            case .whole: Array(rows.fillers.keys)
            case .entries(let slots): slots
            case nil: []
            }
        if !knownLengths.isEmpty {
            for slot in resized + rows.journal.touched.filter({ !rows.isFiller($0) || rows.hasNewContent($0) }) {
                knownLengths[slot] = nil
            }
        }
        for slot in resized + rows.journal.touched where rows.isFiller(slot) { size(slot, in: layout) }
    }

    /// Sizes the fillers again if measuring has changed the typical tile by much. Small changes are ignored, so that
    /// sections do not creep along a scrubber. A filler that has a place near the screen is left alone.
    func refine(in layout: any ListLayout, visible: [Span]) {
        let extent = layout.typicalExtent(inSectionOf: nil)
        guard abs(extent - usedExtent) > 0.15 * usedExtent else { return }
        usedExtent = extent
        let visible = visible.map(\.slot)
        for slot in layout.rows.fillers.keys where layout.isExact(slot) != true && !visible.contains(slot) {
            size(slot, in: layout)
        }
    }

    private func size(_ slot: Slot, in layout: any ListLayout) {
        // All fillers go by the same typical tile, so that a section keeps its share of the length when its filler is split.
        let extent = layout.typicalExtent(inSectionOf: slot) * usedExtent / layout.typicalExtent(inSectionOf: nil)
        let estimate = Double(layout.rows.fillers[slot] ?? 0) * extent
        layout.measurer.setLength(max(knownLengths[slot] ?? Int(estimate), 1), ofFiller: slot)
        layout.commitHeight(of: slot)
    }
}
