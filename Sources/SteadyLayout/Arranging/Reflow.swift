/// Two versions of one row, which differ in width, text size or content. It finds where the line that the user was
/// reading has gone.
struct Reflow {
    private let old: (text: RowText, height: Double, environment: LayoutEnvironment)
    private let new: (text: RowText, height: Double, environment: LayoutEnvironment)

    init(
        _ old: some RowLayout, in oldEnvironment: LayoutEnvironment, to new: some RowLayout,
        in newEnvironment: LayoutEnvironment
    ) {
        let (before, after) = (old.arranged(in: oldEnvironment), new.arranged(in: newEnvironment))
        self.old = (RowText(before), before.height, oldEnvironment)
        self.new = (RowText(after), after.height, newEnvironment)
    }

    /// How far below the row's top the content is now that was `y` below it, or nil if that content has gone.
    ///
    /// A place in a text goes with the first character of its line. Any other keeps its share of the space between the
    /// texts around it, or with `keepingDistances` its distance from the text above it.
    func place(of y: Double, keepingDistances: Bool) -> Double? {
        let parts = old.text.parts
        if let index = parts.firstIndex(where: { $0.y <= y && y < $0.y + $0.height }) {
            return place(of: y - parts[index].y, inPart: index, keepingDistances: keepingDistances)
        }
        func bottom(of part: Arrangement.Part) -> Double { part.y + part.height }
        let upper = parts.indices.filter { parts[$0].y <= y }.max { bottom(of: parts[$0]) < bottom(of: parts[$1]) }
        let lower = parts.indices.filter { parts[$0].y > y }.min { parts[$0].y < parts[$1].y }
        let above = upper.flatMap { index in
            counterpart(of: index).map { (old: bottom(of: parts[index]), new: bottom(of: $0)) }
        }
        let below = lower.flatMap { index in counterpart(of: index).map { (old: parts[index].y, new: $0.y) } }
        if keepingDistances { return (upper == nil ? nil : above ?? below).map { $0.new + y - $0.old } }
        let (start, end) = (above ?? (0, 0), below ?? (old.height, new.height))
        return end.old > start.old
            ? start.new + (y - start.old) / (end.old - start.old) * (end.new - start.new) : start.new
    }

    private func place(of y: Double, inPart index: Int, keepingDistances: Bool) -> Double? {
        let part = old.text.parts[index]
        let oldLine = paragraphs(of: part, in: old.environment).flatMap { layout in
            lines(of: layout, in: old.environment, fragment: layout.fragments.countOfPrefix { $0.y <= y } - 1)
                .last { $0.box.y <= y }
        }
        guard let (found, offset) = new.text.find((index, oldLine?.bytes.lowerBound ?? 0), of: old.text) else {
            return nil
        }
        let moved = new.text.parts[found]
        let newLine = paragraphs(of: moved, in: new.environment).flatMap { layout in
            let fragment = layout.fragments.countOfPrefix { $0.bytes.lowerBound <= offset } - 1
            return lines(of: layout, in: new.environment, fragment: fragment).last { $0.bytes.lowerBound <= offset }
        }
        guard let oldLine, let newLine, oldLine.box.height > 0 else {
            return moved.y + min(keepingDistances ? y : y / part.height * moved.height, moved.height)
        }
        return moved.y
            + min(newLine.box.y + (y - oldLine.box.y) / oldLine.box.height * newLine.box.height, moved.height)
    }

    /// The part in which the text of an old part now starts.
    private func counterpart(of index: Int) -> Arrangement.Part? {
        new.text.find((index, 0), of: old.text).map { new.text.parts[$0.part] }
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
