#if os(iOS)
import Foundation
import SteadyTesting
import XCTest

/// Holds a real `UITableView` and a real `UICollectionView` to the screen contract.
final class ScenarioTests: XCTestCase {
    private struct ScenarioFile: Decodable {
        let steps: [StepRecord]
    }

    @MainActor func testEveryScenarioOnATable() throws { try playAll(on: .table) }
    @MainActor func testEveryScenarioOnACollectionView() throws { try playAll(on: .collection) }

    @MainActor
    private func playAll(on kind: UIKitReplayHost.Kind) throws {
        // A simulator shares the Mac's file system, so the scenarios need not be copied into the bundle.
        let folder = URL(fileURLWithPath: #filePath)
            .deletingLastPathComponent().deletingLastPathComponent().deletingLastPathComponent()
            .appendingPathComponent("Contract/scenarios")
        let names = try FileManager.default.contentsOfDirectory(atPath: folder.path).filter { $0.hasSuffix(".json") }
        XCTAssertFalse(names.isEmpty, "There is no scenario in \(folder.path)")
        for name in names.sorted() {
            do {
                let file = folder.appendingPathComponent(name)
                if let fault = try firstFault(in: file, on: kind) { XCTFail("\(name): \(fault)") }
            } catch {
                XCTFail("\(name): \(error)")
            }
        }
    }

    /// Only the first, since each later step starts from a screen that is wrong already.
    @MainActor
    private func firstFault(in file: URL, on kind: UIKitReplayHost.Kind) throws -> String? {
        let steps = try JSONDecoder().decode(ScenarioFile.self, from: Data(contentsOf: file)).steps
        let stage = Stage()
        defer { stage.close() }
        var answers: [StepRecord] = []
        try ScenarioPlayer.play(file: file.path, on: UIKitReplayHost(kind, on: stage)) { line in
            answers.append(try JSONDecoder().decode(StepRecord.self, from: Data(line.utf8)))
        }
        guard answers.count == steps.count else { return "\(answers.count) answers for \(steps.count) steps" }
        for (number, (step, answer)) in zip(1..., zip(steps, answers)) {
            if let screen = step.screen, answer.screen != screen {
                return "step \(number): the screen is \(answer.screen ?? []), and should be \(screen)"
            }
            if let limit = step.measuredAtMost, let measured = answer.measured, measured > limit {
                return "step \(number): \(measured) rows were measured, and at most \(limit) may be"
            }
        }
        return nil
    }
}
#endif
