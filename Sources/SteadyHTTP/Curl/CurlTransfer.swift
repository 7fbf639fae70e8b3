#if os(Linux)
internal import CCurl
import Foundation

/// One request in libcurl's hands. It lives on the thread of a `CurlLoop`.
///
/// Its pointers are safe: it owns the handle, the header list and the error buffer, and frees them together. libcurl
/// copies the strings, and calls back only while the loop holds this object, with bytes that are used at once.
final class CurlTransfer {
    let handle: UnsafeMutableRawPointer
    private let order: CurlLoop.Order
    private let errorText: UnsafeMutablePointer<CChar> = .allocate(capacity: Int(CURL_ERROR_SIZE))
    private var headerList: UnsafeMutablePointer<curl_slist>?
    private var parser: HeadParser = HeadParser()

    init?(_ order: CurlLoop.Order) {
        errorText.initialize(to: 0)
        guard let handle = curl_easy_init() else {
            errorText.deallocate()
            return nil
        }
        self.handle = handle
        self.order = order
        for (name, value) in order.headers {
            // To libcurl, a colon with nothing after it means that the header is not to be sent.
            guard let list = curl_slist_append(headerList, value.isEmpty ? "\(name);" : "\(name): \(value)") else {
                return nil
            }
            headerList = list
        }
        guard configure().allSatisfy({ $0 == CURLE_OK }) else { return nil }
    }

    deinit {
        curl_easy_cleanup(handle)
        curl_slist_free_all(headerList)
        errorText.deallocate()
    }

    var isStopped: Bool { order.download.watchdog.verdict != nil }

    func end(with code: CURLcode) {
        if parser.isOverLimit { return order.download.end(failure: "The reply's headers are too long.") }
        let reason = String(cString: errorText.pointee == 0 ? curl_easy_strerror(code) : UnsafePointer(errorText))
        order.download.end(failure: code == CURLE_OK ? nil : reason)
    }

    private func configure() -> [CURLcode] {
        let this = Unmanaged.passUnretained(self).toOpaque()
        return [
            steady_curl_set_text(handle, CURLOPT_URL, order.url.absoluteString),
            // Offers every compression that this libcurl can undo.
            steady_curl_set_text(handle, CURLOPT_ACCEPT_ENCODING, ""),
            steady_curl_set_number(handle, CURLOPT_NOSIGNAL, 1),
            // A proxy's own reply is not the server's.
            steady_curl_set_number(handle, CURLOPT_SUPPRESS_CONNECT_HEADERS, 1),
            steady_curl_abandon_lookups(handle),
            steady_curl_set_pointer(handle, CURLOPT_HTTPHEADER, headerList),
            steady_curl_set_pointer(handle, CURLOPT_ERRORBUFFER, errorText),
            steady_curl_set_pointer(handle, CURLOPT_HEADERDATA, this),
            steady_curl_set_pointer(handle, CURLOPT_WRITEDATA, this),
            steady_curl_set_callback(handle, CURLOPT_HEADERFUNCTION) { start, _, count, this in
                CurlTransfer.at(this)?.receive(line: UnsafeRawBufferPointer(start: start, count: count)) == true
                    ? count : 0
            },
            steady_curl_set_callback(handle, CURLOPT_WRITEFUNCTION) { start, _, count, this in
                CurlTransfer.at(this)?.order.download.receive(UnsafeRawBufferPointer(start: start, count: count))
                    == true
                    ? count : 0
            },
        ]
    }

    private static func at(_ pointer: UnsafeMutableRawPointer?) -> CurlTransfer? {
        pointer.map { Unmanaged<CurlTransfer>.fromOpaque($0).takeUnretainedValue() }
    }

    private func receive(line: UnsafeRawBufferPointer) -> Bool {
        guard parser.take(line: Array(line)) else { return !parser.isOverLimit }
        order.cookies.store(parser.fields.filter { $0.name == "set-cookie" }.map(\.value), from: order.url)
        return order.download.receive(status: parser.status, fields: parser.fields)
    }
}
#endif
