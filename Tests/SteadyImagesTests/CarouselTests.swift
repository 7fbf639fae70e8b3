import PictureSupport
import Testing

@testable import SteadyImages

@MainActor
struct CarouselTests {
    private let server: HeldServer

    init() throws {
        server = try HeldServer()
    }

    @Test func picturesAsideGoLastAndFewAtATime() async throws {
        let feed = Feed((0..<8).map { server.url("\($0)") }, height: 3_000)
        for id in 0..<7 { feed[id]?.picture.sight = .aside }
        try await server.next().answer(drawPicture(40, 30))
        try await until { server.waiting.count == 2 }
        feed[6]?.picture.sight = .inView
        _ = try await server.next("6")
        #expect(server.calls.first?.path == "7" && server.calls.count == 4)
    }

    @Test func oneThatIsScrolledOutGivesUpItsPlaceAndLoadsLater() async throws {
        let feed = Feed([server.url("a"), server.url("b")], loader: .make { $0.maximumDownloads = 1 })
        feed[1]?.picture.sight = .aside
        let slow = try await server.next("a")
        feed[0]?.picture.sight = .aside
        feed[1]?.picture.sight = .inView
        try await until { slow.isAbandoned }
        try await server.next("b").answer(drawPicture(40, 30))
        try await server.next("a").answer(drawPicture(40, 10))
        #expect(try await feed.settled().states == ["40x10 fading", "40x30 fading"])
        #expect(server.calls.map(\.path) == ["a", "b", "a"])
    }
}
