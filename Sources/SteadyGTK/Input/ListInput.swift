/// Owns the parts that handle a list's input. The event controllers that they add to its widget hold them only weakly.
@MainActor
struct ListInput<Item: Identifiable & Equatable> {
    let cursor: RowCursor<Item>
    let band: RubberBand<Item>

    private let handlers: [AnyObject]

    init(list: WidgetList<Item>) {
        cursor = RowCursor(list: list)
        band = RubberBand(list: list, cursor: cursor)
        handlers = [
            PointerInput(list: list, cursor: cursor), KeyboardInput(list: list, cursor: cursor),
            TapReporter(list: list, cursor: cursor), TypingRevealer(list: list), TabRevealer(list: list),
            WheelRouter(list: list.widget),
        ]
    }
}
