import ExampleSupport
import Foundation

/// The chat's command line, all of which is about the tour.
struct TourOptions {
    private static let usage: String = """
        usage: steadychat [--tour [--long] [--screenshots FOLDER]]

          --tour                drive the window, and report any unwanted movement
          --long                stream a reply of 100 KB in the tour, in place of one of 6 KB
          --screenshots FOLDER  save pictures from the middle of the tour's animations
        """

    private(set) var screenshots: String?
    private(set) var replyBytes: Int = 6_000

    /// Returns nil if no tour is asked for. It exits after `--help` or a wrong argument.
    init?(_ arguments: [String]) {
        guard !arguments.isEmpty else { return nil }
        if arguments == ["--help"] {
            print(Self.usage)
            exit(0)
        }
        var rest = arguments
        if let option = rest.firstIndex(of: "--screenshots"), option + 1 < rest.count {
            screenshots = rest[option + 1]
            rest.removeSubrange(option...option + 1)
        }
        if let option = rest.firstIndex(of: "--long") {
            replyBytes = 100_000
            rest.remove(at: option)
        }
        guard rest == ["--tour"] else { Console.fail(Self.usage, status: 2) }
    }
}
