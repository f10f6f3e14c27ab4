import Synchronization
import Testing

@testable import QuireBook

struct PictureLoaderTests {
    /// Paints blank pages, each when it is let, and notes which.
    private final class Painter: PagePainter {
        let painted: Mutex<[Int64]> = Mutex([])
        let started: DispatchSemaphore = .init(value: 0)
        let gate: DispatchSemaphore = .init(value: 0)

        func paint(_ request: PictureRequest) throws -> CGImage {
            started.signal()
            gate.wait()
            painted.withLock { $0.append(request.key.id) }
            return PageCanvas.picture(of: request.region) { _ in }
        }
    }

    private let painter: Painter = Painter()

    private func request(_ page: Int, width: Int = 100) -> PictureRequest {
        PictureRequest(key: PageKey(id: Int64(page)), width: width, height: 100)
    }

    @Test func pagesThatTheReaderHasPassedAreNeverPainted() {
        let loader = PictureLoader(painters: [painter]) {}
        defer { loader.close() }
        for page in 0...50 {
            #expect(loader.picture(for: request(page)) == nil)
            loader.order(ahead: [request(page + 1)])
            if page == 0 { painter.started.wait() }
        }
        for _ in 0..<3 { painter.gate.signal() }
        loader.wait(including: [request(51)])
        #expect(painter.painted.withLock { $0 } == [0, 50, 51])
    }

    /// Case 17, for the pictures. The benchmark measures the whole process.
    @Test func memoryIsTheSameAtPage500AsAtPage50() {
        let loader = PictureLoader(painters: [painter]) {}
        defer { loader.close() }
        var kept: [Int: Int] = [:]
        for page in 1...500 {
            painter.gate.signal()
            _ = loader.picture(for: request(page))
            loader.order(ahead: [])
            loader.wait()
            kept[page] = loader.bytesKept
        }
        #expect(kept[500] == kept[50])
    }

    @Test func aPictureThatIsDoneJustAfterItWasMissedIsNews() {
        let loader = PictureLoader(painters: [painter]) {}
        defer { loader.close() }
        loader.order(ahead: [request(1)])
        #expect(loader.picture(for: request(1)) == nil)
        painter.gate.signal()
        loader.wait(including: [request(1)])
        loader.order(ahead: [])
        #expect(loader.takeNews())
    }

    @Test func anotherSizeStandsInUntilTheRightOneIsDone() {
        let loader = PictureLoader(painters: [painter]) {}
        defer { loader.close() }
        for (width, standIn) in [(100, nil), (200, 100)] {
            #expect(loader.picture(for: request(1, width: width))?.image.width == standIn)
            loader.order(ahead: [])
            painter.gate.signal()
            loader.wait()
            #expect(loader.takeNews() && loader.picture(for: request(1, width: width))?.image.width == width)
        }
    }
}
