// swift-tools-version: 6.2
import PackageDescription

// Apple's systems have a text engine, URLSession, SQLite and a picture decoder already.
#if os(Linux)
let textEngine: [Target.Dependency] = ["CPango"]
let pictureLibraries: [Target.Dependency] = ["CSQLite3", "CGdkPixbuf", "CGIF", "CPNG", "CWebP"]
let networkLibraries: [Target.Dependency] = ["CCurl"]
let pictureEncoder: [Target.Dependency] = ["CGdkPixbuf"]
#else
let textEngine: [Target.Dependency] = []
let pictureLibraries: [Target.Dependency] = []
let networkLibraries: [Target.Dependency] = []
let pictureEncoder: [Target.Dependency] = []
#endif

func libraries(_ names: [String]) -> [Product] {
    names.map { .library(name: $0, targets: [$0]) }
}

let package = Package(
    name: "SteadyList",
    platforms: [.iOS(.v15), .macOS(.v12)],
    products: libraries([
        "SteadyList", "SteadyUIKit", "SteadySwiftUI", "SteadyLayout", "SteadyImages", "SteadyImagesSwiftUI",
        "SteadyTesting",
    ]),
    targets: [
        .target(name: "SteadyList"),
        .target(name: "SteadyUIKit", dependencies: ["SteadyList"]),
        .target(name: "SteadySwiftUI", dependencies: ["SteadyUIKit"]),
        .target(name: "SteadyLayout", dependencies: ["SteadyList"] + textEngine),
        .target(name: "SteadyHTTP", dependencies: networkLibraries),
        .target(name: "SteadyImages", dependencies: ["SteadyList", "SteadyHTTP"] + pictureLibraries),
        .target(name: "SteadyImagesSwiftUI", dependencies: ["SteadyImages", "SteadySwiftUI"]),
        .target(name: "SteadyTesting", dependencies: ["SteadyList"]),

        .target(name: "SampleData", path: "Tests/SampleData"),
        .target(name: "Workloads", dependencies: ["SteadyTesting", "SampleData"], path: "Tests/Workloads"),
        .target(name: "PictureSupport", dependencies: ["SampleData"] + pictureEncoder, path: "Tests/PictureSupport"),
        .testTarget(
            name: "SteadyImagesTests", dependencies: ["SteadyImages", "SteadyTesting", "PictureSupport", "SampleData"],
            exclude: ["Fixtures"]),
        .testTarget(name: "SteadyListTests", dependencies: ["SteadyTesting", "SampleData", "Workloads"]),
        .testTarget(name: "SteadyLayoutTests", dependencies: ["SteadyLayout", "SteadyTesting", "SampleData"]),
        .testTarget(
            name: "SimulatorTests",
            dependencies: ["SteadyUIKit", "SteadySwiftUI", "SteadyLayout", "SteadyTesting", "SampleData"],
            exclude: ["check-columns"]),
    ]
)

// The commands' targets are here too, because SwiftPM makes a product of every executable target, and an app for Apple's
// systems should be offered only libraries.
#if os(Linux)
func system(_ name: String, _ pkgConfig: String, debian: String) -> Target {
    .systemLibrary(name: name, pkgConfig: pkgConfig, providers: [.apt([debian])])
}

let commands: [String] = [
    "steadyfeed", "steadychat", "steadytimeline", "steadyphotos", "steadylist-replay", "steadylist-probe",
    "steadylist-bench", "steadylist-bench-ahead", "steadylist-bench-pictures",
]

package.products += libraries(["SteadyGTK", "SteadyLayoutGTK", "SteadyImagesGTK"])
package.products += commands.map { .executable(name: $0, targets: [$0]) }
package.targets += [
    system("CGTK", "gtk4", debian: "libgtk-4-dev"),
    system("CPango", "pangocairo", debian: "libpango1.0-dev"),
    system("CGdkPixbuf", "gdk-pixbuf-2.0", debian: "libgdk-pixbuf-2.0-dev"),
    .systemLibrary(name: "CGIF", providers: [.apt(["libgif-dev"])]),
    system("CPNG", "libpng", debian: "libpng-dev"),
    system("CWebP", "libwebp", debian: "libwebp-dev"),
    system("CSQLite3", "sqlite3", debian: "libsqlite3-dev"),
    system("CCurl", "libcurl", debian: "libcurl4-openssl-dev"),
    system("CLibXML2", "libxml-2.0", debian: "libxml2-dev"),
    system("CGumbo", "gumbo", debian: "libgumbo-dev"),
    .target(name: "SteadyGTK", dependencies: ["SteadyList", "CGTK"]),
    .target(name: "SteadyLayoutGTK", dependencies: ["SteadyLayout", "SteadyGTK"]),
    .target(name: "SteadyImagesGTK", dependencies: ["SteadyImages", "SteadyGTK"]),

    .target(name: "ExampleSupport", dependencies: ["SteadyGTK", "SampleData"], path: "Examples/Support"),
    .target(name: "Tour", dependencies: ["SteadyGTK", "SteadyTesting", "ExampleSupport"], path: "Examples/Tour"),
    .target(name: "FeedModel", dependencies: ["CLibXML2", "CGumbo", "SteadyHTTP"], path: "Apps/Feed/Model"),
    .executableTarget(
        name: "steadyfeed",
        dependencies: ["FeedModel", "ExampleSupport", "Tour", "SteadyLayoutGTK", "SteadyImagesGTK"],
        path: "Apps/Feed/App"),
    .executableTarget(
        name: "steadychat", dependencies: ["ExampleSupport", "Tour", "SteadyLayoutGTK", "SteadyImagesGTK"],
        path: "Examples/Chat", swiftSettings: [.define("WITH_TOUR")]),
    .executableTarget(
        name: "steadytimeline", dependencies: ["ExampleSupport", "SteadyLayoutGTK", "SteadyImagesGTK"],
        path: "Examples/Timeline"),
    .executableTarget(
        name: "steadyphotos", dependencies: ["ExampleSupport", "Tour"], path: "Examples/Photos",
        swiftSettings: [.define("WITH_TOUR")]),

    .executableTarget(name: "steadylist-replay", dependencies: ["SteadyTesting", "SteadyGTK"], path: "Tools/Replay"),
    .executableTarget(name: "steadylist-probe", dependencies: ["SteadyImages"], path: "Tools/Probe"),

    .systemLibrary(name: "CHeap", path: "Benchmarks/CHeap"),
    .executableTarget(
        name: "steadylist-bench",
        dependencies: ["ExampleSupport", "Tour", "SampleData", "Workloads", "CHeap", "SteadyLayoutGTK"],
        path: "Benchmarks/Lists"),
    .executableTarget(
        name: "steadylist-bench-ahead", dependencies: ["SteadyLayoutGTK", "ExampleSupport", "Tour", "SampleData"],
        path: "Benchmarks/Ahead"),
    .executableTarget(
        name: "steadylist-bench-pictures", dependencies: ["SteadyImagesGTK", "PictureSupport"],
        path: "Benchmarks/Pictures"),

    .testTarget(name: "SteadyGTKTests", dependencies: ["ExampleSupport", "Tour"]),
    .testTarget(
        name: "SteadyLayoutGTKTests", dependencies: ["SteadyLayoutGTK", "ExampleSupport", "Tour", "SampleData"]),
    .testTarget(
        name: "SteadyImagesGTKTests",
        dependencies: ["SteadyImagesGTK", "SteadyTesting", "PictureSupport", "SampleData"]),
    .testTarget(name: "FeedModelTests", dependencies: ["FeedModel"], exclude: ["Feeds"]),
]
#endif
