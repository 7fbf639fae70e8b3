import SteadySwiftUI
import SwiftUI

/// A chat that pages both ways. It has no code for the keyboard: the stack gets shorter, and the list follows.
@available(iOS 16.0, *)
struct ChatView: View {
    @StateObject private var store: ChatStore = ChatStore()
    @State private var target: Destination<Message.ID>?
    @State private var unseenCount: Int = 0
    @State private var isAtEdge: Bool = true

    var body: some View {
        VStack(spacing: 0) {
            history.overlay(alignment: .bottomTrailing) { wayBack }
            ComposerBar { text in
                store.send(text)
                target = .bottom
            }
        }
        .task { await store.watchForNews() }
    }

    private var history: some View {
        SteadyScroll(store.messages, edge: .bottom) { message in
            // If the quoted message is not loaded, the list asks for the page around it first.
            MessageRow(message: message) { target = .row($0, at: .center) }
        }
        .grouped(by: Day.init) { day in
            Text(day.title).font(.footnote).padding(8).frame(maxWidth: .infinity).background(.bar)
        }
        .sticksHeaders()
        .follows()
        .animatesChanges()
        .loadsPages { try await store.load($0) }
        .scrollTarget($target, animated: true)
        .unseenCount($unseenCount)
        .isAtEdge($isAtEdge)
    }

    @ViewBuilder private var wayBack: some View {
        if !isAtEdge {
            let title: String = unseenCount == 0 ? "↓ Latest" : "↓ \(unseenCount) new"
            Button(title) { target = .bottom }.buttonStyle(.borderedProminent).padding(8)
        }
    }
}
