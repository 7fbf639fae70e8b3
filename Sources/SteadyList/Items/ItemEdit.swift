/// One of the app's calls that changes its items, with the call's arguments and nothing else.
@usableFromInline
enum ItemEdit<Item: Identifiable & Equatable> {
    case snapshot([Item])
    case sections([StatedSection], items: [Item])
    case insert([Item], before: Item.ID?)
    case insertIntoSection([Item], section: AnyHashable, at: ListEdge)
    case receive([Item])
    case update([Item])
    case replace(Item.ID, with: Item)
    case remove([Item.ID])
    case move(Item.ID, before: Item.ID?)
    /// Repeats a move that the user made by dragging, after a snapshot that was queued before the drag has undone it.
    case redoMove(Item.ID, after: Item.ID?, before: Item.ID?)
    case group(by: Grouping<Item>)
    case isLocal(((Item) -> Bool)?)

    /// Whether the edit tells the list what its items are, as opposed to how to treat them.
    var givesItems: Bool {
        switch self {
        case .group, .isLocal: false
        default: true
        }
    }
}
