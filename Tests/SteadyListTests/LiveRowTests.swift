import SteadyList
import SteadyTesting
import Testing

/// Rows from `receive` and `insert`, which may be the user's only copy.
@MainActor
struct LiveRowTests {
    private let draft = Chat.draft

    @Test(arguments: Chat.Setup.all, [false, true])
    func aDraftThatFailsAroundAReloadIsStillTheLastRow(setup: Chat.Setup, failsFirst: Bool) async {
        let chat = await Chat(setup, follows: true)
        chat.send()
        chat.list.reloadPages()
        if !failsFirst { await chat.server.answerAll() }
        chat.list.update([chat.note(draft, isLiked: true)])
        await chat.server.answerAll()
        #expect(chat.visible.suffix(2) == [1_000, draft] && chat.list.items.filter(\.isLiked).count == 1)
        #expect(chat.list.diagnostics == [])
    }

    @Test(arguments: Chat.Setup.all) func aDraftKeepsItsPlaceOrTheEdgeAmongMissedRows(setup: Chat.Setup) async {
        let chat = await Chat(setup, follows: true)
        chat.send()
        let view = chat.list.view(for: chat.id(draft))
        chat.miss(1_001...1_002)
        await chat.reload()
        #expect(
            chat.shown.suffix(4) == (setup.declares ? [1_000, 1_001, 1_002, draft] : [1_000, draft, 1_001, 1_002]))
        #expect(chat.list.view(for: chat.id(draft)) === view)
    }

    @Test(arguments: Chat.Setup.plain.filter { $0.edge == .bottom })
    func aRowBeyondTheOldestLoadedOneStaysBesideItThroughAJump(setup: Chat.Setup) async {
        let chat = await Chat(setup)
        let oldest = chat.shown[1]
        chat.list.insert([chat.note(draft)], before: oldest)
        chat.lose(oldest - 1)
        chat.list.remove([oldest - 1])
        await chat.jump(to: 5)
        #expect(chat.shown.first == 1 && chat.all.contains(draft))
        await chat.jump(to: oldest)
        #expect(chat.shown.drop { $0 < oldest - 2 }.prefix(3) == [oldest - 2, draft, oldest])
    }

    @Test(arguments: Chat.Setup.plain, ["page", "update", "replace", "early update"])
    func aDraftThatAReloadHidesComesBack(setup: Chat.Setup, by cause: String) async {
        let chat = await Chat(setup, follows: true)
        chat.send()
        chat.miss(1_001...1_200)
        chat.list.reloadPages()
        if cause == "early update" { chat.list.update([chat.note(draft)]) }
        await chat.server.answerAll()
        #expect(chat.shown.contains(draft) == (cause == "early update") && chat.all.contains(draft))
        switch cause {
        case "page": await chat.goBack(rows: 200)
        case "update": chat.list.update([chat.note(draft)])
        case "replace": chat.list.replace(chat.id(draft), with: chat.note(1_201))
        default: break
        }
        guard cause == "page" else { return #expect(chat.visible.last == (cause == "replace" ? 1_201 : draft)) }
        #expect(chat.shown.drop { $0 < 1_000 }.prefix(3) == [1_000, draft, 1_001])
    }

    @Test(arguments: Chat.Setup.all, [0, 3, 120])
    func aWindowKeepsADraftAndNeverAsksBeyondIt(setup: Chat.Setup, arrivals: Int) async {
        let chat = await Chat(setup, window: 100)
        chat.send()
        await chat.goBack(rows: 400)
        #expect(!chat.shown.contains(draft) && chat.all.contains(draft) && chat.shown.count <= 150)
        let later = Array(1_001..<1_001 + arrivals)
        chat.receive(later)
        var passed: [Int] = []
        for _ in 0..<110 {
            await chat.goBack(rows: -5)
            passed += chat.visible.filter { !passed.contains($0) }
        }
        let newer: [Int] = setup.declares ? later + [draft] : [draft] + later
        #expect(Array(passed.drop { $0 < 1_000 }) == [1_000] + newer)
        #expect(!chat.server.cursors.contains(chat.id(draft)))
    }

    @Test(arguments: Chat.Setup.all) func aJumpKeepsADraftAndAScrollToItReturns(setup: Chat.Setup) async {
        let chat = await Chat(setup)
        chat.send()
        await chat.jump(to: 300)
        #expect(chat.all.last == draft && chat.shown.last ?? 0 < 400)
        await chat.jump(to: draft)
        #expect(chat.visible.suffix(2) == [1_000, draft] && chat.list.diagnostics == [])
    }

    @Test(arguments: Chat.Setup.all) func aDraftFromBeforeTheFirstPageIsNoCursor(setup: Chat.Setup) async {
        let (server, list) = (SimulatedServer(setup.style, edge: setup.edge), makeOutline(edge: setup.edge))
        if setup.declares { list.isLocal = { $0.id == Chat.draft } }
        list.receive(notes([draft]))
        server.serve(list)
        await server.answerAll()
        #expect(server.calls == ["edge"] && list.items.count == 51)
        #expect((setup.edge == .top ? list.screen.first : list.screen.last)?.id == draft)
    }

    @Test(arguments: Chat.Setup.all, [false, true]) func aHeldDraftCanBeDeleted(setup: Chat.Setup, bySnapshot: Bool)
        async
    {
        let chat = await Chat(setup)
        chat.send()
        await chat.jump(to: 300)
        if bySnapshot { chat.list.apply(chat.list.shownItems) } else { chat.list.remove([chat.id(draft)]) }
        chat.list.scroll(to: chat.newest)
        await chat.server.answerAll()
        #expect(chat.all == Array(951...1_000))
    }

    @Test(arguments: Chat.Setup.all) func aSnapshotLeavesHeldRowsWaiting(setup: Chat.Setup) async {
        let chat = await Chat(setup)
        chat.send()
        await chat.jump(to: 300)
        chat.receive([1_001])
        let shown = chat.shown
        chat.list.apply(chat.list.items.map { Note(id: $0.id, isLiked: true) })
        #expect(chat.shown == shown && Set(chat.all.suffix(2)) == [draft, 1_001] && chat.list.unseenCount == 1)
        chat.list.scroll(to: chat.newest)
        await chat.server.answerAll()
        #expect(chat.list.shownItems.filter(\.isLiked).map(\.id) == [chat.id(draft)])
    }

    @Test(arguments: Chat.Setup.all, [false, true])
    func anEditOfAnOldRowIsMovedByItsPage(setup: Chat.Setup, isBeyondGap: Bool) async {
        let chat = await Chat(setup)
        if isBeyondGap { await chat.jump(to: 800) }
        let old = isBeyondGap ? 750 : 920
        chat.receive([1_001])
        chat.list.receive([chat.note(old)])
        chat.receive([1_002])
        await chat.goBack(rows: 80)
        #expect(chat.shown.contains(old) && chat.list.unseenCount == 2)
        await chat.goBack(rows: -300)
        #expect(chat.shown == Array(chat.shown[0]...1_002))
    }

    @Test(arguments: Chat.Setup.all) func anEditDoesNotCostANewerRowThatAReloadLacks(setup: Chat.Setup) async {
        let chat = await Chat(setup, follows: true)
        chat.miss(1_001...1_005)
        chat.list.reloadPages()
        await chat.server.pause()
        chat.receive([1_006])
        chat.list.receive([chat.note(1_005, isLiked: true)])
        await chat.server.answerAll()
        #expect(chat.shown == Array(956...1_006) && chat.list.items.filter(\.isLiked).count == 1)
    }

    @Test(arguments: Chat.Setup.all) func aDraftThatIsAcceptedDuringAReloadIsItsNewestRow(setup: Chat.Setup) async {
        let chat = await Chat(setup, follows: true)
        chat.send()
        chat.miss(1_001...1_005)
        chat.list.reloadPages()
        await chat.server.pause()
        chat.list.replace(chat.id(draft), with: chat.note(1_006))
        await chat.server.answerAll()
        #expect(chat.shown == Array(956...1_006))
    }

    @Test(arguments: Chat.Setup.all) func aDraftWhoseCopyAPageHasBroughtTakesThatPlace(setup: Chat.Setup) async {
        let chat = await Chat(setup, follows: true)
        chat.send()
        chat.miss(1_001...1_003)
        await chat.reload()
        chat.list.replace(chat.id(draft), with: chat.note(1_002))
        #expect(chat.shown == Array(954...1_003))
    }

    @Test(arguments: Chat.Setup.declaring) func localRowsStayAtTheEdgeUntilTheyAreSent(setup: Chat.Setup) async {
        let chat = await Chat(setup, follows: true)
        chat.send()
        chat.send(draft + 1)
        chat.receive([1_001])
        #expect(chat.visible.suffix(3) == [1_001, draft, draft + 1])
        chat.list.replace(chat.id(draft + 1), with: chat.note(1_002))
        chat.receive([1_003])
        #expect(chat.visible.suffix(4) == [1_001, 1_002, 1_003, draft])
    }

    @Test(arguments: Chat.Setup.plain + Chat.Setup.declaring.prefix(2))
    func aWindowDropsReceivedRowsOnlyIfTheServerIsKnownToHaveThem(setup: Chat.Setup) async {
        let chat = await Chat(setup, window: 100, follows: true)
        for number in 1_001...1_300 { chat.receive([number]) }
        #expect(chat.all.count == (setup.declares ? 100 : 350) && chat.visible.last == 1_300)
    }

    @Test(arguments: Chat.Setup.all) func aRowThatIsInsertedBesideAnUnloadedOneWaitsForIt(setup: Chat.Setup) async {
        let chat = await Chat(setup)
        chat.list.insert([chat.note(draft)], before: chat.id(900))
        #expect(chat.all.contains(draft) && !chat.shown.contains(draft))
        await chat.goBack(rows: 120)
        await chat.jump(to: 300)
        chat.list.update([chat.note(draft)])
        await chat.jump(to: 900)
        #expect(
            chat.list.shownItems.map(\.id).drop { $0 != chat.id(draft) }.prefix(2) == [chat.id(draft), chat.id(900)])
    }

    @Test(arguments: Chat.Setup.all) func aMessageThatIsSentOfflineShowsOnceItHasFailed(setup: Chat.Setup) async {
        let chat = await Chat(setup, follows: true)
        chat.server.isDown = true
        await chat.reload()
        chat.list.receive([chat.note(draft)])
        #expect(chat.visible.contains(draft) == setup.declares)
        await chat.server.answerAll()
        chat.list.update([chat.note(draft)])
        #expect(chat.visible.last == draft && chat.hasFailed)
        chat.server.isDown = false
        chat.miss(1_001...1_100)
        await chat.reload()
        #expect(chat.visible.suffix(2) == [1_100, draft] && chat.phaseAtEdge == nil)
    }

    @Test(arguments: Chat.Setup.declaring) func rowsThatAreGivenUpWhileTheyWaitAreAskedFor(setup: Chat.Setup) async {
        let chat = await Chat(setup)
        await chat.jump(to: 300)
        chat.list.scroll(to: chat.newest)
        await chat.server.pause()
        chat.receive(1_001...2_100)
        #expect(chat.all.count == 1_050)
        await chat.server.answerAll()
        await chat.goBack(rows: -1_200)
        #expect(chat.shown == Array(chat.shown[0]...2_100))
    }
}
