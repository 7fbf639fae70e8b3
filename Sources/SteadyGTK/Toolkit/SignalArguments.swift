import CGTK

/// The arguments of a signal, counted from 0 after the object that emits it.
///
/// Each way of reading one gives nil for an index that there is not, or a value of another type.
public struct SignalArguments {
    private enum Value {
        case integer(Int)
        case double(Double)
        case string(String)
        case pointer(OpaquePointer?)
    }

    private let values: [Value]

    /// The values are GLib's, for the length of the emission, and are copied here.
    init(_ arguments: GObjectRef.Arguments) {
        values = arguments.values.dropFirst().map { value in withUnsafePointer(to: value, Self.read) }
    }

    /// How many there are.
    public var count: Int { values.count }

    /// An integer, an enum's raw value, or flags.
    public func int(_ index: Int) -> Int? {
        if case .integer(let number) = value(index) { number } else { nil }
    }

    /// A boolean.
    public func bool(_ index: Int) -> Bool? { int(index).map { $0 != 0 } }

    /// Any number.
    public func double(_ index: Int) -> Double? {
        if case .double(let number) = value(index) { number } else { int(index).map(Double.init) }
    }

    /// A string.
    public func string(_ index: Int) -> String? {
        if case .string(let text) = value(index) { text } else { nil }
    }

    /// An object or a structure, for GTK's functions. It is safe to use only until your closure returns.
    public func pointer(_ index: Int) -> OpaquePointer? {
        if case .pointer(let pointer) = value(index) { pointer } else { nil }
    }

    private func value(_ index: Int) -> Value? {
        values.indices.contains(index) ? values[index] : nil
    }

    private static func read(_ value: UnsafePointer<GValue>) -> Value {
        let type = g_type_fundamental(value.pointee.g_type)
        if type == g_type_from_name("gchararray") {
            return g_value_get_string(value).map { .string(String(cString: $0)) } ?? .pointer(nil)
        }
        if g_value_fits_pointer(value) != 0 { return .pointer(OpaquePointer(g_value_peek_pointer(value))) }
        let isReal = type == g_type_from_name("gdouble") || type == g_type_from_name("gfloat")
        var number = GValue()
        g_value_init(&number, g_type_from_name(isReal ? "gdouble" : "gint64"))
        guard g_value_transform(value, &number) != 0 else { return .pointer(nil) }
        return isReal ? .double(g_value_get_double(&number)) : .integer(g_value_get_int64(&number))
    }

    /// Gives a signal its result, in the type that it has. An answer that does not fit leaves the default.
    static func write(_ answer: Any, to result: UnsafeMutablePointer<GValue>) {
        var value = GValue()
        switch answer {
        case let flag as Bool: g_value_set_boolean(g_value_init(&value, g_type_from_name("gboolean")), flag ? 1 : 0)
        case let number as any BinaryInteger:
            g_value_set_int64(g_value_init(&value, g_type_from_name("gint64")), Int(clamping: number))
        case let number as Double: g_value_set_double(g_value_init(&value, g_type_from_name("gdouble")), number)
        case let text as String: g_value_set_string(g_value_init(&value, g_type_from_name("gchararray")), text)
        default: return
        }
        if result.pointee.g_type != 0 { g_value_transform(&value, result) }
        g_value_unset(&value)
    }
}
