import CHeap
import ExampleSupport
import Foundation

/// The seconds that some work takes.
@MainActor
func time(_ work: () -> Void) -> Double {
    let start = DispatchTime.now().uptimeNanoseconds
    work()
    return Double(DispatchTime.now().uptimeNanoseconds - start) / 1e9
}

func percentile(_ share: Double, of values: [Double]) -> Double {
    values.sorted()[min(Int(Double(values.count) * share), values.count - 1)]
}

/// Runs contestants in turn, so that all meet the same noise. Each returns its own time. Gives their medians.
@MainActor
func race(rounds: Int, _ contestants: (() -> Double)...) -> [Double] {
    let times = (0..<rounds).map { _ in contestants.map { $0() } }
    return contestants.indices.map { index in percentile(0.5, of: times.map { $0[index] }) }
}

func heapBytes() -> Int {
    let info = mallinfo2()
    return info.uordblks + info.hblkhd
}

func check(_ isRight: Bool, _ what: String) {
    if !isRight { Console.fail("wrong result: \(what)") }
}

func readable(_ seconds: Double) -> String {
    seconds < 1e-3 ? String(format: "%.2f µs", seconds * 1e6) : String(format: "%.2f ms", seconds * 1e3)
}

/// A line of the table for people, which goes to standard error.
func tell(_ name: String, _ text: String) {
    FileHandle.standardError.write(Data("\(name.padding(toLength: 24, withPad: " ", startingAt: 0))\(text)\n".utf8))
}

/// Prints a result for programs, and its line of the table.
func report(_ name: String, _ ratio: Double, target: ClosedRange<Double>? = nil, _ detail: String) {
    let figure = String(format: "%.2f", ratio)
    let verdict = target.map { target in
        let bound = target.lowerBound > 0 ? "≥ \(target.lowerBound)" : "≤ \(target.upperBound)"
        return "(\(bound): \(target.contains(ratio) ? "met" : "MISSED"))  "
    }
    tell(name, "\(figure)  \(verdict ?? "")\(detail)")
    FileHandle.standardOutput.write(Data("\(name)\t\(figure)\n".utf8))
}
