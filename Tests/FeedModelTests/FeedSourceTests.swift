import FeedModel
import Foundation
import Testing

struct FeedSourceTests {
    @Test func arguments() throws {
        let address = try #require(URL(string: "HTTPS://example.org/feed.json"))
        #expect(FeedSource(argument: "HTTPS://example.org/feed.json") == .web(address))
        #expect(FeedSource(argument: "file:///a%20b.json").description == "/a b.json")
        #expect(FeedSource(argument: "/a%20b#c.json").description == "/a%20b#c.json")
        #expect(FeedSource(argument: "notes:1.json").description.hasSuffix("/notes:1.json"))
    }

    @Test(arguments: [
        ("example.org/blog", "https://example.org/blog"), ("http://example.org/a%20é", "http://example.org/a%20%C3%A9"),
        ("/missing/feed.xml", "/missing/feed.xml"), ("~/feed.xml", NSHomeDirectory() + "/feed.xml"),
    ])
    func typedAddresses(text: String, expected: String) {
        #expect(FeedSource(typed: text).description == expected)
    }

    @Test func aFolderAndAMissingFileAreNamed() throws {
        try withFolder { folder in
            #expect(throws: FeedError.unreadable(reason: "it is a folder")) { try FeedSource.file(folder).load() }
            #expect(throws: FeedError.unreadable(reason: "No such file or directory")) {
                try FeedSource.file(folder.appendingPathComponent("missing.json")).load()
            }
        }
    }

    @Test func aFileOverTheLimitIsRefused() throws {
        try withFolder { folder in
            let file = folder.appendingPathComponent("large.json")
            try Data().write(to: file)
            try FileHandle(forWritingTo: file).truncate(atOffset: 50_000_001)
            #expect(throws: FeedError.tooLarge) { try FeedSource.file(file).load() }
        }
    }

    @Test func anEndlessStreamIsCutOff() {
        #expect(throws: FeedError.tooLarge) { try FeedSource(argument: "/dev/zero").load() }
    }

    @Test func aPipeIsRead() throws {
        let pipe = Pipe()
        try pipe.fileHandleForWriting.write(contentsOf: Data(#"{"items": [{"id": "piped"}]}"#.utf8))
        try pipe.fileHandleForWriting.close()
        let feed = try withExtendedLifetime(pipe) {
            try FeedSource(argument: "/dev/fd/\(pipe.fileHandleForReading.fileDescriptor)").load()
        }
        #expect(feed.posts == [Post(id: "piped")])
    }
}
