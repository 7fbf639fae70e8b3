/// One row at two widths or text sizes. It finds where the line that the user was reading has gone.
struct Reflow {
    private let old: Arrangement
    private let new: Arrangement
    private let oldEnvironment: LayoutEnvironment
    private let newEnvironment: LayoutEnvironment

    init(
        _ old: some RowLayout, in oldEnvironment: LayoutEnvironment, to new: some RowLayout,
        in newEnvironment: LayoutEnvironment
    ) {
        self.old = old.arranged(in: oldEnvironment)
        self.new = new.arranged(in: newEnvironment)
        self.oldEnvironment = oldEnvironment
        self.newEnvironment = newEnvironment
    }

    /// How far below the row's top the content is now that was `y` below it. A place in a text goes with the first
    /// character of its line, and any other keeps its share of the space between the texts around it.
    func place(of y: Double) -> Double {
        let newParts = Dictionary(new.visibleParts.map { ($0.key, $0) }) { first, _ in first }
        var above = (old: 0.0, new: 0.0)
        var below = (old: old.height, new: new.height)
        for part in old.visibleParts where part.text != nil {
            guard let moved = newParts[part.key] else { continue }
            let bottom = part.y + part.height
            if part.y > y {
                if part.y < below.old { below = (part.y, moved.y) }
            } else if bottom <= y {
                if bottom > above.old { above = (bottom, moved.y + moved.height) }
            } else {
                let inText = place(of: y - part.y, in: part, movedTo: moved)
                return moved.y + min(inText ?? (y - part.y) / part.height * moved.height, moved.height)
            }
        }
        guard below.old > above.old else { return above.new }
        return above.new + (y - above.old) / (below.old - above.old) * (below.new - above.new)
    }

    private func place(of y: Double, in part: Arrangement.Part, movedTo moved: Arrangement.Part) -> Double? {
        guard let before = paragraphs(of: part, in: oldEnvironment),
            let after = paragraphs(of: moved, in: newEnvironment)
        else { return nil }
        let oldLines = lines(of: before, in: oldEnvironment, fragment: before.fragments.countOfPrefix { $0.y <= y } - 1)
        guard let oldLine = oldLines.last(where: { $0.box.y <= y }), oldLine.box.height > 0 else { return nil }
        let offset = oldLine.bytes.lowerBound
        let newLines = lines(
            of: after, in: newEnvironment, fragment: after.fragments.countOfPrefix { $0.bytes.lowerBound <= offset } - 1
        )
        return newLines.last { $0.bytes.lowerBound <= offset }.map {
            $0.box.y + (y - oldLine.box.y) / oldLine.box.height * $0.box.height
        }
    }

    /// The paragraphs of a part's text, or nil if the platform's text engine does not give the part its height.
    private func paragraphs(of part: Arrangement.Part, in environment: LayoutEnvironment) -> ParagraphLayout? {
        guard let text = part.text, !part.isCut else { return nil }
        if let known = text.paragraphs { return known }
        let layout = environment.texts.paragraphs(of: text.text, width: part.width, in: environment)
        return abs(layout.measurement.height - part.height) <= 1 ? layout : nil
    }

    /// The lines of one fragment, with offsets and places that count from the start of the whole text.
    private func lines(of layout: ParagraphLayout, in environment: LayoutEnvironment, fragment index: Int) -> [TextLine]
    {
        let fragment = layout.fragments[index]
        let start = fragment.bytes.lowerBound
        let lines = PassageText.using(layout.passage(at: index).passage, width: layout.width, in: environment) {
            $0.lines
        }
        return lines.map { line in
            var box = line.box
            box.y += fragment.y
            return TextLine(bytes: start + line.bytes.lowerBound..<start + line.bytes.upperBound, box: box)
        }
    }
}
