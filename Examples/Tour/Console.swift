import Foundation
import SteadyGTK

/// How the example apps talk to a terminal: results on standard output, and all else on standard error.
package enum Console {
    package static func warn(_ message: String) {
        FileHandle.standardError.write(Data("\(ProcessInfo.processInfo.processName): \(message)\n".utf8))
    }

    package static func fail(_ message: String, status: Int32 = 1) -> Never {
        warn(message)
        exit(status)
    }

    /// Starts GTK with a style sheet, or exits.
    @MainActor
    package static func startGTK(style: String) {
        guard MainLoop.start() else { fail("there is no display; on a server, run it under xvfb-run") }
        Widget.addStyle(style, priority: GTK_STYLE_PROVIDER_PRIORITY_APPLICATION)
    }

    /// Prints a tour's result. Returns whether nothing moved.
    @MainActor
    package static func report(_ watcher: ListWatcher) -> Bool {
        let meter = watcher.meter
        for fault in meter.faults.prefix(5) { warn(fault) }
        print("unwanted movement: \(Int(meter.unwantedMovement.rounded(.up))) px in \(meter.frameCount) frames")
        return meter.unwantedMovement == 0
    }
}
