/// Tells the sections that the user is heading for from those that a fling or a scrubber only passes.
struct LoadPacer {
    /// For how many seconds a motion is taken to go on after its last step.
    private static var lag: Double { 0.15 }
    /// Jumps that follow each other within this many seconds are a drag of a scrubber. It is long, since a busy machine
    /// draws few frames, and mistaking a lone jump for a drag delays its load only by `lag`.
    private static var scrubInterval: Double { 1 }

    private var lastMotion: Double = 0
    private var hasMoved: Bool = false
    /// Pixels a second towards the bottom. It is infinite during a run of jumps.
    private var velocity: Double = 0

    /// Takes note of a commit. Steps at one and the same time, as in a test with no clock, have no speed.
    mutating func noteCommit(at time: Double, scrollDelta: Int, jumped: Bool) {
        guard scrollDelta != 0 || jumped else { return }
        let interval = time - lastMotion
        if interval > 0 {
            let isScrubbing = hasMoved && interval < Self.scrubInterval
            velocity = jumped ? (isScrubbing ? .infinity : 0) : Double(scrollDelta) / min(interval, 0.1)
        }
        (lastMotion, hasMoved) = (time, true)
    }

    /// The seconds that are left until the motion counts as ended.
    func delay(at time: Double) -> Double { velocity == 0 ? 0 : max(lastMotion + Self.lag - time, 0) }

    /// Whether the screen will have left a section behind within a second. `span` is in the viewport's coordinates.
    func isPassing(_ span: Range<Int>, viewportHeight: Int, at time: Double) -> Bool {
        guard delay(at: time) > 0 else { return false }
        return velocity > 0 ? Double(span.upperBound) < velocity : Double(span.lowerBound - viewportHeight) > velocity
    }
}
