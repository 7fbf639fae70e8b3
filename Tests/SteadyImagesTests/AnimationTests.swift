import Foundation
import PictureSupport
import SteadyTesting
import Testing

@testable import SteadyImages

private let (red, green, blue): (Int, Int, Int) = (0xFF0000, 0x00FF00, 0x0000FF)

extension DecodedPicture {
    /// That of the first pixel.
    fileprivate var colour: Int { rgbaBytes().prefix(3).reduce(0) { $0 << 8 | Int($1) } }
}

@MainActor
struct AnimationTests {
    private let folder: Folder

    init() throws {
        folder = try Folder()
    }

    private func file(_ bytes: [UInt8]) throws -> URL {
        let url = folder[UUID().uuidString]
        try Data(bytes).write(to: url)
        return url
    }

    private func draw(_ format: String, plays: Int = 0) -> [UInt8] {
        format == "gif"
            ? drawGIF(40, 30, colours: [red, green, blue], repeats: plays == 1 ? nil : max(plays - 1, 0))
            : drawWebP(40, 30, colours: [red, green, blue], plays: plays)
    }

    private func decode(_ bytes: [UInt8], width: Int = 400) throws -> DecodedPicture {
        try DecodedPicture(decoding: Body(bytes), width: width, limits: Limits(bytes: .max, pixels: 1_000_000))
    }

    @Test(arguments: ["gif", "webp"], [1, 2])
    func playsEachFrameAsOftenAsTheFileSaysAndThenRests(_ format: String, plays: Int) async throws {
        let feed = Feed([try file(draw(format, plays: plays))])
        let presenter = try #require(feed[0]?.picture)
        var colours: [Int?] = []
        var transactions = 0
        presenter.onChange = { [unowned presenter] in
            if colours.last != presenter.frame?.colour { colours.append(presenter.frame?.colour) }
        }
        try await until { presenter.frame != nil }
        feed.list.onTransaction = { _ in transactions += 1 }
        try await until { !presenter.isPlaying }
        #expect(colours == Array(repeatElement([red, green, blue], count: plays).joined()))
        #expect(transactions == 0 && feed.loader.memory.claimedByteCount == 0)
        #expect(presenter.frame?.colour == blue && feed.states == ["40x30 fading"])
    }

    @Test(arguments: ["off screen", "aside", "above", "reduced motion"])
    func stopsAndGivesItsMemoryBack(_ reason: String) async throws {
        let feed = Feed([try file(draw("gif"))])
        let presenter = try #require(feed[0]?.picture)
        func hold(_ isHeld: Bool) {
            presenter.isOnScreen = !(isHeld && reason == "off screen")
            presenter.sight = isHeld ? ["aside": .aside, "above": .aboveOrBelow][reason] ?? .inView : .inView
            presenter.reducesMotion = isHeld && reason == "reduced motion"
        }
        try await until { presenter.frame?.colour == green }
        hold(true)
        #expect(!presenter.isPlaying && presenter.frame?.colour == red)
        #expect(feed.loader.memory.claimedByteCount == 0)
        // Another animation goes round meanwhile, which is time enough for a stray frame to come.
        let changes = feed[0]?.history.count
        let other = Feed([try file(draw("gif", plays: 2))])
        try await until { other[0]?.picture.frame != nil && other[0]?.picture.isPlaying == false }
        #expect(feed[0]?.history.count == changes)
        hold(false)
        try await until { presenter.frame?.colour == blue }
    }

    @Test(arguments: [drawGIF(4, 3, colours: [red]), drawWebP(4, 3, colours: [red])])
    func aSingleFrameNeverPlays(_ bytes: [UInt8]) async throws {
        let feed = try await Feed([try file(bytes)]).settled()
        #expect(feed[0]?.picture.frame?.isAnimated == false && feed[0]?.picture.isPlaying == false)
    }

    @Test func animationsWaitTheirTurnInTheBudget() async throws {
        let cost = try #require(try decode(draw("gif")).animation).playingByteCount
        let budget = 2 * cost + 6_000
        let urls = try (0..<3).map { _ in try file(draw("gif")) }
        let feed = try await Feed(urls, loader: .make { $0.memoryBudget = budget }, height: 1_000).settled()
        let (memory, playing) = (feed.loader.memory, (0..<3).filter { feed[$0]?.picture.isPlaying == true })
        try #require(playing.count == 2)
        #expect(memory.claimedByteCount == 2 * cost && memory.byteCount + memory.claimedByteCount <= budget)
        feed.list.remove([playing[0]])
        #expect((0..<3).count { feed[$0]?.picture.isPlaying == true } == 2)
    }

    @Test func oneThatCanNeverFitIsAStillPicture() async throws {
        let feed = try await Feed([try file(draw("webp"))], loader: .make { $0.memoryBudget = 10_000 }).settled()
        let frame = try #require(feed[0]?.picture.frame)
        #expect(!frame.isAnimated && frame.colour == red && feed.loader.memory.byteCount == 40 * 30 * 4)
    }

    @Test func delaysFollowTheFileButAreNeverTooShort() {
        func delays(_ bytes: [UInt8], _ format: PictureFormat) -> [Int]? { Timeline(of: bytes, format: format)?.delays }
        #expect(delays(drawGIF(2, 2, colours: [red, blue], hundredths: 300), .gif) == [3_000, 3_000])
        #expect(delays(drawGIF(2, 2, colours: [red, blue], hundredths: 0), .gif) == [100, 100])
        #expect(delays(drawWebP(2, 2, colours: [red, blue], milliseconds: 33), .webp) == [33, 33])
    }

    @Test(arguments: [0, 1, 2, 50])
    func aGIFStepsOneFrameAtATimeWhateverItsDelay(hundredths: Int) throws {
        let bytes = drawGIF(40, 30, colours: [red, green, blue], hundredths: hundredths).dropLast()
        let decoder = try #require(try decode(Array(bytes), width: 20).animation.flatMap(FrameDecoder.init))
        let frames = [0, 1, 2, 0].compactMap(decoder.frame).map { DecodedPicture(frame: $0, size: $0.size) }
        #expect(frames.map(\.colour) == [red, green, blue, red])
        #expect(frames.allSatisfy { $0.pixelSize == PictureSize(width: 20, height: 15) })
    }

    @Test(arguments: ["gif", "webp"])
    func aDamagedFileGivesAnErrorOrFramesOfTheRightSize(_ format: String) {
        var random = SeededGenerator(seed: 3)
        let whole = format == "gif" ? drawGIF(8, 6, colours: [red, green, blue]) : draw(format)
        var played = 0
        for _ in 0..<400 {
            var bytes = whole
            for _ in 0..<2 { bytes[.random(in: bytes.indices, using: &random)] = .random(in: 0...255, using: &random) }
            guard let animation = try? decode(bytes).animation, let decoder = FrameDecoder(animation) else { continue }
            let frames = animation.timeline.delays.indices.compactMap(decoder.frame)
            #expect(frames.allSatisfy { $0.size == animation.frameSize })
            played += 1
        }
        #expect((1..<400).contains(played))
    }
}
