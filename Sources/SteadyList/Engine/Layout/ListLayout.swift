/// Turns the order of the entries into rectangles. All lengths are pixels.
///
/// Only the entries that have been laid out near the screen must be exact; the others may rest on estimates. Each entry
/// has an *extent* in the height index: what it adds to the content's length. To add a layout, adopt this protocol and
/// have `LayoutChooser` return it. The defaults below suit a layout in which an entry's place follows from the extents
/// alone.
@MainActor
protocol ListLayout: AnyObject {
    var edge: ListEdge { get }
    var rows: RowTable { get }
    var measurer: Measurer { get }

    // MARK: Sizes

    /// The width that the layout has chosen for an entry, or nil if the entry simply fills the list.
    func width(of slot: Slot) -> Int?
    /// What an entry of this height adds to the content's length.
    func extent(of slot: Slot, height: Int) -> Int
    func knownHeight(of slot: Slot) -> Int?
    /// Measures an entry if its height is not known, and leaves its extent alone.
    func measuredHeight(of slot: Slot, isForScreen: Bool) -> Int
    /// Whether the layout itself chooses an entry's height, whatever the entry's view would like.
    func setsHeight(of slot: Slot) -> Bool
    /// About what an item adds to the content's length in an entry's section, or for nil in the list as a whole.
    func typicalExtent(inSectionOf slot: Slot?) -> Double
    /// The extent with which a new entry starts, by its kind of row.
    func estimatedExtents() -> [Int]
    /// Lets the layout correct the extents of entries that were just inserted. Each starts with the one estimate for
    /// its kind of row, which may not suit its section.
    func didPlace(_ entries: [Place])
    /// Updates estimated extents that have become outdated: those from the app's guess for a kind of row that has since
    /// been measured, and those that a previous layout worked out. It may take O(n), and measures nothing.
    ///
    /// - Parameter isFirstLayout: The host has drawn nothing yet, so even the extents that it already has may change.
    func refineExtents(isFirstLayout: Bool)
    /// Works out the extents of a few entries afresh, and measures nothing.
    func resetExtents(of slots: [Slot])
    /// Whether the height index still holds the extents that another layout gave the entries.
    var hasForeignExtents: Bool { get }

    // MARK: Rectangles, which count from the top of the content

    var length: Int { get }
    var placedEntries: PlacedEntries { get }

    func frame(of slot: Slot) -> RowFrame
    /// The entries with a height that reach into a range, in their order from the top.
    func frames(in range: Range<Int>) -> [RowFrame]
    /// The entry at an offset, or one beside it if the offset is in a gap.
    func slot(atOffset offset: Int) -> Slot?
    /// The best guess at the frame of an entry that may have no place yet, for an app that asks.
    func estimatedFrame(of slot: Slot) -> RowFrame
    /// Whether an entry's frame is exact, or nil if that depends only on whether the entries up to it are measured.
    func isExact(_ slot: Slot) -> Bool?
    /// The height that an entry was measured with, which its frame exceeds if the layout `stretches` it.
    func unstretchedHeight(of slot: Slot) -> Int
    func stretches(_ slot: Slot) -> Bool

    // MARK: Laying out

    /// Gives one entry its exact frame, and returns its height.
    func layOut(_ slot: Slot, isForScreen: Bool) -> Int
    /// Gives the entries beyond `slot` their exact frames, until they cover `distance` or the list ends.
    func layOut(from slot: Slot, towards end: ListEdge, distance: Int, isForScreen: Bool) -> LayoutProgress
    /// Runs `body`, which may lay out far from the screen, without losing the places of the entries that the user has
    /// seen.
    func tentatively(_ body: () -> Void)
    /// Whether an entry is close enough to be laid out while the visible entries keep their places. A layout with
    /// columns has exact places for only one stretch of entries, so laying out a distant entry discards them.
    func isWithinReach(_ slot: Slot) -> Bool
    /// Whether something with a height is known to lie between an entry and the edge. It measures nothing.
    func isFarFromEdge(_ slot: Slot) -> Bool
    /// The entries with no place yet that are estimated to lie between the placed entries and `distance` from the edge.
    func unplacedSlots(away: Bool, upTo distance: Int) -> [Slot]
    /// The first entry towards an end that would start more than `distance` beyond the screen, by real heights.
    ///
    /// - Parameter overhang: How far `span`, the last visible entry on that side, reaches beyond the screen.
    func firstSlot(after span: Span, overhang: Int, towards end: ListEdge, beyond distance: Int) -> Slot?
    /// Whether all entries within `distance` of `slot` have their real heights, apart from those whose measuring was
    /// put off until they come near the screen.
    func lacksOnlyPostponedHeights(within distance: Int, of slot: Slot, towards end: ListEdge) -> Bool

    // MARK: Keeping the screen through a change

    /// Whether at least one pixel of the first visible entry must still show after a resize. A resize keeps the
    /// fraction of that entry that is visible, which could otherwise round to no pixels.
    var keepsAnchorInView: Bool { get }

    /// Whether anchoring should pass over visible entries that have changed sides with each other. A layout that puts
    /// reordered entries back by itself says no.
    var accountsForCrossings: Bool { get }

    /// Forgets the entries' places, unless these entries turn out to have the heights that they were laid out with.
    func heightsMayHaveChanged(of slots: [Slot])
    /// Whether another layout's snapshot suits this layout, as when only a section far from the screen has changed.
    func canRestore(_ snapshot: any LayoutSnapshot) -> Bool
    /// Starts afresh at an entry, as near as possible to where it lay across the list in another layout's snapshot.
    func restart(at slot: Slot, from snapshot: (any LayoutSnapshot)?)
    /// Forgets the entries' places, because the rows or their heights have changed. Unless `restore` then puts the old
    /// places back, the next entries are laid out from scratch.
    func invalidate()
    /// Records the visible entries' places, or returns nil if the place of one anchor decides all the others.
    ///
    /// - Parameters:
    ///   - offset: The distance from the edge to the visible area.
    ///   - bounds: The part of the visible area that no sticky header covers.
    func capture(atOffset offset: Int, bounds: Range<Int>) -> (any LayoutSnapshot)?
    /// Gives the entries of a snapshot their places again. Returns where the screen is then, if the snapshot can say.
    func restore(_ snapshot: any LayoutSnapshot, _ constraints: RestoreConstraints) -> AnchorTarget?
    /// Lays entries out as they were when `position` was saved, and returns an entry with the place on screen where it
    /// must go. The position must have been saved at the present size. `screen` has the rows that it showed, in pixels.
    func restore(_ position: ListPosition<Slot>, screen: Screen) -> AnchorTarget?
    /// Runs `move`, which applies the user's drag of an entry to the order. The same places on screen are filled
    /// afterwards, by the entries in their new order. `continuing` says that the screen is as the last such move left it.
    func keepPlaces(of screen: Screen, atOffset offset: Int, continuing: Bool, through move: () -> Void)
        -> AnchorTarget?
    /// The target that puts whatever follows `slot` at the distance `near` from the near end of the visible area.
    func target(after slot: Slot, at near: Int) -> AnchorTarget
    /// Drops any record of where the entries were before the transaction. Such a record goes by slot, and the slots of
    /// removed entries will be used again.
    func transactionDidEnd()

    // MARK: Packing

    /// Whether a jump to an entry should lay the tiles out afresh there. Tiles keep their places through changes, which
    /// can leave gaps in a grid or masonry, and a fresh layout closes them.
    func packs(onJumpTo slot: Slot, isVisible: Bool) -> Bool
    /// The entry after a visible gap that changes out of sight have left, and that `RestoreConstraints.gap` can close.
    func gap(on screen: () -> Screen) -> Slot?
    /// Whether laying the tiles of `screen` out afresh would close any gaps that insertions and removals have left.
    func canRepack(_ screen: Screen, restsAtEdge: Bool) -> Bool

    // MARK: What hosts need

    var changeAnimation: ChangeAnimation { get }

    func navigates(_ direction: Direction) -> Bool
    /// The item that an arrow key moves to from `slot`. `viewport` gives the visible range of the content, and is a
    /// closure because laying out can shift that range.
    func item(beside slot: Slot, _ direction: Direction, viewport: () -> Range<Int>) -> Slot?
}

/// How far a layout got, and whether it changed any frame on the way.
typealias LayoutProgress = (covered: Int, changed: Bool)

/// Which entries a layout has places for.
enum PlacedEntries {
    /// Every entry has a place, if only an estimated one, so the screen can go to any offset.
    case all
    /// Only the entries around the screen have places, and there may be gaps between them.
    case nearScreen
    /// No entry has a place, because a change has discarded them. They must be restored or laid out from scratch.
    case none
}

/// The places of a screen's entries, in a form that only the layout which captured them understands.
@MainActor
protocol LayoutSnapshot {
    /// Adds to a position what the layout will need to restore this screen after a relaunch.
    func save(in position: inout ListPosition<Slot>, edge: ListEdge, viewport: Viewport, rows: RowTable)
}

/// What anchoring asks of a layout that is putting the visible entries back.
struct RestoreConstraints {
    /// The entry that must stay still on screen, even if other entries have to move for that.
    var anchor: Anchor?
    /// An entry that keeps its place on screen even if the app has moved it in the order.
    var kept: Slot?
    /// Whether the list is staying at its edge, so that no entry counts as cut off there.
    var isAtEdge: Bool
    /// The entries that take the places of the visible ones, if none of those can hold.
    var succession: Succession?
    /// The entry whose gap is to be closed.
    var gap: Slot?
}

/// Says which entries take the places of some that have been replaced, as real rows do of placeholders.
///
/// Both ranges are of ranks, which count the entries from the list's edge, before and after the change.
struct Succession {
    var old: Range<Int>
    var new: Range<Int>

    /// The rank of the entry that takes an old one's place. If the new range is shorter, only one old entry gets the last.
    func heir(ofRank rank: Int, first: Int) -> Int? {
        guard old.contains(rank), rank - old.lowerBound < new.count || rank == max(first, old.lowerBound) else {
            return nil
        }
        return new.lowerBound + min(rank - old.lowerBound, new.count - 1)
    }
}

extension ListLayout {
    var placedEntries: PlacedEntries { .all }
    var keepsAnchorInView: Bool { false }
    var accountsForCrossings: Bool { true }

    func setsHeight(of slot: Slot) -> Bool { false }
    func didPlace(_ entries: [Place]) {}
    func unstretchedHeight(of slot: Slot) -> Int { frame(of: slot).height }
    func stretches(_ slot: Slot) -> Bool { false }
    func tentatively(_ body: () -> Void) { body() }
    func isWithinReach(_ slot: Slot) -> Bool { true }
    func unplacedSlots(away: Bool, upTo distance: Int) -> [Slot] { [] }
    func invalidate() {}
    func estimatedFrame(of slot: Slot) -> RowFrame { frame(of: slot) }
    func isExact(_ slot: Slot) -> Bool? { nil }
    func heightsMayHaveChanged(of slots: [Slot]) {}
    func canRestore(_ snapshot: any LayoutSnapshot) -> Bool { false }
    func restart(at slot: Slot, from snapshot: (any LayoutSnapshot)?) {}
    func gap(on screen: () -> Screen) -> Slot? { nil }
    func capture(atOffset offset: Int, bounds: Range<Int>) -> (any LayoutSnapshot)? { nil }
    func restore(_ snapshot: any LayoutSnapshot, _ constraints: RestoreConstraints) -> AnchorTarget? { nil }
    func transactionDidEnd() {}
    func packs(onJumpTo slot: Slot, isVisible: Bool) -> Bool { false }
    func canRepack(_ screen: Screen, restsAtEdge: Bool) -> Bool { false }

    func keepPlaces(of screen: Screen, atOffset offset: Int, continuing: Bool, through move: () -> Void)
        -> AnchorTarget?
    {
        move()
        return nil
    }
}

// The heights of entries, at the widths that the layout gives them.
extension ListLayout {
    var contentWidth: Int { measurer.viewport?.width ?? 0 }

    func measuredHeight(of slot: Slot) -> Int { measuredHeight(of: slot, isForScreen: false) }

    /// Measures an entry if its height is not known, and gives it the extent for that height.
    @discardableResult
    func commitHeight(of slot: Slot, isForScreen: Bool = false) -> (height: Int, changed: Bool) {
        let height = measuredHeight(of: slot, isForScreen: isForScreen)
        return (height, rows.setHeight(extent(of: slot, height: height), of: slot))
    }

    /// An entry's extent by its real height, which is measured if need be. If the entry's measuring was put off until
    /// it comes near the screen, the result is its old extent instead.
    func likelyExtent(of slot: Slot) -> Int {
        measurer.isPostponed(slot) ? rows.index.height(of: slot) : extent(of: slot, height: measuredHeight(of: slot))
    }

    func setHeight(_ points: Double, ofSpacer slot: Slot) {
        measurer.setHeight(points, ofSpacer: slot)
        if measurer.viewport != nil { commitHeight(of: slot) }
    }
}
