import QuireGraphics
import Testing

struct ContextTests {
    private let square: CGRect = CGRect(x: 10, y: 10, width: 20, height: 20)
    private let all: CGRect = CGRect(x: 0, y: 0, width: 40, height: 40)

    @Test(arguments: [
        (CGImageAlphaInfo.premultipliedLast.rawValue, [128, 64, 0, 128]),
        (CGImageAlphaInfo.premultipliedFirst.rawValue, [128, 128, 64, 0]),
        (CGImageAlphaInfo.premultipliedFirst.rawValue | CGBitmapInfo.byteOrder32Little.rawValue, [0, 64, 128, 128]),
        (CGImageAlphaInfo.noneSkipLast.rawValue, [128, 64, 0, 255]),
    ])
    func theCallersMemoryHasItsLayoutWithYUp(info: UInt32, bytes: [Int]) throws {
        let memory: UnsafeMutableRawPointer = calloc(2, 12)
        defer { free(memory) }
        let context: CGContext = try #require(bitmap(memory, bytesPerRow: 12, info: info))
        context.setFillColor(red: 1, green: 0.5, blue: 0, alpha: 0.5)
        context.fill(CGRect(x: 1, y: 0, width: 1, height: 1))
        expectClose(UnsafeRawBufferPointer(start: memory + 16, count: 4).map(Int.init), bytes)
        memory.storeBytes(of: .max, as: UInt32.self)
        #expect(context.makeImage()?[0, 0] == [255, 255, 255, 255])
    }

    @Test func aGreyBitmapHasOneByteAPixel() throws {
        let context: CGContext = try #require(bitmap(nil, space: CGColorSpaceCreateDeviceGray(), info: 0))
        context.setFillColor(gray: 0.2, alpha: 1)
        context.fill(all)
        #expect(context.bytesPerRow == 2)
        #expect(context.data?.load(fromByteOffset: 3, as: UInt8.self) == 51)
    }

    @Test func whatCannotBeDrawnIntoIsNil() {
        #expect(bitmap(nil, info: CGImageAlphaInfo.last.rawValue) == nil)
        #expect(bitmap(nil, bytesPerRow: 7, info: 1) == nil)
        for side in [0, -1, 40000, .nan, .infinity] as [CGFloat] {
            #expect(CGContext(size: CGSize(width: side, height: 1), scale: 1) == nil)
        }
    }

    @Test func fillsAndStrokesCoverTheirAreas() throws {
        #expect(abs(try picture(scale: 2) { $0.fillEllipse(in: square) }.coverage - 400 * .pi) < 2)
        #expect(try picture { $0.stroke(square, width: 4) }.coverage == 24 * 24 - 16 * 16)
        let dashed: CGImage = try picture {
            $0.setLineWidth(2)
            $0.setLineDash(phase: 0, lengths: [6, 4])
            $0.strokeLineSegments(between: [CGPoint(x: 0, y: 5), CGPoint(x: 40, y: 5)])
        }
        #expect(dashed.coverage == 4 * 6 * 2)
    }

    @Test func aPathStaysWhereItWasBuiltAndThePenFollowsTheTransform() throws {
        let image: CGImage = try picture {
            $0.addLines(between: [CGPoint(x: 5, y: 20), CGPoint(x: 35, y: 20)])
            $0.scaleBy(x: 1, y: 4)
            $0.strokePath()
        }
        #expect(image.paintedArea == PixelRect(x: 5, y: 18, width: 30, height: 4))
    }

    @Test func restoringBringsBackClipColourAndTransform() throws {
        let image: CGImage = try picture { context in
            context.saveGState()
            context.translateBy(x: 5, y: 0)
            context.clip(to: square)
            #expect(context.boundingBoxOfClipPath == square)
            context.setFillColor(.red)
            context.fill(all)
            context.restoreGState()
            context.restoreGState()
            context.fill(CGRect(x: 0, y: 0, width: 1, height: 1))
        }
        #expect(image.coverage == 401)
        #expect([image[0, 0], image[34, 10]] == [[0, 0, 0, 255], [255, 0, 0, 255]])
    }

    @Test func aBlendModeActsOnlyUnderTheShape() throws {
        for (mode, inside) in [
            (CGBlendMode.sourceIn, [0, 0, 255, 255]), (.multiply, [0, 0, 0, 255]), (.clear, [0, 0, 0, 0]),
        ] {
            let image: CGImage = try picture {
                $0.setFillColor(.red)
                $0.fill(all)
                $0.setBlendMode(mode)
                $0.setFillColor(.blue)
                $0.fillEllipse(in: square)
            }
            #expect([image[20, 20], image[10, 10]] == [inside, [255, 0, 0, 255]])
        }
    }

    @Test func aTransparencyLayerFadesAsOne() throws {
        let image: CGImage = try picture {
            $0.setAlpha(0.5)
            $0.beginTransparencyLayer(auxiliaryInfo: nil)
            $0.fill(square)
            $0.setFillColor(.red)
            $0.fill(square.offsetBy(dx: 5, dy: 0))
            $0.endTransparencyLayer()
        }
        expectClose(image[20, 20] + image[12, 20], [128, 0, 0, 128, 0, 0, 0, 128])
    }

    @Test(arguments: [1, 4, 9] as [CGFloat])
    func aShadowIsAGaussianOfHalfItsBlur(blur: CGFloat) throws {
        let image: CGImage = try picture(scale: 2) {
            $0.setShadow(offset: CGSize(width: 0, height: 120), blur: blur, color: .black)
            $0.fill(CGRect(x: -100, y: -200, width: 300, height: 100))
        }
        let expected: [Int] = (0..<80).map {
            Int(127.5 * erfc((Double($0) - 39.5) / blur.native / 2.0.squareRoot()) + 0.5)
        }
        expectClose((0..<80).map { image[40, $0][3] }, expected, within: 4)
    }

    @Test func aGradientExtendsOnlyWhereAsked() throws {
        let ramp: CGGradient = try #require(
            CGGradient(colorsSpace: nil, colors: [CGColor.red, CGColor.blue] as CFArray, locations: nil))
        let linear: CGImage = try picture {
            $0.drawLinearGradient(
                ramp, start: CGPoint(x: 10, y: 0), end: CGPoint(x: 30, y: 0), options: .drawsAfterEndLocation)
        }
        expectClose(linear[9, 0] + linear[14, 0] + linear[35, 0], [0, 0, 0, 0, 198, 0, 57, 255, 0, 0, 255, 255])
        let middle = CGPoint(x: 20.5, y: 20.5)
        let radial: CGImage = try picture {
            $0.drawRadialGradient(
                ramp, startCenter: middle, startRadius: 0, endCenter: middle, endRadius: 10, options: [])
        }
        expectClose(radial[20, 25] + radial[20, 31], [128, 0, 128, 255, 0, 0, 0, 0])
    }

    @Test func anImageHasItsBottomRowAtMinYAndMasksTheSameWay() throws {
        let topHalf: CGImage = try picture { $0.fill(CGRect(x: 0, y: 0, width: 40, height: 20)) }
        #expect(
            try picture { $0.draw(topHalf, in: square) }.paintedArea == PixelRect(x: 10, y: 20, width: 20, height: 10))
        let masked: CGImage = try picture {
            $0.clip(to: all, mask: topHalf)
            $0.fill(square)
        }
        #expect(masked.paintedArea == PixelRect(x: 10, y: 20, width: 20, height: 10))
        #expect(abs(try picture { $0.draw(topHalf, in: square, byTiling: true) }.coverage - 800) < 1)
    }

    @Test func eachImageKnowsWhatChangedAndReusesMemoryThatIsFree() throws {
        let context: CGContext = try #require(CGContext(size: all.size, scale: 1))
        let kept: CGImage = try #require(context.makeImage())
        #expect(context.makeImage() === kept)
        var shown: CGImage = kept
        var addresses: Set<UnsafePointer<UInt32>> = []
        for step in 0..<20 {
            context.fill(CGRect(x: step, y: step, width: 1, height: 1))
            let next: CGImage = try #require(context.makeImage())
            #expect(next.predecessor?.serial == shown.serial)
            #expect(next.predecessor?.changed == PixelRect(x: step, y: step, width: 1, height: 1))
            #expect([shown.coverage, next.coverage] == [Double(step), Double(step + 1)])
            next.withPixels { _ = addresses.insert($0) }
            shown = next
        }
        #expect(kept.coverage == 0)
        #expect(addresses.count == 2)
    }

    @Test(arguments: [.nan, .infinity, 1e300, 0] as [CGFloat])
    func aWildNumberDoesNotStopLaterDrawing(wild: CGFloat) throws {
        let dot: CGImage = try picture(side: 1) { $0.fill(all) }
        let image: CGImage = try picture { context in
            for step in [
                { context.scaleBy(x: wild, y: wild) }, { context.setLineWidth(wild) }, { context.setAlpha(wild) },
                { context.setShadow(offset: CGSize(width: wild, height: 0), blur: 1) },
                { context.setLineDash(phase: wild, lengths: [wild]) },
                { context.clip(to: CGRect(x: wild, y: 0, width: wild, height: 9)) },
            ] {
                context.withSavedState {
                    step()
                    context.strokeEllipse(in: square)
                    context.draw(dot, in: CGRect(x: 0, y: 0, width: wild, height: 5))
                }
            }
            context.setFillColor(.red)
            context.fill(all)
        }
        #expect(image[20, 20] == [255, 0, 0, 255])
    }

    @Test func coloursOfOtherSpacesBecomeSRGB() throws {
        let linear: CGColorSpace = try #require(CGColorSpace(name: CGColorSpace.linearSRGB))
        let color: CGColor = try #require(CGColor(colorSpace: linear, components: [0.5, 0, 1, 1]))
        let image: CGImage = try picture {
            $0.setFillColor(color)
            $0.fill(all)
        }
        #expect(image[0, 0] == [188, 0, 255, 255])
        #expect(CGColor(gray: 0.25, alpha: 0.5).components == [0.25, 0.5])
    }

    private func bitmap(
        _ memory: UnsafeMutableRawPointer?, bytesPerRow: Int = 0, space: CGColorSpace = CGColorSpaceCreateDeviceRGB(),
        info: UInt32
    ) -> CGContext? {
        CGContext(
            data: memory, width: 2, height: 2, bitsPerComponent: 8, bytesPerRow: bytesPerRow, space: space,
            bitmapInfo: info)
    }
}
