import Foundation

extension ParagraphLayout {
    /// A link and where it is, which is known without laying out any text.
    package struct Link: Equatable, Sendable {
        package var url: URL
        package var text: String
        /// The link's range in the text's UTF-8.
        package var bytes: Range<Int>
        /// The link's rectangles, in the order of the text and from the text's top left corner.
        package var boxes: [TextBox]
    }

    /// The URL of each run of a passage that is a link, and where in the whole text's UTF-8 the run starts.
    package func linkedRuns(inPassageAt index: Int) -> [(url: URL, offset: Int)] {
        var offset = fragments[index].bytes.lowerBound
        return flat.slice(fragments[index].bytes).runs.compactMap { run in
            defer { offset += run.text.utf8.count }
            return run.link.map { ($0, offset) }
        }
    }

    /// The links, in the order of the text. Adjacent runs with the same URL are one link, even across paragraphs.
    package var links: [Link] {
        var ranges: [(url: URL, bytes: Range<Int>)] = []
        var start = 0
        for span in flat.spans where span.end > start {
            defer { start = span.end }
            guard let url = span.link else { continue }
            if let last = ranges.last, last.url == url, last.bytes.upperBound == start {
                ranges[ranges.count - 1].bytes = last.bytes.lowerBound..<span.end
            } else {
                ranges.append((url, start..<span.end))
            }
        }
        guard !ranges.isEmpty else { return [] }
        var links = ranges.map { Link(url: $0.url, text: flat.string(in: $0.bytes), bytes: $0.bytes, boxes: []) }
        for fragment in fragments {
            for line in fragment.size.linkBoxes {
                let offset = fragment.bytes.lowerBound + line.bytes.lowerBound
                var box = line.box
                box.y += fragment.y
                links[ranges.countOfPrefix { $0.bytes.upperBound <= offset }].boxes.append(box)
            }
        }
        return links.filter { !$0.boxes.isEmpty }
    }
}
