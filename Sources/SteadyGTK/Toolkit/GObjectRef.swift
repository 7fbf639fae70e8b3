import CGTK

/// A strong reference to any GObject, and the one place where signals are connected to Swift closures.
///
/// The pointers are safe because this object holds a reference, and each closure's box is retained until GLib drops the
/// closure. GTK emits signals on the main thread only.
@MainActor
package final class GObjectRef {
    /// The arguments of a signal. Index 0 is the first argument after the emitting object.
    package struct Arguments {
        let values: UnsafeBufferPointer<GValue>

        package func enumeration(_ index: Int) -> Int32 { read(index, g_value_get_enum) }
        package func double(_ index: Int) -> Double { read(index, g_value_get_double) }
        package func object(_ index: Int) -> OpaquePointer? { OpaquePointer(read(index, g_value_get_object)) }
        package func flags(_ index: Int) -> UInt32 { read(index, g_value_get_flags) }
        package func unsigned(_ index: Int) -> UInt32 { read(index, g_value_get_uint) }

        private func read<Value>(_ index: Int, _ get: (UnsafePointer<GValue>?) -> Value) -> Value {
            withUnsafePointer(to: values[index + 1]) { get($0) }
        }
    }

    /// A signal connection that is disconnected when this object is released.
    @MainActor
    package final class Subscription {
        private let object: GObjectRef
        private let handler: gulong

        fileprivate init(_ object: GObjectRef, handler: gulong) {
            self.object = object
            self.handler = handler
        }

        isolated deinit {
            // The handler may be gone already, because disposing of a GObject disconnects its handlers.
            if g_signal_handler_is_connected(object.raw, handler) != 0 {
                g_signal_handler_disconnect(object.raw, handler)
            }
        }
    }

    private final class Box {
        let action: @MainActor (Arguments) -> Any
        init(_ action: @escaping @MainActor (Arguments) -> Any) { self.action = action }
    }

    package let opaque: OpaquePointer

    package init?(_ pointer: OpaquePointer?) {
        guard let pointer else { return nil }
        opaque = pointer
        g_object_ref_sink(UnsafeMutableRawPointer(pointer))
    }

    isolated deinit {
        g_object_unref(raw)
    }

    package var raw: UnsafeMutableRawPointer { UnsafeMutableRawPointer(opaque) }

    package func cast<Instance>() -> UnsafeMutablePointer<Instance> { UnsafeMutablePointer(opaque) }

    package func isA(_ type: GType) -> Bool { g_type_check_instance_is_a(cast(), type) != 0 }

    /// Retains the Swift `object` for as long as this GObject lives.
    package func keep(_ object: AnyObject) {
        g_object_set_data_full(cast(), "steadylist-kept", Unmanaged.passRetained(object).toOpaque()) {
            Unmanaged<AnyObject>.fromOpaque($0!).release()
        }
    }

    /// Connects `action` to `signal` for the object's lifetime. If the signal returns a boolean, `action` supplies it.
    @discardableResult
    package func connect(_ signal: String, _ action: @escaping @MainActor (Arguments) -> Bool) -> gulong {
        Self.connect(signal, of: opaque, action)
    }

    static func connect(
        _ signal: String, of object: OpaquePointer, runsLast: Bool = false,
        _ action: @escaping @MainActor (Arguments) -> Any
    ) -> gulong {
        let box = Unmanaged.passRetained(Box(action)).toOpaque()
        let closure = g_closure_new_simple(UInt32(MemoryLayout<GClosure>.size), nil)
        g_closure_add_finalize_notifier(closure, box) { box, _ in Unmanaged<Box>.fromOpaque(box!).release() }
        g_closure_set_meta_marshal(closure, box) { _, result, count, values, _, box in
            nonisolated(unsafe) let call = (result, UnsafeBufferPointer(start: values, count: Int(count)), box!)
            MainActor.assumeIsolated {
                let answer = Unmanaged<Box>.fromOpaque(call.2).takeUnretainedValue().action(Arguments(values: call.1))
                if let result = call.0 { SignalArguments.write(answer, to: result) }
            }
        }
        return g_signal_connect_closure(UnsafeMutableRawPointer(object), signal, closure, runsLast ? 1 : 0)
    }

    /// Connects `action` to `signal` for as long as the returned subscription is kept. With `runsLast`, it runs after
    /// the signal's ordinary handlers, whenever those were connected.
    package func observe(_ signal: String, runsLast: Bool = false, _ action: @escaping @MainActor (Arguments) -> Void)
        -> Subscription
    {
        let handler = Self.connect(signal, of: opaque, runsLast: runsLast) { arguments in
            action(arguments)
            return false
        }
        return Subscription(self, handler: handler)
    }

    /// Emits a signal that takes only numbers of type double, and returns nothing.
    package func emit(_ signal: String, _ numbers: [Double] = []) {
        let type = (cast() as UnsafeMutablePointer<GTypeInstance>).pointee.g_class.pointee.g_type
        var values = [GValue](repeating: GValue(), count: numbers.count + 1)
        g_value_set_object(g_value_init(&values[0], type), raw)
        for (index, number) in numbers.enumerated() {
            g_value_set_double(g_value_init(&values[index + 1], g_type_from_name("gdouble")), number)
        }
        g_signal_emitv(values, g_signal_lookup(signal, type), 0, nil)
        g_value_unset(&values[0])
    }

    /// Reads a property that holds a string or a number, as text.
    package func describe(property name: String) -> String {
        var value = GValue()
        g_object_get_property(cast(), name, &value)
        defer { g_value_unset(&value) }
        return takeString(g_strdup_value_contents(&value))
    }
}

/// Copies a C string that the caller owns into a `String`, and frees the C string.
package func takeString(_ characters: UnsafeMutablePointer<CChar>?) -> String {
    defer { g_free(characters) }
    return characters.map { String(cString: $0) } ?? ""
}
