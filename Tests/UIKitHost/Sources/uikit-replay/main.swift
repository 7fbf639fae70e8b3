import SteadyTesting
import TableRig
import UIKit

let usage = """
    usage: uikit-replay [--host table|collection] [--switches none|seed:N|NAME,NAME...] SCENARIO
           uikit-replay [--host table|collection] --list-switches
    The host is the table unless you name one. Switches that are not named are at column A.
    """

var arguments = Array(CommandLine.arguments.dropFirst())

@MainActor
func takeValue(of option: String) -> String? {
    guard let index = arguments.firstIndex(of: option), index + 1 < arguments.count else { return nil }
    defer { arguments.removeSubrange(index...index + 1) }
    return arguments[index + 1]
}

let host = StandInReplayHost.Kind(rawValue: takeValue(of: "--host") ?? "table")
let switches = Switches(argument: takeValue(of: "--switches") ?? "none")
if let host, arguments == ["--list-switches"] {
    for name in host == .table ? Switch.ofTables : Switch.ofCollectionViews { print(name.rawValue) }
    exit(0)
}
guard let host, let switches, arguments.count == 1, !arguments[0].hasPrefix("--") else {
    FileHandle.standardError.write(Data("\(usage)\n".utf8))
    exit(2)
}
exit(ScenarioPlayer.run(file: arguments[0], on: StandInReplayHost(host, switches: switches)))
