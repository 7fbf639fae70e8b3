import ExampleSupport
import Foundation

let suites: [String: @MainActor () -> Void] = [
    "engine": { EngineSuite().run() }, "snapshots": { SnapshotSuite().run() }, "gtk": { GTKSuite().run() },
    "paging": runPagingSuite, "library": { LibrarySuite().run() }, "stream": { StreamSuite().run() },
    "frames": { FrameSuite().run() },
]
guard CommandLine.arguments.count == 2, let suite = suites[CommandLine.arguments[1]] else {
    Console.fail("usage: steadylist-bench engine|snapshots|library|frames|gtk|stream|paging", status: 2)
}
#if DEBUG
Console.warn("this is a debug build, so its figures mean little")
#endif
suite()
