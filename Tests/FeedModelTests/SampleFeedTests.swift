import Foundation
import Testing

@testable import FeedModel

struct SampleFeedTests {
    @Test func countsAndFirstIDs() throws {
        let table = try String(contentsOf: sampleFolder.appendingPathComponent("expected.tsv"), encoding: .utf8)
        let rows = table.split(separator: "\n").dropFirst().map { $0.components(separatedBy: "\t") }
        #expect(rows.count == 9)
        for row in rows {
            let posts = try sample(row[0]).posts
            #expect([row[0], String(posts.count), posts.first?.id ?? ""] == row)
        }
    }

    @Test func ids() throws {
        let feed = try sample("ids.json")
        #expect(feed.posts.map(\.id) == ["101", "102", "9007199254740993", "beds/north row/1"])
        #expect(feed.posts.map(\.title) == ["Radish", "Lettuce", "Pea", "Bean"])
        #expect(feed.skipped == 3)
    }

    @Test func html() throws {
        let posts = try sample("html.json").posts
        #expect(posts.prefix(2).map(\.title) == ["Nuts & bolts – ‘sorted’", "The tags <i> and <b>"])
        #expect(
            posts.map(\.text) == [
                "Café shelf: 3\u{A0}mm < 4\u{A0}mm — glue & tape, R&D, &unknown; stays.",
                "First paragraph\n\nSecond, bold and italic\nnext line\n\n• one\n• two",
                "This sentence is all the text.", "A bench.", "A shelf.", "A stool. Plans", "",
            ])
    }

    @Test func sparse() throws {
        var both = Post(id: "both", title: "Frost")
        both.body = HTMLText.read("Frost at <i>dawn</i>.").text
        both.pictures = [Picture(url: try #require(URL(string: "https://example.org/images/frost.jpg")))]
        #expect(
            try sample("sparse.json").posts == [
                Post(id: "text-only", text: "Light rain.\n\nWind < 5 km/h & falling; <b> is plain text here."),
                Post(id: "nulls", text: "Fog until noon."),
                Post(id: "blank"),
                Post(id: "title-only", title: "Clear sky"),
                both,
            ])
    }

    @Test func authors() throws {
        let authors = try sample("authors.json").posts.map(\.author)
        #expect(authors == ["Front Desk", "Map Room", "Bindery, Archive", "Reading Room", ""])
    }

    @Test func dates() throws {
        let microsecondsPastNoon = try sample("dates.json").posts.map { post in
            post.date.map { Int((($0.timeIntervalSince1970 - 1_709_640_000) * 1e6).rounded()) }
        }
        #expect(microsecondsPastNoon == [0, 0, 0, 520_000, 123_456, 0, 0, 0, nil, nil, nil])
    }

    @Test func byteOrderMarkAndCRLF() throws {
        let feed = try sample("bom-crlf.json")
        #expect(feed.title == "Café menu")
        #expect(feed.posts.map(\.text) == ["Soup of the day\nBread 🥖", "緑茶 and شاي"])
    }
}
