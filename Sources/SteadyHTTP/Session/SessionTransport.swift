import Foundation

#if os(Linux)
import FoundationNetworking
#endif

/// Carries requests on a URLSession, through a delegate, which alone can stop a body at the limit.
final class SessionTransport: Transport {
    private let session: URLSession
    private let delegate: SessionDelegate = SessionDelegate()

    init(_ configuration: URLSessionConfiguration) {
        session = URLSession(configuration: configuration, delegate: delegate, delegateQueue: nil)
    }

    /// Only now, since making a task in an invalidated session is fatal.
    deinit {
        session.finishTasksAndInvalidate()
    }

    /// The session times the wait for the head itself, and knows when the app would rather wait for a network.
    func send(_ hop: Hop, for download: Download) {
        let task = session.dataTask(with: hop.urlRequest)
        let (queue, delegate) = (session.delegateQueue, delegate)
        queue.addOperation {
            delegate.start(task, for: download)
            download.watchdog.onStop { queue.addOperation { delegate.cancel(task) } }
        }
    }
}

/// It is safe to share, because all its methods run on the session's serial delegate queue.
private final class SessionDelegate: NSObject, URLSessionDataDelegate, @unchecked Sendable {
    /// A task that is not here is over, and its late callbacks are ignored.
    private var downloads: [Int: Download] = [:]

    func start(_ task: URLSessionTask, for download: Download) {
        downloads[task.taskIdentifier] = download
        task.resume()
    }

    func cancel(_ task: URLSessionTask) {
        guard let download = downloads.removeValue(forKey: task.taskIdentifier) else { return }
        task.cancel()
        download.end(failure: "The request was cancelled.")
    }

    /// The download makes the next request itself, because the session would take `Authorization` to another origin.
    func urlSession(
        _ session: URLSession, task: URLSessionTask, willPerformHTTPRedirection response: HTTPURLResponse,
        newRequest request: URLRequest, completionHandler: @escaping @Sendable (URLRequest?) -> Void
    ) {
        // A redirect that the system makes up, such as one to HTTPS, need not have a status or a location.
        let status = (300..<400).contains(response.statusCode) ? response.statusCode : 307
        let location = request.url.map { [HTTPHead.Field(name: "location", value: $0.absoluteString)] } ?? []
        _ = downloads[task.taskIdentifier]?.receive(status: status, fields: response.fields + location)
        completionHandler(nil)
        cancel(task)
    }

    func urlSession(
        _ session: URLSession, dataTask: URLSessionDataTask, didReceive response: URLResponse,
        completionHandler: @escaping @Sendable (URLSession.ResponseDisposition) -> Void
    ) {
        if let response = response as? HTTPURLResponse,
            downloads[dataTask.taskIdentifier]?.receive(status: response.statusCode, fields: response.fields) == false
        {
            cancel(dataTask)
        }
        completionHandler(.allow)
    }

    func urlSession(_ session: URLSession, dataTask: URLSessionDataTask, didReceive data: Data) {
        if downloads[dataTask.taskIdentifier]?.receive(data) == false { cancel(dataTask) }
    }

    func urlSession(_ session: URLSession, task: URLSessionTask, didCompleteWithError error: (any Error)?) {
        guard let download = downloads.removeValue(forKey: task.taskIdentifier) else { return }
        if (error as? URLError)?.code == .timedOut { download.watchdog.stop(because: .stalled) }
        download.end(failure: error?.localizedDescription)
    }
}

extension Hop {
    var urlRequest: URLRequest {
        var request = URLRequest(url: url)
        for (name, value) in headers { request.setValue(value, forHTTPHeaderField: name) }
        return request
    }
}

extension HTTPURLResponse {
    fileprivate var fields: [HTTPHead.Field] {
        allHeaderFields.map { HTTPHead.Field(name: "\($0.key.base)".lowercased(), value: "\($0.value)") }
    }
}
