import Quire
import QuireDisk
import QuireFiles
import QuireViews

/// Stands in for a file that cannot be opened. It shows the mistake where it is in the text, and tries again each time
/// the file is saved.
package final class MistakeScene: Scene {
    private struct Mistake: Error {
        let message: String
        /// The lines round the one at fault, with their numbers.
        var excerpt: [(number: Int, text: String)] = []
        var line: Int?
    }

    /// The lines that are shown on either side of the one at fault, and the characters of each.
    private static let context: Int = 3
    private static let longestLine: Int = 90

    package let stage: Stage
    package let controls: [Control] = [Control("Save the file", "try again", isInHint: true)]
    private var mistake: Mistake
    private var reloader: Reloader<Result<any Scene, Mistake>>?

    /// Opens a file with `open`, or else returns a scene that shows why not. It throws if the file cannot be watched.
    package static func opening(
        options: SceneOptions, describe: @escaping (any Error) -> String, report: (String) -> Void,
        _ open: @escaping () throws -> any Scene
    ) throws -> any Scene {
        let inputs = InputFiles()
        do {
            return try inputs.record(open)
        } catch {
            let scene = MistakeScene(mistake(error, describe), options: options)
            scene.reloader = Reloader(after: inputs, wake: options.wake, warn: options.warn) {
                Result(catching: open).mapError { mistake($0, describe) }
            }
            guard scene.reloader != nil else { throw error }
            report(scene.mistake.message)
            return scene
        }
    }

    private init(_ mistake: Mistake, options: SceneOptions) {
        self.mistake = mistake
        stage = Stage(size: options.size, scale: options.scale)
    }

    package func takeRequests() -> [SceneRequest] {
        switch reloader?.take() {
        case .success(.success(let scene)):
            reloader = nil
            return [.show(scene)]
        case .success(.failure(let next)):
            mistake = next
            stage.perform(layOut)
        case .failure, nil:
            break
        }
        return []
    }

    package func layOut() {
        let margin: CGFloat = 22
        let width: CGFloat = min(max(stage.size.width - 4 * margin, 120), 720)
        let card: CALayer = Theme.card(radius: 14)
        card.masksToBounds = true
        let message = Label(mistake.message, size: 15, color: Theme.white(1), wrappingAt: width)
        let banner = CALayer()
        banner.frame = CGRect(x: 0, y: 0, width: width + 2 * margin, height: message.bounds.height + 32)
        banner.backgroundColor = Theme.problem
        banner.add(message, x: margin, middle: banner.bounds.midY)
        card.addSublayer(banner)
        var y: CGFloat = banner.frame.maxY + 12
        for (number, text) in mistake.excerpt {
            let row = CALayer()
            row.frame = CGRect(x: 0, y: y, width: banner.bounds.width, height: 22)
            row.backgroundColor = number == mistake.line ? Theme.problem.copy(alpha: 0.35) : nil
            let count: CALayer = Theme.caption("\(number)")
            row.add(count, x: margin + 24 - count.bounds.width, middle: 11)
            row.add(Label(text, .code), x: margin + 38, middle: 11)
            card.addSublayer(row)
            y = row.frame.maxY
        }
        let advice: CALayer = Theme.caption("It opens here as soon as it is mended and saved.", wrappingAt: width)
        card.add(advice, x: margin, middle: y + (mistake.excerpt.isEmpty ? 4 : 14) + advice.bounds.height / 2)
        card.setCardSize(width: banner.bounds.width, height: advice.frame.maxY + 16)
        card.frame.origin = CGPoint(
            x: ((stage.size.width - card.bounds.width) / 2).rounded(),
            y: max((stage.size.height - card.bounds.height) / 2, 0).rounded())
        stage.layer.sublayers = [card]
    }

    package func close() {
        reloader = nil
    }

    private static func mistake(_ error: any Error, _ describe: (any Error) -> String) -> Mistake {
        var mistake = Mistake(message: describe(error).legible)
        guard let error = error as? ReadError, let line = error.line, FileType(at: error.file) == .regular,
            error.file.suffix(isOneOf: "json", "jsonc", "caml"), let data = try? TextFile.read(error.file)
        else { return mistake }
        let lines: [Substring] = String(decoding: data, as: UTF8.self)
            .split(maxSplits: line + context, omittingEmptySubsequences: false) {
                $0 == "\n" || $0 == "\r\n" || $0 == "\r"
            }
        mistake.line = line
        mistake.excerpt = zip(1...line + context, lines).dropFirst(max(line - context - 1, 0)).map { number, text in
            let start: String = text.prefix(longestLine).replacingOccurrences(of: "\t", with: "  ")
            return (number, start + (text.dropFirst(longestLine).isEmpty ? "" : "…"))
        }
        return mistake
    }
}
