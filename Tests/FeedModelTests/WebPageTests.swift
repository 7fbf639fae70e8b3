import FeedModel
import Foundation
import Testing

/// Serialized, because a download blocks its thread.
@Suite(.serialized) struct WebPageTests {
    private static func page(naming link: String) -> Data {
        Data("<html><head><link rel=alternate type=application/rss+xml href='\(link)'></head></html>".utf8)
    }

    private func failure(of data: Data) throws -> FeedError? {
        var error: FeedError?
        try withFolder { folder in
            let file = folder.appendingPathComponent("page.html")
            try data.write(to: file)
            error = #expect(throws: FeedError.self) { try FeedSource.file(file).load(mayFetch: false) }
        }
        return error
    }

    @Test func aSavedPageLeadsToTheFeedBesideIt() throws {
        let feed = try sample("page.html")
        #expect(feed.posts == (try sample("atom.xml")).posts)
        #expect(feed.source?.description == sampleFolder.appendingPathComponent("atom.xml").path)
    }

    @Test func aPageOnTheWebLeadsToItsFeed() throws {
        let server = try LoopbackServer { target in
            switch target {
            case "/blog/": .init(body: Self.page(naming: "feed?a=1&amp;b=2"))
            case "/blog/feed?a=1&b=2": .init(body: Data("<rss><item><guid>a</guid></item></rss>".utf8))
            default: .init(status: 302, headers: ["Location: /blog/"])
            }
        }
        defer { server.stop() }
        let feed = try FeedSource.web(server.address).load()
        #expect(feed.posts == [Post(id: "a")] && feed.source?.description.hasSuffix("/blog/feed?a=1&b=2") == true)
    }

    @Test func aPageOnTheWebLeadsToNoLocalFile() throws {
        let file = sampleFolder.appendingPathComponent("atom.xml").absoluteString
        let server = try LoopbackServer { _ in .init(body: Self.page(naming: file)) }
        defer { server.stop() }
        #expect(throws: FeedError.notAFeed(reason: "it is a web page whose feed has no http or https address")) {
            try FeedSource.web(server.address).load()
        }
    }

    @Test func aPageThatNamesItselfEnds() throws {
        let error = try failure(of: Self.page(naming: "page.html"))
        #expect(error?.description.contains("page.html. This is not a feed") == true, "\(error as Any)")
    }

    @Test func aPageFetchesNothingWhenToldNotTo() throws {
        let server = try LoopbackServer { _ in .init(body: Data("<rss/>".utf8)) }
        defer { server.stop() }
        let address = server.address.absoluteString
        let error = try failure(of: Self.page(naming: address))
        #expect(error == .namedFeed(address, .network(reason: "this command fetches nothing")))
    }

    @Test func textBeforeJSONIsNamed() throws {
        let error = try failure(of: Data(#"// saved\#n{"items": [{"content_html": "<p>a</p>"}]}"#.utf8))
        #expect(error == .notJSON(reason: "other text comes before its first brace"))
    }

    @Test(arguments: [
        (" \n", "it is empty"), ("title,text", "it is neither RSS, Atom nor JSON"),
        ("\u{89}PNG\r\n\u{1A}\0", "it is neither RSS, Atom nor JSON"),
        ("<opml><body><outline xmlUrl='a.xml'/></body></opml>", "it is neither RSS, Atom nor JSON"),
        ("<html><body><p>About the <rss> tag</p>", "it is a web page that names none"),
        ("<rdf:RDF><foaf:Group/></rdf:RDF>", "it is RDF with no RSS channel"),
    ])
    func anyOtherFileIsRefused(text: String, reason: String) throws {
        #expect(try failure(of: Data(text.utf8)) == .notAFeed(reason: reason))
    }
}
