import Foundation
import SteadyList

/// One view's or prefetcher's wish for a picture. Releasing it withdraws the wish.
@MainActor
final class Interest {
    /// The part that the subject holds.
    @MainActor
    final class Terms {
        var url: URL
        var rank: Rank
        /// In pixels.
        var width: Int
        /// It has not yet been served, or refused.
        var isWaiting: Bool = true
        /// It came after the last word from the server, so a stale picture is revalidated for it.
        var needsCheck: Bool = true
        var deliver: (Result<DecodedPicture, PictureError>) -> Void

        init(url: URL, rank: Rank, width: Int, deliver: @escaping (Result<DecodedPicture, PictureError>) -> Void) {
            self.url = url
            self.rank = rank
            self.width = width
            self.deliver = deliver
        }
    }

    let terms: Terms
    private let subject: Subject
    private let finalizer: Finalizer

    init(_ terms: Terms, in subject: Subject) {
        self.terms = terms
        self.subject = subject
        finalizer = Finalizer {
            terms.deliver = { _ in }
            subject.remove(terms)
        }
        subject.add(terms)
    }

    func setRank(_ rank: Rank) {
        terms.rank = rank
        subject.loader.setNeedsReview()
    }

    func setWidth(_ width: Int) {
        let hasGrown = width > terms.width
        terms.width = width
        if hasGrown { subject.noteGrowth(of: terms) }
    }
}
