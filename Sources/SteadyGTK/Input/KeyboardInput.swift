import CGTK

/// Moves the cursor, selects and activates rows, and opens their menus, for the keys that no widget in a row has used.
///
/// A method that handles a key returns whether it used the key. An unused one goes on to the list's ancestors.
@MainActor
final class KeyboardInput<Item: Identifiable & Equatable> {
    /// How many presses of an arrow key scroll a tall row by one screen.
    private static var stepsPerScreen: Int { 4 }

    private unowned let list: WidgetList<Item>
    private let cursor: RowCursor<Item>

    init(list: WidgetList<Item>, cursor: RowCursor<Item>) {
        self.list = list
        self.cursor = cursor
        list.widget.onKeyPress(in: GTK_PHASE_BUBBLE) { [weak self] in self?.press($0, with: $1) ?? false }
    }

    private var content: ListContent<Item> { list.link.content }

    /// The row that a key acts on. Several keys can come within one frame, so the earlier ones' scrolling is applied first.
    private func findCurrentSlot() -> Slot? {
        if list.link.isBehind { list.commitNow() }
        return cursor.currentSlot
    }

    private func press(_ key: Int32, with modifiers: GdkModifierType) -> Bool {
        // Key events from an open context menu bubble up through the list, and must not navigate the rows.
        guard !list.menu.isOpen else { return false }
        let isShift = modifiers.has(GDK_SHIFT_MASK)
        switch key {
        case GDK_KEY_Up, GDK_KEY_Down:
            moveVertically(down: key == GDK_KEY_Down, with: modifiers)
            return true
        case GDK_KEY_Left, GDK_KEY_Right: return moveSideways(left: key == GDK_KEY_Left, with: modifiers)
        case GDK_KEY_Home, GDK_KEY_End: return move(to: key == GDK_KEY_Home ? .top : .bottom, with: modifiers)
        case GDK_KEY_space:
            guard list.selectionMode != .none, let current = findCurrentSlot() else { return false }
            list.link.send(.chose(current, extending: isShift, toggling: true))
            return true
        case GDK_KEY_a, GDK_KEY_A: return modifiers.has(GDK_CONTROL_MASK) && !isShift && selectAll()
        case GDK_KEY_Escape: return list.selectionMode != .none && select([])
        case GDK_KEY_Return, GDK_KEY_KP_Enter: return activate()
        case GDK_KEY_Menu: return openMenu()
        case GDK_KEY_F10: return isShift && openMenu()
        case GDK_KEY_F5:
            list.refresh()
            return list.onRefresh != nil
        default: return false
        }
    }

    private func moveVertically(down isDown: Bool, with modifiers: GdkModifierType) {
        let current = findCurrentSlot()
        let target: Slot?
        if let current {
            target = list.link.item(beside: current, isDown ? .down : .up)
            if scroll(through: current, down: isDown, isLast: target == nil) { return }
        } else {
            target = (isDown ? list.visibleIDs.first : list.visibleIDs.last).flatMap(content.slot)
            // A row that fills the screen gains nothing from the cursor, so the first press scrolls it too.
            if let target, list.visibleIDs.count == 1 { _ = scroll(through: target, down: isDown, isLast: false) }
        }
        guard let target else { return }
        choose(target, from: current, with: modifiers)
        // Showing the whole of a row that sticks out behind the arrow would scroll against the arrow.
        if overhang(of: target, below: !isDown) <= 0 { list.link.send(.focused(target)) }
    }

    /// Scrolls one step through a row that is taller than the screen, or has no row after it. Returns false once the
    /// row's end is in sight.
    private func scroll(through slot: Slot, down isDown: Bool, isLast: Bool) -> Bool {
        let frame = list.link.committed.frame(of: slot)
        let screen = list.uncoveredRange(for: frame).count
        let rest = overhang(of: slot, below: isDown)
        guard rest > 0, isLast || frame.height > screen else { return false }
        let step = Double(min(rest, max(screen / Self.stepsPerScreen, 1)))
        list.scroll(by: isDown ? step : -step)
        return true
    }

    /// How far a row sticks out below or above what the user can see.
    private func overhang(of slot: Slot, below: Bool) -> Int {
        let frame = list.link.committed.frame(of: slot)
        let screen = list.uncoveredRange(for: frame)
        return below ? frame.y + frame.height - screen.upperBound : screen.lowerBound - frame.y
    }

    private func moveSideways(left isLeft: Bool, with modifiers: GdkModifierType) -> Bool {
        guard list.link.committed.navigates(.trailing), let current = findCurrentSlot() else { return false }
        if let target = list.link.item(beside: current, isLeft == list.widget.isRightToLeft ? .trailing : .leading) {
            choose(target, from: current, with: modifiers)
            list.link.send(.focused(target))
        }
        return true
    }

    private func move(to end: ListEdge, with modifiers: GdkModifierType) -> Bool {
        // In a paged list, the page at the list's edge may not be loaded. A key that leads there is then left to the
        // scrolled window, whose handling scrolls the list to its edge and so loads the page.
        let crossesGap = content.hasGapAtEdge && end == list.link.committed.edge
        guard list.selectionMode != .none, !crossesGap else { return false }
        let current = findCurrentSlot()
        if let target = content.itemSlot(beside: nil, below: end == .top) {
            choose(target, from: current, with: modifiers)
            list.scroll(to: end == .top ? Destination.top : .bottom)
        }
        return true
    }

    /// Puts the cursor on `target`, and selects as the modifier keys say.
    private func choose(_ target: Slot, from current: Slot?, with modifiers: GdkModifierType) {
        cursor.move(to: content.item(in: target)?.id, takingFocus: true)
        list.setNeedsCommit()
        guard !modifiers.has(GDK_CONTROL_MASK) else { return }
        let isShift = modifiers.has(GDK_SHIFT_MASK)
        // With nothing selected, as after Escape or a removal, a range starts at the cursor.
        if isShift, list.selection.isEmpty, let current {
            list.link.send(.chose(current, extending: false, toggling: false))
        }
        list.link.send(.chose(target, extending: isShift, toggling: false))
    }

    private func selectAll() -> Bool {
        list.selectionMode == .multiple && select(list.selection.union(list.shownItems.map { $0.id }))
    }

    /// Sets the selection, unless it would not change or the key belongs to a text field.
    private func select(_ ids: Set<Item.ID>) -> Bool {
        guard !list.widget.windowHasTextCursor, ids != list.selection else { return false }
        list.selection = ids
        return true
    }

    private func activate() -> Bool {
        guard list.onSelect != nil || list.onActivate != nil, let slot = findCurrentSlot(),
            let item = content.item(in: slot)
        else { return false }
        // The row may not have the focus, as after a click in a list with no selection, so `TapReporter` can miss it.
        list.link.send(.tapped(slot))
        list.onSelect?(item)
        list.onActivate?(item)
        return true
    }

    private func openMenu() -> Bool {
        let slot = findCurrentSlot()
        guard let row = list.placed.first(where: { $0.placement.frame.slot == slot }),
            let box = row.view.bounds(in: list.widget)
        else { return false }
        let top = max(box.y, 0)
        let bottom = min(box.y + box.height, Double(gtk_widget_get_height(list.widget.pointer)))
        return list.openMenu(of: row, x: box.x + box.width / 2, y: (top + bottom) / 2)
    }
}
