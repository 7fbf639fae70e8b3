import ExampleSupport
import Foundation
import SampleData
import SteadyGTK
import SteadyTesting

/// Each time runs from the action, taken at the start of a frame, to the end of that frame's drawing. So the wait for
/// the display's next tick is in neither list's figure.
@MainActor
struct GTKSuite {
    private struct Frame {
        var start: Double
        var end: Double

        var seconds: Double { end - start }

        /// How long after it was due, at 60 frames a second, this frame began.
        func lateness(after last: Frame) -> Double { max(start - max(last.end, last.start + 1 / 60), 0) }
    }

    private let texts: [String] = Self.texts(count: 10_000)
    private let tiles: [String] = Self.texts(count: 10_000, words: 3...20)

    private static func texts(count: Int, words length: ClosedRange<Int> = 5...80) -> [String] {
        var dice = SeededGenerator(seed: 3)
        let words = "sample rows of text that wrap over a varying number of lines in the window".split(separator: " ")
        let bodies = (0..<997).map { _ in (0..<dice.int(length)).map { _ in dice.pick(words) }.joined(separator: " ") }
        return (0..<count).map { "\($0): \(bodies[$0 % bodies.count])" }
    }

    func run() {
        Console.startGTK(style: ".text { padding: 8px; } listview > row, gridview > child { padding: 0; }")
        raceFirstFrames()
        raceScrolling()
        raceProcessorTime()
        raceJumps()
        for count in [1_000, 100_000, 1_000_000] { firstFrameAlone(count: count) }
        StreamSuite().run()
    }

    private func raceFirstFrames() {
        let lists = race(
            rounds: 9, { firstFrame(PeerContestant(texts: texts)) }, { firstFrame(SteadyContestant(texts: texts)) })
        compare("gtk-first-frame", peer: lists[0], ours: lists[1])
        let grids = race(
            rounds: 9, { firstFrame(PeerContestant(texts: tiles, columns: 4), width: 800) },
            { firstFrame(SteadyContestant(texts: tiles, columns: .grid(4)), width: 800) })
        compare("gtk-grid-first-frame", peer: grids[0], ours: grids[1])
    }

    private func raceScrolling() {
        let contestants: [any Contestant] = [
            PeerContestant(texts: texts), SteadyContestant(texts: texts),
            SteadyContestant(texts: texts, measuresAhead: false), BareContestant(texts: texts),
            BareContestant(texts: texts, measuresAhead: true),
        ]
        let windows = openFilled(contestants)
        defer { for window in windows { gtk_window_destroy(window.cast()) } }
        var steps: [[Double]] = contestants.map { _ in [] }
        for _ in 0..<10 {
            var rows: [[Int]] = []
            for (index, contestant) in contestants.enumerated() {
                raise(windows, index)
                let start = rowsInView(contestant).first ?? .max
                let frames = [frame(of: contestant) {}] + (0..<100).map { _ in scrollStep(contestant) }
                // Whoever works between frames is charged for a frame that starts late.
                steps[index] += zip(frames, frames.dropFirst()).map { last, next in
                    next.seconds + (contestant.measuresAhead ? next.lateness(after: last) : 0)
                }
                rows.append(rowsInView(contestant))
                check(rows[index].first ?? 0 > start, "scrolling")
            }
            check(Set(rows.dropFirst()).count == 1, "the same rows as the bare widget, \(rows)")
        }
        let (p50, p99) = (steps.map { percentile(0.5, of: $0) }, steps.map { percentile(0.99, of: $0) })
        compare("gtk-scroll-p99", peer: p99[0], ours: p99[1])
        tell("", "the median step: \(readable(p50[1])) against \(readable(p50[0]))")
        tell("", "with no work between frames: \(String(format: "%.2f", p99[0] / p99[2])), \(readable(p99[2]))")
        let floor = min(p99[3], p99[4])
        report("gtk-p99-floor", p99[1] / floor, target: 0...1.25, "\(readable(p99[1])) against \(readable(floor))")
        tell("", "the bare widget with work between frames: \(readable(p99[4])); with none: \(readable(p99[3]))")
        tell("", "the median step: \(readable(p50[1])) against \(readable(min(p50[3], p50[4])))")
    }

    /// All the process's time for 1,000 steps, with the work between frames.
    private func raceProcessorTime() {
        let both: [any Contestant] = [BareContestant(texts: texts), SteadyContestant(texts: texts)]
        let windows = openFilled(both)
        var seconds = [0.0, 0]
        for _ in 0..<4 {
            for (index, contestant) in both.enumerated() {
                raise(windows, index)
                let start = clock()
                for _ in 0..<250 { _ = scrollStep(contestant) }
                seconds[index] += Double(clock() - start) / Double(CLOCKS_PER_SEC)
            }
        }
        let rows = both.indices.map { index in
            raise(windows, index)
            return rowsInView(both[index])
        }
        check(rows[0] == rows[1] && rows[0].first ?? 0 > 100, "the same rows for both, \(rows)")
        report(
            "gtk-scroll-cpu", seconds[1] / seconds[0], target: 0...1.25,
            "\(readable(seconds[1])) against \(readable(seconds[0]))")
        for window in windows { gtk_window_destroy(window.cast()) }
    }

    private func raceJumps() {
        let list = timesOfJump(
            peer: PeerContestant(texts: texts), ours: SteadyContestant(texts: texts),
            bare: BareContestant(texts: texts), width: 400)
        compare("gtk-jump", peer: list.peer, ours: list.ours)
        let grid = timesOfJump(
            peer: PeerContestant(texts: tiles, columns: 4), ours: SteadyContestant(texts: tiles, columns: .grid(4)),
            bare: BareContestant(texts: tiles, columns: 4), width: 800)
        compare("gtk-grid-jump", peer: grid.peer, ours: grid.ours)
        report(
            "gtk-jump-floor", max(list.ours / list.bare, grid.ours / grid.bare), target: 0...1.25,
            "a list: \(readable(list.ours)) against \(readable(list.bare)); "
                + "a grid: \(readable(grid.ours)) against \(readable(grid.bare))")
    }

    /// The median time of a jump to a far row.
    private func timesOfJump(peer: PeerContestant, ours: SteadyContestant, bare: BareContestant, width: Int32)
        -> (peer: Double, ours: Double, bare: Double)
    {
        let contestants: [any Contestant] = [peer, ours, bare]
        let windows = openFilled(contestants, width: width)
        defer { for window in windows { gtk_window_destroy(window.cast()) } }
        var jumps: [[Double]] = contestants.map { _ in [] }
        for round in 1...31 {
            let target = 1_000 + round * 3_571 % 8_500
            let rows = contestants.enumerated().map { index, contestant in
                raise(windows, index)
                jumps[index].append(frame(of: contestant) { contestant.jump(to: target) }.seconds)
                return rowsInView(contestant)
            }
            check(rows.allSatisfy { $0.contains(target) }, "a jump")
            check(rows[1] == rows[2], "the same rows as the bare widget, \(rows)")
        }
        let medians = jumps.map { percentile(0.5, of: $0) }
        return (medians[0], medians[1], medians[2])
    }

    /// Reports how many times as fast we are as GTK's own list or grid.
    private func compare(_ name: String, peer: Double, ours: Double) {
        report(name, peer / ours, "\(readable(ours)) against \(readable(peer))")
    }

    /// Opens a window for each contestant, and has it show its first rows.
    private func openFilled(_ contestants: [any Contestant], width: Int32 = 400) -> [Widget] {
        let windows = contestants.map { open($0, width: width) }
        for contestant in contestants { _ = frame(of: contestant, contestant.handOver) }
        return windows
    }

    private func open(_ contestant: any Contestant, width: Int32 = 400) -> Widget {
        let window = Widget(gtk_window_new())
        gtk_window_set_default_size(window.cast(), width, 800)
        gtk_window_set_child(window.cast(), contestant.scrolled.pointer)
        gtk_window_present(window.cast())
        for _ in 0..<3 { window.waitForFrame() }
        return window
    }

    /// A covered window would draw less.
    private func raise(_ windows: [Widget], _ index: Int) {
        for other in windows where other !== windows[index] { other.setVisible(false) }
        gtk_window_present(windows[index].cast())
        for _ in 0..<3 { windows[index].waitForFrame() }
    }

    private func frame(of contestant: any Contestant, _ action: @escaping () -> Void) -> Frame {
        var (start, end) = (UInt64(0), UInt64(0))
        let clock = GObjectRef(gtk_widget_get_frame_clock(contestant.scrolled.pointer))
        let observers = [
            clock?.observe("update") { _ in
                guard start == 0 else { return }
                start = DispatchTime.now().uptimeNanoseconds
                action()
            },
            clock?.observe("after-paint") { _ in if start != 0, end == 0 { end = DispatchTime.now().uptimeNanoseconds }
            },
        ]
        gdk_frame_clock_request_phase(clock?.opaque, GDK_FRAME_CLOCK_PHASE_UPDATE)
        MainLoop.run { end != 0 }
        return withExtendedLifetime(observers) { Frame(start: Double(start) / 1e9, end: Double(end) / 1e9) }
    }

    private func firstFrame(_ contestant: any Contestant, width: Int32 = 400, then inspect: () -> Void = {}) -> Double {
        let window = open(contestant, width: width)
        let seconds = frame(of: contestant, contestant.handOver).seconds
        check(rowsInView(contestant).prefix(5) == [0, 1, 2, 3, 4], "the first frame")
        inspect()
        gtk_window_destroy(window.cast())
        return seconds
    }

    private func firstFrameAlone(count: Int) {
        let texts = Self.texts(count: count)
        var detail = ""
        func once() -> Double {
            let ours = SteadyContestant(texts: texts)
            return firstFrame(ours) {
                detail =
                    "\(ours.configured) rows configured, \(ours.list.children.count) widgets for \(rowsInView(ours).count) in view"
            }
        }
        tell("first frame", "\(count) rows: \(readable(race(rounds: 5, once)[0])); \(detail)")
    }

    private func scrollStep(_ contestant: any Contestant) -> Frame {
        frame(of: contestant) {
            let adjustment = gtk_scrolled_window_get_vadjustment(contestant.scrolled.opaque)
            gtk_adjustment_set_value(adjustment, gtk_adjustment_get_value(adjustment) + 40)
        }
    }

    /// The numbers that the labels in view begin with, line by line.
    private func rowsInView(_ contestant: any Contestant) -> [Int] {
        func labels(in widget: Widget) -> [Widget] {
            gtk_widget_get_mapped(widget.pointer) == 0
                ? [] : widget.object.isA(gtk_label_get_type()) ? [widget] : widget.children.flatMap(labels)
        }
        return labels(in: contestant.scrolled).compactMap { label -> (y: Float, x: Float, number: Int)? in
            var box = graphene_rect_t()
            guard gtk_widget_compute_bounds(label.pointer, contestant.scrolled.pointer, &box) != 0,
                box.origin.y + box.size.height > 0,
                box.origin.y < Float(gtk_widget_get_height(contestant.scrolled.pointer))
            else { return nil }
            return Int(label.spokenText.prefix { $0 != ":" }).map { (box.origin.y, box.origin.x, $0) }
        }.sorted { $0 < $1 }.map(\.number)
    }
}
