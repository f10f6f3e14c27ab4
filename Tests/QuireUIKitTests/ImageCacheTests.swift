import Testing

@testable import UIKit

struct ImageCacheTests {
    @Test func imagesInUseStayAndTheOthersKeepToTheBudget() {
        // Room for two images of 10x10.
        var cache = ImageCache(budget: 800)
        var decoded: String = ""
        @discardableResult func image(_ name: Character) -> CGImage {
            cache.image(of: URL(fileURLWithPath: "/\(name)")) { _ in
                decoded.append(name)
                return CGImage(width: 10, height: 10) { _ in }
            }
        }
        let held: CGImage = image("a")
        for name in "bcdbe" { image(name) }
        #expect(decoded == "abcde")
        // When "e" came, "c" was the least recently used of three idle images.
        for name in "bdec" { image(name) }
        #expect(decoded == "abcdec")
        #expect(image("a") === held)
    }

    @Test func imagesOfOneNameShareTheirPixels() throws {
        let first: CGImage = try #require(UIImage(named: "photo.jpg")?.cgImage)
        #expect(UIImage(named: "photo.jpg")?.cgImage === first)
    }
}
