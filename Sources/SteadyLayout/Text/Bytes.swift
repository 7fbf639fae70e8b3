import Foundation

// Searches and comparisons that run over a whole reply for each token, and so use the C library's fast loops. The
// pointers are safe because each is used only inside the closure that lends it, and only within its buffer's count.
extension String {
    func containsByte(_ byte: UInt8) -> Bool {
        withBytes { bytes in bytes.baseAddress.map { memchr($0, Int32(byte), bytes.count) != nil } ?? false }
    }

    func hasSameBytes(as other: String) -> Bool {
        guard utf8.count == other.utf8.count else { return false }
        return withBytes { own in
            other.withBytes { others in
                guard let first = own.baseAddress, let second = others.baseAddress else { return true }
                return first == second || memcmp(first, second, own.count) == 0
            }
        }
    }

    func hashBytes(into hasher: inout Hasher) {
        withBytes { hasher.combine(bytes: UnsafeRawBufferPointer($0)) }
    }

    func appendBytes(to array: inout [UInt8]) {
        withBytes { array.append(contentsOf: $0) }
    }

    private func withBytes<Result>(_ body: (UnsafeBufferPointer<UInt8>) -> Result) -> Result {
        var contiguous = self
        return contiguous.withUTF8(body)
    }
}

extension [UInt8] {
    /// How many bytes at the start are the same as in `other`.
    func countOfPrefix(sharedWith other: [UInt8]) -> Int {
        let limit = Swift.min(count, other.count)
        var shared = 0
        withUnsafeBytes { own in
            other.withUnsafeBytes { others in
                guard let first = own.baseAddress, let second = others.baseAddress else { return }
                for step in [4_096, 64, 1] {
                    while shared + step <= limit, memcmp(first + shared, second + shared, step) == 0 { shared += step }
                }
            }
        }
        return shared
    }
}
