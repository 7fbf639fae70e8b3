import Foundation
import SteadyList

/// The settings and the state of a picture's view, which are the same on every toolkit.
///
/// For a view of your own, call `load` when its row is configured, keep ``isOnScreen`` up to date, ask ``shape`` for
/// the height, and draw ``frame`` at each ``onChange``.
@MainActor
public final class PicturePresenter {
    /// What a view draws.
    public enum State {
        /// There is no URL, or the view is only being measured.
        case empty
        /// The placeholder.
        case loading
        /// The picture. It fades in only if the reader has seen the placeholder.
        case shown(DecodedPicture, fades: Bool)
        /// The placeholder, with a way to ``PicturePresenter/retry()``.
        case failed(PictureError)
    }

    /// Where a view lies in the scrollers around it.
    public enum Sight: Sendable {
        /// Some of it can be seen.
        case inView
        /// It is past the top or the bottom, though its row is on the screen. It does not play.
        case aboveOrBelow
        /// It is scrolled out sideways, as in a carousel. It does not play, and its download yields to all others.
        case aside
    }

    /// Where pictures come from. A new one counts from the next `load`.
    public lazy var loader: PictureLoader = .shared
    /// The placeholder's shape and the rules for height. A change counts from the next `load`.
    public var sizing: PictureSizing = PictureSizing()
    /// Called after each change of ``state`` or ``frame``. Capture the view weakly.
    public var onChange: () -> Void = {}
    /// The same for the library's own views, which so leave `onChange` to the app.
    package var redraw: () -> Void = {}

    /// It changes only inside `load`, so the list always knows.
    public private(set) var shape: PictureShape = .empty

    /// What to draw now.
    public private(set) var state: State = .empty {
        didSet {
            updatePlayback()
            announceChange()
        }
    }

    /// The pixels to draw now: the picture, or the frame that its animation has reached. Nil for the placeholder.
    public var frame: DecodedPicture? { laterFrame ?? picture }

    /// Whether an animation is running.
    public var isPlaying: Bool { playback?.isRunning ?? false }

    /// Whether the reader has asked the system for less motion, so that an animation shows its first frame alone.
    ///
    /// The library's views keep it up to date.
    public var reducesMotion: Bool = false {
        didSet { playOrStop() }
    }

    /// The library's views keep it up to date. A view of your own needs to only if it is in a carousel.
    public var sight: Sight = .inView {
        didSet {
            guard sight != oldValue else { return }
            if sight == .aside || oldValue == .aside, let source { interest?.setRank(rank(in: source.loader)) }
            playOrStop()
        }
    }

    /// Only a view on the screen downloads, ahead of any prefetching. One that comes back tries a failure again.
    public var isOnScreen: Bool = false {
        didSet {
            guard isOnScreen != oldValue else { return }
            if isOnScreen { ask() } else { interest = nil }
            playOrStop()
        }
    }

    private var source: (url: URL, key: String, loader: PictureLoader)?
    private var interest: Interest?
    private var playback: Playback?
    private var laterFrame: DecodedPicture?
    private var scale: Double = 1
    private var rowWidth: Double = 0
    private var bounds: (width: Double, height: Double)?

    /// A presenter that shows nothing.
    public init() {}

    /// Takes the picture's shape and, unless the row is only being measured, shows the picture.
    ///
    /// - Parameters:
    ///   - url: Nil for a row with no picture.
    ///   - size: The picture's size if the app knows it. The row then keeps that shape, whatever arrives.
    ///   - context: The one that the row's `configure` closure was given.
    public func load<Item>(_ url: URL?, size: PictureSize? = nil, in context: RowContext<Item>) {
        let newShape = loader.shape(of: url, size: size, sizing: sizing, in: context)
        // The old height says nothing about the new shape.
        if newShape != shape { bounds?.height = 0 }
        (shape, scale, rowWidth) = (newShape, context.scale, context.width)
        let old = source
        source = context.isMeasuring ? nil : url.map { ($0, loader.key(for: $0), loader) }
        guard let source else {
            interest = nil
            if old != nil { state = .empty }
            return
        }
        let isSamePicture = context.previous != nil && old?.key == source.key && old?.loader === source.loader
        if isSamePicture {
            interest?.terms.url = source.url
            interest?.setWidth(pixelWidth)
            // A new signature may mend what the old one could not.
            if old?.url != source.url { retry() }
        } else {
            interest = nil
            state = loader.pictureAtHand(for: source.key).map { .shown($0, fades: false) } ?? .loading
            ask()
        }
    }

    /// Reports the size that the view has been given, in points. Pictures are decoded to fill it.
    public func layOut(width: Double, height: Double) {
        bounds = width > 0 ? (width, height) : nil
        interest?.setWidth(pixelWidth)
    }

    /// The box in the middle of a view that the picture covers, in points. What does not fit the box is cropped.
    ///
    /// It is the whole view, unless the row is keeping its shape or the picture may not be enlarged.
    public func pictureBox(inWidth width: Double, height: Double) -> (width: Double, height: Double) {
        guard let size = picture?.size else { return (width, height) }
        let zoom = shape.zoom(of: size, inWidth: width, height: height)
        return (min(Double(size.width) * zoom, width), min(Double(size.height) * zoom, height))
    }

    /// Whether the placeholder's colour belongs behind the picture too, to show the room that the row is keeping.
    package var showsPlaceholder: Bool { picture.map { shape.fits($0.size) } ?? true }

    /// Tries again after a failure.
    public func retry() {
        if case .failed = state { ask() }
    }

    private var picture: DecodedPicture? {
        if case .shown(let picture, _) = state { picture } else { nil }
    }

    /// A view that the app has made taller than the picture's shape needs more pixels than it is wide.
    private var pixelWidth: Int {
        var points = bounds?.width ?? rowWidth
        if let bounds, shape.size != nil, let picture, !shape.fits(picture.size) {
            points = max(points, bounds.height * picture.size.aspectRatio)
        }
        let pixels = (points * scale).rounded()
        return pixels >= 1 ? Int(min(pixels, 16_384)) : 1
    }

    private func ask() {
        guard let (url, key, loader) = source else { return }
        if let picture = loader.pictureAtHand(for: key) {
            show(picture, fades: false)
        } else if case .failed = state {
            state = .loading
        }
        guard isOnScreen else { return }
        interest = loader.interest(
            .init(url: url, rank: rank(in: loader), width: pixelWidth) { [weak self] result in
                switch result {
                case .success(let picture): self?.show(picture, fades: true)
                case .failure(let error): self?.state = .failed(error)
                }
            })
    }

    private func rank(in loader: PictureLoader) -> Rank {
        sight == .aside ? .aside : loader.nextVisibleRank()
    }

    private func playOrStop() {
        let old = laterFrame
        updatePlayback()
        if laterFrame !== old { announceChange() }
    }

    private func updatePlayback() {
        let wanted = isOnScreen && sight == .inView && !reducesMotion ? picture : nil
        guard wanted !== playback?.picture else { return }
        // First, so that its share of the budget is free for the next.
        (playback, laterFrame) = (nil, nil)
        guard let wanted, let source else { return }
        playback = Playback(wanted, memory: source.loader.memory) { [weak self] frame in
            self?.laterFrame = frame
            self?.announceChange()
        }
    }

    private func announceChange() {
        redraw()
        onChange()
    }

    private func show(_ picture: DecodedPicture, fades: Bool) {
        if case .shown(let old, _) = state {
            if old !== picture { state = .shown(picture, fades: false) }
        } else {
            state = .shown(picture, fades: fades)
        }
        interest?.setWidth(pixelWidth)
    }
}
