/// A fault in the app's data. The list has dealt with it as `description` says, and carries on.
public struct Diagnostic<ID: Hashable>: Equatable, CustomStringConvertible {
    /// Not an enumeration, so that a new cause breaks no app's `switch`.
    public struct Cause: Hashable, Sendable {
        let explanation: String

        /// Two items of one call share an ID. The first wins.
        public static var duplicateID: Cause {
            Cause(explanation: "is given twice, so only the first is used. Give each item a unique, stable ID.")
        }

        /// Two sections of one snapshot share an ID. Both are shown.
        public static var duplicateSection: Cause {
            Cause(explanation: "is given twice. Give each section a unique, stable ID.")
        }

        /// A call names a row that is not in the list. It is ignored, or means the end where it is `before`.
        public static var unknownID: Cause {
            Cause(explanation: "is not in the list, so it is ignored. Insert the item before naming it.")
        }

        /// A call names a section that is not in the list. It is ignored, or means the end for an insert.
        public static var unknownSection: Cause {
            Cause(explanation: "is not in the list. Apply the section before naming it.")
        }

        /// A height is negative (0 is used), over 1,000,000 (that is used) or not finite (the estimate is used).
        public static var impossibleHeight: Cause {
            Cause(explanation: "has an impossible height. Return a number from 0 to 1,000,000.")
        }

        /// A row's real view wants another height than the row was given. Reported under `checksForDrift`.
        public static var drift: Cause {
            Cause(explanation: "has a height that its view disagrees with. Make its sizing match its layout.")
        }

        /// A modifier that takes items was put after `.header`, `.footer` or `.status`. It is ignored.
        public static var misplacedModifier: Cause {
            Cause(explanation: "has a modifier for items, which is ignored. Put that on the row inside the brackets.")
        }

        /// A value of ``Columns`` is impossible, or the list is too narrow for it, or is a table. The nearest that works is used.
        public static var impossibleColumns: Cause {
            Cause(explanation: "cannot have the columns that it was given.")
        }

        /// A kind of row uses a collection view's storyboard cell, and has no `height`. Its rows get their heights on screen.
        public static var missingHeight: Cause {
            Cause(
                explanation:
                    "has a storyboard's cell, which cannot be measured ahead. Give it a `height`, or use a nib.")
        }

        /// No kind of row accepts an item, so the last kind shows it. With only `matching` kinds, it has no height.
        public static var noKind: Cause {
            Cause(
                explanation:
                    "matches no kind of row. The last kind that is not `matching` shows it, if there is one. Add a kind with no `when`."
            )
        }
    }

    /// What is wrong.
    public let cause: Cause
    /// The row at fault, or nil where that is a section, a header or a footer.
    public let id: ID?
    /// Names the row, the fault and the remedy.
    public let description: String

    init(_ cause: Cause, id: ID?, name: String = "A header or footer", detail: String = "") {
        self.cause = cause
        self.id = id
        description = "\(id.map { "Row \($0)" } ?? name) \(cause.explanation)\(detail.isEmpty ? "" : " \(detail)")"
    }
}

extension Diagnostic: Sendable where ID: Sendable {}
