import SteadyImages
import UIKit

/// A caption above a picture, which takes the tile's width and supplies its own aspect ratio.
final class PictureTile: TextTile {
    let picture: PictureView = PictureView(frame: .zero)

    override init(frame: CGRect) {
        super.init(frame: frame)
        stack.addArrangedSubview(picture)
    }

    required init?(coder: NSCoder) { nil }
}
