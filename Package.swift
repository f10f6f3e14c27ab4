// swift-tools-version: 6.2
import Foundation
import PackageDescription

/// A C library from the system, behind the one-header module in Sources/System.
func system(_ name: String, pkgConfig: String, apt: String...) -> Target {
    .systemLibrary(name: name, path: "Sources/System/\(name)", pkgConfig: pkgConfig, providers: [.apt(apt)])
}

/// One folder is both libFuzzer's program, under `make fuzz`, and the tests that replay what it found.
func fuzzing(dependencies: [Target.Dependency]) -> Target {
    guard Context.environment["QUIRE_FUZZ"] != nil else {
        return .testTarget(
            name: "QuireFuzzTests", dependencies: dependencies, exclude: ["Corpus", "words.dict", "Fuzzer.swift"])
    }
    return .executableTarget(
        name: "Fuzzing", dependencies: dependencies, path: "Tests/QuireFuzzTests",
        exclude: ["Corpus", "words.dict", "CorpusTests.swift"])
}

/// Links Swift's runtime into the program, which then starts sooner and runs without the toolchain.
/// The archives of Foundation do not all name what they need in turn.
let staticRuntime: [String] =
    ["-static-stdlib", "-use-ld=lld"]
    + ["CoreFoundation", "_FoundationICU", "_FoundationCShims", "_FoundationCollections", "swiftSynchronization"]
    .map { "-l\($0)" }

/// The folder of the toolchain's own SwiftSyntax, so that nothing is fetched. It lies near the library that runs this file.
let hostLibraries: String? = {
    let manifestLibrary: String = "/pm/ManifestAPI/libPackageDescription.so"
    // Other ways of reading stop after the first page of a file that claims to be empty.
    let maps = String(
        decoding: FileHandle(forReadingAtPath: "/proc/self/maps")?.readDataToEndOfFile() ?? Data(), as: UTF8.self)
    let line: Substring? = maps.split(separator: "\n").first { $0.hasSuffix(manifestLibrary) }
    return line.map { $0.drop { $0 != "/" }.dropLast(manifestLibrary.count) + "/host" }
}()
let swiftSyntax: [SwiftSetting] = hostLibraries.map { [.unsafeFlags(["-I", $0])] } ?? []
let swiftSyntaxLibraries: [LinkerSetting] =
    hostLibraries.map { [.unsafeFlags(["-L", $0, "-Xlinker", "-rpath", "-Xlinker", $0])] } ?? []

let package: Package = Package(
    name: "Quire",
    products: [
        .executable(name: "quire", targets: ["QuireCLI"]),
        .library(name: "Quire", targets: ["Quire"]),
        .library(name: "QuireWindow", targets: ["QuireWindow"]),
        .library(name: "QuireFiles", targets: ["QuireFiles"]),
        .library(name: "QuireLottie", targets: ["QuireLottie"]),
        .library(name: "QuireInspector", targets: ["QuireInspector"]),
        .library(name: "QuireTesting", targets: ["QuireTesting"]),
        // Apple's module names are opt-in, because `canImport` would see them from every package in the build.
        .library(name: "CoreGraphics", targets: ["CoreGraphics"]),
        .library(name: "QuartzCore", targets: ["QuartzCore"]),
        .library(name: "UIKit", targets: ["UIKit"]),
        .plugin(name: "IOSSources", targets: ["IOSSources"]),
    ],
    targets: [
        system("CCairo", pkgConfig: "pangocairo", apt: "libcairo2-dev", "libpango1.0-dev"),
        system("CFontconfig", pkgConfig: "pangofc", apt: "libpango1.0-dev"),
        system("CPixbuf", pkgConfig: "gdk-pixbuf-2.0", apt: "libgdk-pixbuf-2.0-dev"),
        system("CGIO", pkgConfig: "gio-2.0", apt: "libglib2.0-dev"),
        system("CPNG", pkgConfig: "libpng", apt: "libpng-dev"),
        system("CWebP", pkgConfig: "libwebpdemux", apt: "libwebp-dev"),
        system("CJPEG", pkgConfig: "libjpeg", apt: "libjpeg-dev"),
        // libtiff is loaded with the first TIFF, so its own pkg-config file is not used.
        system("CTIFF", pkgConfig: "gdk-pixbuf-2.0", apt: "libtiff-dev"),
        system("CExif", pkgConfig: "libexif", apt: "libexif-dev"),
        system("CLittleCMS", pkgConfig: "lcms2", apt: "liblcms2-dev"),
        system("CDeflate", pkgConfig: "libdeflate", apt: "libdeflate-dev"),
        system("CEpoxy", pkgConfig: "epoxy", apt: "libepoxy-dev", "libgl-dev", "libegl-dev"),
        system("CArchive", pkgConfig: "libarchive", apt: "libarchive-dev"),
        system("CUnarr", pkgConfig: "libunarr", apt: "libunarr-dev"),
        system("CZlib", pkgConfig: "zlib", apt: "zlib1g-dev"),
        system("CExpat", pkgConfig: "expat", apt: "libexpat1-dev"),
        system("CDesktop", pkgConfig: "glfw3", apt: "libglfw3-dev", "libx11-dev", "libxi-dev", "libxkbcommon-dev"),
        system("CWayland", pkgConfig: "wayland-cursor", apt: "libwayland-dev"),
        system("CSQLite", pkgConfig: "sqlite3", apt: "libsqlite3-dev"),
        // Poppler's own pkg-config file would link it. Its headers need only those of cairo and GLib.
        system("CPoppler", pkgConfig: "pangocairo", apt: "libpoppler-glib-dev"),
        // qpdf is loaded with Poppler, and not linked either.
        .systemLibrary(name: "CQPDF", path: "Sources/System/CQPDF", providers: [.apt(["libqpdf-dev"])]),

        .systemLibrary(name: "CPathElement", path: "Sources/System/CPathElement"),
        .target(name: "QuireGeometry", dependencies: ["CPathElement", "CPixelLoops"]),
        .testTarget(name: "QuireGeometryTests", dependencies: ["QuireGeometry"]),

        .target(name: "QuireInput", dependencies: ["QuireGeometry"]),

        .target(name: "QuireDisk"),
        .testTarget(name: "QuireDiskTests", dependencies: ["QuireDisk"]),

        .target(name: "CPixelLoops"),
        .target(
            name: "QuireGraphics",
            dependencies: [
                "QuireGeometry", "QuireDisk", "CCairo", "CPixbuf", "CPNG", "CJPEG", "CTIFF", "CWebP", "CExif",
                "CLittleCMS", "CDeflate", "CPixelLoops",
            ]),
        .testTarget(name: "QuireGraphicsTests", dependencies: ["QuireGraphics", "CPixbuf"], exclude: ["Fixtures"]),

        .target(name: "QuireRenderTree", dependencies: ["QuireGraphics"]),
        .target(name: "QuireCompositor", dependencies: ["QuireRenderTree"], exclude: ["Software/Shaders"]),
        .target(name: "CShaders"),
        .target(name: "QuireGL", dependencies: ["QuireCompositor", "CEpoxy", "CShaders"]),
        .testTarget(name: "QuireRenderingTests", dependencies: ["Quire", "QuireInspector", "CEpoxy"]),

        .target(name: "QuireArchives", dependencies: ["QuireDisk", "CArchive", "CUnarr"]),

        .target(name: "QuireFiles", dependencies: ["QuireLayers", "QuireArchives", "CExpat"]),
        .testTarget(name: "QuireFilesTests", dependencies: ["QuireFiles", "Quire"]),
        fuzzing(dependencies: ["QuireFiles", "QuireBook", "QuireLottie"]),

        .target(name: "CClipper", linkerSettings: [.linkedLibrary("polyclipping")]),
        .target(name: "CExpressions", exclude: ["Scripts"]),
        .target(name: "QuireLottie", dependencies: ["Quire", "QuireFiles", "CClipper", "CExpressions"]),
        .testTarget(name: "QuireLottieTests", dependencies: ["QuireLottie"]),

        .target(name: "QuireViews", dependencies: ["Quire"]),
        .testTarget(name: "QuireViewsTests", dependencies: ["QuireViews"]),

        .target(name: "QuireInspector", dependencies: ["QuireViews"]),
        .testTarget(name: "QuireInspectorTests", dependencies: ["QuireInspector", "UIKit"]),

        .target(name: "CWaylandProtocols", dependencies: ["CWayland"]),
        .target(
            name: "QuireWindow", dependencies: ["Quire", "QuireInspector", "CDesktop", "CWayland", "CWaylandProtocols"]),
        .testTarget(name: "QuireInputTests", dependencies: ["QuireWindow"]),

        .target(name: "QuireViewer", dependencies: ["QuireWindow", "QuireViews", "QuireFiles", "QuireLottie", "CGIO"]),
        .testTarget(name: "QuireViewerTests", dependencies: ["QuireViewer"]),

        .executableTarget(
            name: "QuireCLI", dependencies: ["QuireViewer", "QuireFiles", "QuireScenes", "QuireBook", "CPixbuf"],
            linkerSettings: [.unsafeFlags(staticRuntime, .when(configuration: .release))]),
        .testTarget(name: "QuireCommandTests", dependencies: ["QuireWindow"]),

        .target(
            name: "QuireBook",
            dependencies: ["QuireViews", "QuireArchives", "CCairo", "CPoppler", "CQPDF", "CZlib", "CExpat", "CSQLite"]),
        .executableTarget(name: "SketchbookWriter", dependencies: ["QuireBook"], path: "Tests/SketchbookWriter"),
        .testTarget(name: "QuireBookTests", dependencies: ["QuireBook"], exclude: ["Fixtures"]),

        .target(name: "QuireSkyPictures", path: "Resources/Sky", sources: ["sky.c"]),
        .target(name: "QuireScenes", dependencies: ["Quire", "QuireSkyPictures"]),
        .testTarget(name: "QuireScenesTests", dependencies: ["QuireScenes"]),

        .target(name: "QuireTesting", dependencies: ["Quire", "QuireInspector"]),
        .testTarget(name: "QuireSnapshotTests", dependencies: ["QuireTesting", "UIKit"], exclude: ["__Snapshots__"]),

        .systemLibrary(name: "CAppleSubmodules", path: "Sources/System/CAppleSubmodules"),
        .target(name: "QuireFoundation", dependencies: ["QuireLayers"]),
        .target(name: "CoreGraphics", dependencies: ["QuireFoundation", "CAppleSubmodules", "_Testing_CoreGraphics"]),
        .target(name: "CoreText", dependencies: ["CoreGraphics", "CFontconfig"]),
        .target(name: "CoreImage", dependencies: ["CoreGraphics", "_Testing_CoreImage"]),
        .target(name: "QuartzCore", dependencies: ["Quire", "CoreGraphics"]),
        .target(name: "UIKit", dependencies: ["QuartzCore", "CoreText", "CoreImage", "_Testing_UIKit"]),
        .testTarget(
            name: "QuireUIKitTests", dependencies: ["UIKit"], resources: [.copy("Assets.xcassets")],
            swiftSettings: [.swiftLanguageMode(.v5)]),
        .executableTarget(name: "ViewBenchmarks", dependencies: ["UIKit"], path: "Tests/ViewBenchmarks"),
        .executableTarget(name: "MainQueueHost", dependencies: ["QuireLayers"], path: "Tests/MainQueueHost"),
        .testTarget(name: "QuireSwiftInternalsTests", dependencies: ["UIKit"]),
        .target(name: "_Testing_CoreGraphics", path: "Sources/Overlays/_Testing_CoreGraphics"),
        .target(name: "_Testing_CoreImage", path: "Sources/Overlays/_Testing_CoreImage"),
        .target(name: "_Testing_UIKit", path: "Sources/Overlays/_Testing_UIKit"),

        .plugin(name: "IOSSources", capability: .buildTool(), dependencies: ["QuireRewriter"]),
        .executableTarget(name: "QuireRewriter", swiftSettings: swiftSyntax, linkerSettings: swiftSyntaxLibraries),
        .testTarget(
            name: "QuireIOSSourcesTests", dependencies: ["UIKit"], exclude: ["iOS"],
            swiftSettings: [.swiftLanguageMode(.v5)], plugins: ["IOSSources"]),

        .systemLibrary(name: "CMainQueue", path: "Sources/System/CMainQueue"),
        .target(name: "QuireLayers", dependencies: ["QuireRenderTree", "CMainQueue"]),
        .testTarget(name: "QuireLayersTests", dependencies: ["Quire"]),

        .target(name: "Quire", dependencies: ["QuireLayers", "QuireGL", "QuireInput"]),
    ]
)
