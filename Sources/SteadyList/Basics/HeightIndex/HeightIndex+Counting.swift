// A debug build counts the rows that height indices look at, so that a test can show that no frame walks the list.
extension HeightIndex {
    #if DEBUG
    @TaskLocal private static var counter: StepCounter?

    /// Runs `body`, and returns how many steps all height indices took meanwhile.
    @MainActor
    package static func countingSteps(in body: () -> Void) -> Int {
        let counter = StepCounter()
        $counter.withValue(counter, operation: body)
        return counter.steps
    }
    #endif

    @inline(__always)
    static func noteSteps(_ steps: Int) {
        #if DEBUG
        if let counter { MainActor.assumeIsolated { counter.steps += steps } }
        #endif
    }
}

#if DEBUG
@MainActor
private final class StepCounter {
    var steps: Int = 0
}
#endif
