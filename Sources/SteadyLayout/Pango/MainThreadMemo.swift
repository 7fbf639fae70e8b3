#if os(Linux)
import Foundation

/// Keeps the last value that was made on the main thread, for values that hold Pango objects and so must not change
/// threads. Any other thread gets a new value each time.
///
/// It is safe to share because only the main thread reads or writes `last`.
final class MainThreadMemo<Value>: @unchecked Sendable {
    private var last: Value?

    func value(where isUsable: (Value) -> Bool, orElse make: () -> Value) -> Value {
        guard Thread.isMainThread else { return make() }
        if let last, isUsable(last) { return last }
        let value = make()
        last = value
        return value
    }
}
#endif
