import Foundation
import SteadyHTTP

#if os(Linux)
import FoundationNetworking
#endif

/// Gets a picture's bytes from wherever its URL says, off the main thread.
@MainActor
final class Downloader {
    private let client: HTTPClient

    init(_ configuration: URLSessionConfiguration, connections: Int) {
        client = HTTPClient(configuration, connections: connections)
    }

    /// Cancelling the task that reads the events cancels the request.
    func events(of request: Request) -> AsyncStream<Request.Event> {
        let (stream, events) = AsyncStream.makeStream(of: Request.Event.self)
        if request.url.isFileURL || request.url.isData {
            DispatchQueue.global(qos: .userInitiated).async {
                events.finish(with: request.url.isData ? request.readData() : request.readFile())
            }
        } else {
            let get = HTTPRequest(url: request.url, headers: request.headers, byteLimit: request.limits.bytes) {
                request.cacheHeaders(at: $0)
            }
            let cancel = client.get(get, for: Transfer(request, events: events))
            events.onTermination = { _ in cancel() }
        }
        return stream
    }
}

extension AsyncStream<Request.Event>.Continuation {
    func finish(with event: Request.Event) {
        yield(event)
        finish()
    }
}
