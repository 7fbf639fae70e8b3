import Foundation
import SteadyGTK
@_exported import SteadyImages

/// A network picture at its own aspect ratio. It takes the width that it is given, and asks for the height to match.
///
/// Its CSS class is `steady-picture`, with `placeholder` while there is no picture and `arriving` for the fade.
@MainActor
public final class PictureWidget: Widget {
    /// Holds the widget's loader and sizing, and its present state.
    public let presenter: PicturePresenter = PicturePresenter()
    /// The `GtkButton` that shows after a failure. Give it your own label.
    public let retryButton: Widget = Widget(gtk_button_new_with_label("Couldn’t load the picture. Retry"))

    private let picture: Widget = Widget(gtk_picture_new())

    /// An empty widget, with no height. Keep it as a property of the row that holds it.
    public init() {
        super.init(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0))
        Desktop.prepare()
        gtk_widget_add_css_class(pointer, "steady-picture")
        gtk_widget_set_overflow(pointer, GTK_OVERFLOW_HIDDEN)
        gtk_picture_set_content_fit(picture.opaque, GTK_CONTENT_FIT_COVER)
        gtk_box_append(cast(), picture.pointer)
        gtk_box_append(cast(), retryButton.pointer)
        HeightForWidth(
            height: { [presenter] in Int32(presenter.shape.height(forWidth: Double($0)).rounded()) },
            allocate: { [weak self] in self?.allocate(width: $0, height: $1) }
        ).install(in: self)
        connect("map") { [presenter] in presenter.isOnScreen = true }
        connect("unmap") { [presenter] in presenter.isOnScreen = false }
        retryButton.connect("clicked") { [presenter] in presenter.retry() }
        presenter.onChange = { [weak self] in self?.showState() }
        showState()
    }

    /// Shows a picture, and gives the row its shape. Call it each time the row is configured.
    ///
    /// - Parameters:
    ///   - url: Nil for a row with no picture, which leaves the widget no height.
    ///   - size: The picture's size if the app knows it. The row then keeps that shape, whatever arrives.
    ///   - label: What a screen reader says.
    ///   - context: The one that the row's `configure` closure was given.
    public func load<Item>(_ url: URL?, size: PictureSize? = nil, label: String? = nil, in context: RowContext<Item>) {
        let old = presenter.shape
        presenter.load(url, size: size, in: context)
        if presenter.shape != old { gtk_widget_queue_resize(pointer) }
        picture.setAccessibleName(label ?? "")
    }

    private func showState() {
        var texture: OpaquePointer?
        var (isArriving, failure): (Bool, PictureError?) = (false, nil)
        switch presenter.state {
        case .empty, .loading: break
        case .failed(let error): failure = error
        case .shown(let decoded, let fades):
            (texture, isArriving) = (gdk_texture_new_for_pixbuf(decoded.bitmap.pixbuf), fades)
        }
        gtk_picture_set_paintable(picture.opaque, texture)
        // The picture has taken a reference of its own.
        if let texture { g_object_unref(UnsafeMutableRawPointer(texture)) }
        for (name, isOn) in [("placeholder", texture == nil), ("arriving", isArriving)] {
            (isOn ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(pointer, name)
        }
        gtk_widget_set_visible(retryButton.pointer, failure == nil ? 0 : 1)
        gtk_widget_set_tooltip_text(retryButton.pointer, failure?.description)
    }

    private func allocate(width: Int32, height: Int32) {
        place(picture, in: (width, height), filling: true)
        if gtk_widget_get_visible(retryButton.pointer) != 0 { place(retryButton, in: (width, height), filling: false) }
        presenter.layOut(width: Double(width), height: Double(height))
    }

    private func place(_ child: Widget, in room: (width: Int32, height: Int32), filling: Bool) {
        // GTK wants a child measured before it is allocated, even one that fills.
        var least = GtkRequisition()
        gtk_widget_get_preferred_size(child.pointer, &least, nil)
        let (width, height) = filling ? room : (least.width, least.height)
        var box = GtkAllocation(
            x: (room.width - width) / 2, y: (room.height - height) / 2, width: width, height: height)
        gtk_widget_size_allocate(child.pointer, &box, -1)
    }
}
