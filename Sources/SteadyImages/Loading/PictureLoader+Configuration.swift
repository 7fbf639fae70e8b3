import Foundation

#if os(Linux)
import FoundationNetworking
#endif

extension PictureLoader {
    /// A loader's settings. Each has a default.
    @MainActor
    public struct Configuration {
        /// The SQLite file that holds sizes and bytes, or nil to keep nothing between launches.
        public var cacheFile: URL? = Configuration.defaultCacheFile
        /// The most that the cache file may take, in bytes.
        public var diskBudget: Int = 200_000_000
        /// The most that decoded pictures may take beyond those that views hold, in bytes.
        public var memoryBudget: Int = 32_000_000
        /// For how many seconds a picture is fresh when its server says nothing.
        public var defaultFreshness: Double = 3_600
        /// A longer file is refused before it is decoded.
        public var maximumFileBytes: Int = 50_000_000
        /// A picture whose header claims more pixels is refused before it is decoded.
        public var maximumPixels: Int = 100_000_000
        /// How many downloads run at once. A third of them are kept for views on the screen.
        public var maximumDownloads: Int = 6
        /// Time-outs, cookies and the like. The loader uses a copy, with no `URLCache`.
        ///
        /// It starts as the default configuration, with ten minutes as its `timeoutIntervalForResource`.
        public var session: URLSessionConfiguration = Configuration.defaultSession
        /// The headers for a URL, asked for at each request. They do not follow a redirect to another origin.
        public var headers: @MainActor (URL) -> [String: String] = { _ in [:] }
        /// URLs with one key are one picture. For signed URLs, leave the signature out.
        public var cacheKey: @MainActor (URL) -> String = { $0.absoluteString }
        /// Told when the cache file cannot be used, or has been replaced. The default logs it.
        ///
        /// A failure that goes on is reported once, except that each removal that fails is reported.
        public var onCacheError: @MainActor (PictureError) -> Void = {
            NSLog("SteadyImages: \($0)".map { $0 == "%" ? "%%" : String($0) }.joined())
        }

        /// The defaults.
        public init() {}

        var limits: Limits { Limits(bytes: maximumFileBytes, pixels: maximumPixels, playingBytes: memoryBudget) }

        /// The system's own limit is a week, for which a slow server could keep a download's place.
        private static var defaultSession: URLSessionConfiguration {
            let session = URLSessionConfiguration.default
            session.timeoutIntervalForResource = 600
            return session
        }

        /// Programs on Linux and macOS share one folder of caches.
        private static var defaultCacheFile: URL? {
            FileManager.default.urls(for: .cachesDirectory, in: .userDomainMask).first?
                .appendingPathComponent(Bundle.main.bundleIdentifier ?? ProcessInfo.processInfo.processName)
                .appendingPathComponent("SteadyImages.sqlite")
        }
    }
}
