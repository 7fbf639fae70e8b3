import Foundation
import SteadyUIKit

/// Stands in for a slow and unreliable chat server. All of its messages are samples.
@MainActor
final class SampleServer {
    struct Failure: LocalizedError {
        var errorDescription: String? { "The sample server failed." }
    }

    /// One answer, as it would come over the network.
    struct Stretch {
        let messages: [Message]
        let hasOlder: Bool
        let hasNewer: Bool
    }

    private static let pageSize: Int = 40

    private var messages: [Message] = []
    private var historyRequests: Int = 0

    init() {
        for number in 0..<2_000 {
            var message = Message(
                number: number, author: number % 3 == 0 ? Message.me : "Sample Sender",
                date: Date(timeIntervalSinceNow: Double(number - 2_000) * 3_100),
                text: "Sample message \(number)." + String(repeating: " It wraps to fill the row.", count: number % 5))
            if number % 17 == 8 { message.picture = SamplePictures.url(number) }
            if number % 50 == 47, number > 700 { message.quotedID = messages[number - 700].id }
            messages.append(message)
        }
    }

    /// For a list that keeps the messages itself.
    func page(_ request: PageRequest<Message>) async throws -> Page<Message> {
        let stretch = try await stretch(for: request)
        return Page(stretch.messages, hasMoreAbove: stretch.hasOlder, hasMoreBelow: stretch.hasNewer)
    }

    /// Every third request for older messages fails.
    func stretch(for request: PageRequest<Message>) async throws -> Stretch {
        try await Task.sleep(nanoseconds: 500_000_000)
        let start: Int
        switch request {
        case .edge: start = messages.count - Self.pageSize
        case .below(let message): start = index(of: message.id) + 1
        case .around(let id): start = index(of: id) - Self.pageSize / 2
        case .above(let message):
            historyRequests += 1
            if historyRequests % 3 == 2 { throw Failure() }
            start = index(of: message.id) - Self.pageSize
        }
        let range = (start..<start + Self.pageSize).clamped(to: messages.indices)
        return Stretch(
            messages: Array(messages[range]), hasOlder: range.lowerBound > 0,
            hasNewer: range.upperBound < messages.count)
    }

    /// Stores a new or edited message, and returns it with its number.
    func store(_ message: Message) -> Message {
        var stored = message
        let place = index(of: message.id)
        stored.number = place
        messages.replaceSubrange(place..<min(place + 1, messages.count), with: [stored])
        return stored
    }

    /// Hands one reply over again and again, a word longer each time.
    func streamReply(to deliver: (Message) -> Void) async {
        let text = "This sample reply streams in. The list follows it while you are at the end, and not otherwise."
        var reply = Message(author: "Sample Sender", text: "")
        for word in text.split(separator: " ") {
            reply.text += reply.text.isEmpty ? "\(word)" : " \(word)"
            deliver(store(reply))
            try? await Task.sleep(nanoseconds: 120_000_000)
        }
    }

    private func index(of id: Message.ID) -> Int {
        messages.lastIndex { $0.id == id } ?? messages.count
    }
}
