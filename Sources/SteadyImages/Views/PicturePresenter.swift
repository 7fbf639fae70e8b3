import Foundation
import SteadyList

/// The settings and the state of a picture's view, which are the same on every toolkit.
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

    /// Where pictures come from. A new one counts from the next `load`.
    public lazy var loader: PictureLoader = .shared
    /// The placeholder's shape and the cap on height. A change counts from the next `load`.
    public var sizing: PictureSizing = PictureSizing()
    /// Called after each change of `state`.
    package var onChange: () -> Void = {}

    /// It changes only inside `load`, so the list always knows.
    public private(set) var shape: PictureShape = .empty

    /// What to draw now.
    public private(set) var state: State = .empty {
        didSet { onChange() }
    }

    /// Only a view on the screen downloads, ahead of any prefetching. One that comes back tries a failure again.
    package var isOnScreen: Bool = false {
        didSet {
            guard isOnScreen != oldValue else { return }
            if isOnScreen { ask() } else { interest = nil }
        }
    }

    private var source: (url: URL, key: String, loader: PictureLoader)?
    private var interest: Interest?
    private var scale: Double = 1
    private var rowWidth: Double = 0
    private var bounds: (width: Double, height: Double)?

    /// A presenter that shows nothing.
    package init() {}

    /// Takes the picture's shape and, unless the row is only being measured, shows the picture.
    ///
    /// - Parameters:
    ///   - url: Nil for a row with no picture.
    ///   - size: The picture's size if the app knows it. The row then keeps that shape, whatever arrives.
    ///   - context: The one that the row's `configure` closure was given.
    package func load<Item>(_ url: URL?, size: PictureSize? = nil, in context: RowContext<Item>) {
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
    package func layOut(width: Double, height: Double) {
        bounds = width > 0 ? (width, height) : nil
        interest?.setWidth(pixelWidth)
    }

    /// Tries again after a failure.
    public func retry() {
        if case .failed = state { ask() }
    }

    /// A view that the app has made taller than the picture's shape needs more pixels than it is wide.
    private var pixelWidth: Int {
        var points = bounds?.width ?? rowWidth
        if let bounds, shape.size != nil, case .shown(let picture, _) = state {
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
            .init(url: url, rank: loader.nextVisibleRank(), width: pixelWidth) { [weak self] result in
                switch result {
                case .success(let picture): self?.show(picture, fades: true)
                case .failure(let error): self?.state = .failed(error)
                }
            })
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
