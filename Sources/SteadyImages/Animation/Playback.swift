import Foundation
import SteadyList

/// Plays an animation in one view, once the memory budget has room for it. Releasing it stops it.
@MainActor
final class Playback {
    /// One queue for all, so that a screen of animations takes one core at most.
    private static let queue: DispatchQueue = DispatchQueue(label: "SteadyImages.frames")

    let picture: DecodedPicture
    private let show: (DecodedPicture) -> Void
    private var claim: Finalizer?
    private var timer: Finalizer?

    /// Nil for a still picture.
    init?(_ picture: DecodedPicture, memory: MemoryCache, show: @escaping (DecodedPicture) -> Void) {
        guard let animation = picture.animation else { return nil }
        self.picture = picture
        self.show = show
        claim = memory.claim(animation.playingByteCount) { [weak self] in self?.start(animation) }
    }

    var isRunning: Bool { timer != nil }

    private func start(_ animation: Animation) {
        let task = Task { [weak self, show] in
            await Self.play(animation, show: show)
            self?.timer = nil
            self?.claim = nil
        }
        timer = Finalizer { task.cancel() }
    }

    /// Returns after the last frame, at a damaged one, or when it is cancelled.
    private static func play(_ animation: Animation, show: (DecodedPicture) -> Void) async {
        guard !Task.isCancelled, let decoder = await queue.run({ FrameDecoder(animation) }) else { return }
        var due = now
        for _ in 0..<(animation.timeline.plays ?? .max) {
            for (index, delay) in animation.timeline.delays.enumerated() {
                guard let bitmap = await queue.run({ decoder.frame(at: index) }) else { return }
                let ready = now
                if ready < due { try? await Task.sleep(nanoseconds: due - ready) }
                guard !Task.isCancelled else { return }
                show(DecodedPicture(frame: bitmap, size: animation.header.size))
                // A frame builds on the one before, so none can be skipped. A late one delays the rest.
                due = max(due, ready) + UInt64(delay) * 1_000_000
            }
        }
    }

    private static var now: UInt64 { DispatchTime.now().uptimeNanoseconds }
}
