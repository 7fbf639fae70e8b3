import SwiftUI

/// Holds the draft itself, so that a keystroke updates this view and not the list's rows.
struct ComposerBar: View {
    let onSend: @MainActor (String) -> Void

    @State private var draft: String = ""

    var body: some View {
        HStack {
            TextField("Message", text: $draft)
            Button("Send") {
                guard !draft.allSatisfy(\.isWhitespace) else { return }
                onSend(draft)
                draft = ""
            }
        }
        .padding(12)
        .background(.bar)
    }
}
