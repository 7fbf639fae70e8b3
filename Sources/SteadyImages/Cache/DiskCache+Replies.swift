import Foundation
import SteadyHTTP

// What the file keeps of a reply.
extension DiskCache {
    /// Takes bytes that have proved to be a picture. Of a local file it keeps the size, and of a `data:` URL nothing.
    func keep(_ body: Body, size: PictureSize, freshness: Freshness, from url: URL, for key: String) {
        if !freshness.isStorable {
            remove(key)
        } else if !url.isData {
            store(size, url.isHTTP ? (body, freshness) : nil, for: key)
        }
    }

    /// Takes the word that a version has not changed.
    func confirm(_ freshness: Freshness, checksum: Int, from url: URL, for key: String) {
        if !freshness.isStorable {
            remove(key)
        } else if url.isHTTP {
            renew(freshness, for: key, checksum: checksum)
        }
    }
}
