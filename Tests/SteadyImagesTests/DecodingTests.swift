import CGdkPixbuf
import PictureSupport
import Testing

@testable import SteadyImages

struct DecodingTests {
    private func decode(_ bytes: [UInt8], width: Int = 400, pixels: Int = .max) throws(PictureError) -> DecodedPicture {
        try DecodedPicture(decoding: Body(bytes), width: width, limits: Limits(bytes: .max, pixels: pixels))
    }

    /// The loader reports sizes before rotation, and ignores EXIF in PNG and WebP.
    @Test(arguments: Fixture.all)
    func drawsUprightAtTheAskedWidth(_ fixture: Fixture) throws {
        let picture = try decode(fixture.bytes, width: 12)
        #expect(picture.size == fixture.size)
        #expect(picture.bitmap.size == PictureSize(width: 12, height: Int((12 / fixture.size.aspectRatio).rounded())))
        #expect(picture.bitmap.corners == ["100", "010", "001", "111"])
    }

    /// The loader accepts half a file.
    @Test(arguments: Fixture.all)
    func refusesAFileThatIsCutOff(_ fixture: Fixture) {
        #expect(throws: PictureError.cutOff) { try decode(fixture.bytes.dropLast(6)) }
    }

    @Test func anotherFormatGetsItsSizeAndItsLimitFromTheDecoder() throws {
        #expect(try decode(Fixture.bytes("other.tiff")).size == PictureSize(width: 12, height: 8))
        #expect(throws: PictureError.tooManyPixels(PictureSize(width: 12, height: 8), limit: 95)) {
            try decode(Fixture.bytes("other.tiff"), pixels: 95)
        }
    }

    @Test func neverEnlargesAndBoundsAVeryTallPicture() throws {
        #expect(try decode(drawPicture(20, 10)).bitmap.size == PictureSize(width: 20, height: 10))
        #expect(try decode(drawPicture(2, 32_768)).bitmap.size == PictureSize(width: 1, height: 16_384))
        #expect(PictureSize(width: 4_000, height: 8_000).reduced(toWidth: 4_000).pixelCount == 8_000_000)
    }
}

extension Bitmap {
    /// Which of red, green and blue are bright in each corner. The offsets lie inside the pixels, which `self` keeps.
    fileprivate var corners: [String] {
        let (stride, channels) = (Int(gdk_pixbuf_get_rowstride(pixbuf)), Int(gdk_pixbuf_get_n_channels(pixbuf)))
        return [0, size.height - 1].flatMap { y in
            [0, size.width - 1].map { x in
                (0..<3).map { gdk_pixbuf_read_pixels(pixbuf)[y * stride + x * channels + $0] > 127 ? "1" : "0" }
                    .joined()
            }
        }
    }
}
