import Foundation
import Testing

@testable import SteadyHTTP

struct LocationTests {
    @Test(
        arguments: [
            ("", "http://h/a/b/c?q"), ("#top", "http://h/a/b/c?q"), ("?", "http://h/a/b/c?"), ("p", "http://h/a/b/p"),
            (".", "http://h/a/b/"), ("..", "http://h/a/"), ("../../../../p", "http://h/p"),
            ("/./p/../q/.", "http://h/q/"),
            ("..p/p..", "http://h/a/b/..p/p.."), ("p//q/../r", "http://h/a/b/p//r"), ("./x:y", "http://h/a/b/x:y"),
            ("//o:81", "http://o:81"), ("https://[::1]/a/../p?[x]", "https://[::1]/p?%5Bx%5D"), ("x:y", "x:y"),
            ("100%|%41", "http://h/a/b/100%25%7C%41"), ("é p", "http://h/a/b/%C3%A9%20p"), ("//h:port/", nil),
        ] as [(String, String?)])
    func resolves(location: String, result: String?) {
        #expect(URL(string: "http://h/a/b/c?q#f")?.resolving(location: location)?.absoluteString == result)
    }

    @Test func aBaseWithNoPathIsTheRoot() {
        #expect(URL(string: "http://h")?.resolving(location: "p")?.absoluteString == "http://h/p")
    }
}
