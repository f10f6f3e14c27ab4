// swift-tools-version: 6.2
import PackageDescription

/// A C library from the system, behind the one-header module in Sources/System.
func system(_ name: String, pkgConfig: String, apt: String...) -> Target {
    .systemLibrary(name: name, path: "Sources/System/\(name)", pkgConfig: pkgConfig, providers: [.apt(apt)])
}

let package: Package = Package(
    name: "Quire",
    products: [
        .library(name: "Quire", targets: ["Quire"]),
        // Apple's module names are opt-in, because `canImport` would see them from every package in the build.
        .library(name: "CoreGraphics", targets: ["CoreGraphics"]),
        .library(name: "QuartzCore", targets: ["QuartzCore"]),
        .library(name: "UIKit", targets: ["UIKit"]),
    ],
    targets: [
        system("CCairo", pkgConfig: "pangocairo", apt: "libcairo2-dev", "libpango1.0-dev"),
        system("CPixbuf", pkgConfig: "gdk-pixbuf-2.0", apt: "libgdk-pixbuf-2.0-dev"),
        system("CWebP", pkgConfig: "libwebpdemux", apt: "libwebp-dev"),
        system("CDeflate", pkgConfig: "libdeflate", apt: "libdeflate-dev"),
        system("CEpoxy", pkgConfig: "epoxy", apt: "libepoxy-dev", "libgl-dev", "libegl-dev"),
        system("CArchive", pkgConfig: "libarchive", apt: "libarchive-dev"),
        system("CExpat", pkgConfig: "expat", apt: "libexpat1-dev"),
        system("CPoppler", pkgConfig: "poppler-glib", apt: "libpoppler-glib-dev"),
        system("CSQLite", pkgConfig: "sqlite3", apt: "libsqlite3-dev"),

        .target(name: "QuireGeometry"),

        .target(name: "QuireGraphics", dependencies: ["QuireGeometry", "CCairo", "CPixbuf", "CWebP", "CDeflate"]),

        .target(name: "QuireRenderTree", dependencies: ["QuireGraphics"]),
        .target(name: "QuireCompositor", dependencies: ["QuireRenderTree"]),
        .target(name: "CShaders"),
        .target(name: "QuireGL", dependencies: ["QuireCompositor", "CEpoxy", "CShaders"]),

        .target(name: "QuireArchives", dependencies: ["CArchive"]),

        .target(name: "QuireFiles", dependencies: ["Quire", "QuireArchives", "CExpat"]),
        .target(name: "QuireBook", dependencies: ["Quire", "QuireArchives", "CPoppler", "CSQLite"]),
        .executableTarget(name: "SketchbookWriter", dependencies: ["QuireBook"], path: "Tests/SketchbookWriter"),
        .testTarget(name: "QuireBookTests", dependencies: ["QuireBook"], exclude: ["Fixtures"]),

        .target(name: "QuireSkyPictures", path: "Resources/Sky", sources: ["sky.c"]),
        .target(name: "QuireScenes", dependencies: ["Quire", "QuireSkyPictures"]),

        .target(name: "CoreGraphics", dependencies: ["QuireGraphics", "_Testing_CoreGraphics"]),
        .target(name: "QuartzCore", dependencies: ["Quire", "CoreGraphics"]),
        .target(name: "UIKit", dependencies: ["QuartzCore", "_Testing_UIKit"]),
        .target(name: "_Testing_CoreGraphics", path: "Sources/Overlays/_Testing_CoreGraphics"),
        .target(name: "_Testing_UIKit", path: "Sources/Overlays/_Testing_UIKit"),

        .target(name: "QuireLayers", dependencies: ["QuireRenderTree"]),

        .target(name: "Quire", dependencies: ["QuireLayers", "QuireGL"]),
    ]
)
