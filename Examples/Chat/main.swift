import ExampleSupport
import Foundation
import SteadyGTK
import SteadyImages

// Only this package sets WITH_TOUR, so a copy of the chat builds without its Tour folder.
#if WITH_TOUR
let tour = TourOptions(Array(CommandLine.arguments.dropFirst()))
#endif

var pictureSettings = PictureLoader.Configuration()
pictureSettings.fileFolders = [URL(fileURLWithPath: SamplePictures.folder)]
PictureLoader.shared = PictureLoader(pictureSettings)
Console.startGTK(style: chatStyle)
let chat = ChatWindow()
gtk_window_present(chat.window.cast())
#if WITH_TOUR
if let tour { exit(ChatTour(chat, options: tour).run() ? 0 : 1) }
#endif

// Someone else writes now and then, so that there is news to come back to.
Task {
    while (try? await Task.sleep(nanoseconds: 25_000_000_000)) != nil { await chat.streamReply() }
}
MainLoop.run { gtk_widget_get_visible(chat.window.pointer) == 0 }
