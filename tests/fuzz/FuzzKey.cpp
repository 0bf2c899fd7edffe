// Whatever a terminal sends, the live screen stays in its window and draws no control character.

#include "Fuzz.h"
#include "console/menu/Lobby.h"
#include "console/platform/KeyDecoder.h"

void gridgames::tryInput(const std::string& bytes, Game& game, Mode mode) {
    Controller controller(game);
    Session session(controller, "");
    Lobby live(controller, session, {Source::Setup, {mode, {{"items", 2}}, std::nullopt}, 7},
               SMALLEST_WINDOW);
    KeyDecoder decoder;
    bool mayBeNamingFile = false;
    for (const char byte : bytes) {
        const std::optional<Key> key = byte == '\0' ? decoder.pause() : decoder.feed(byte);
        mayBeNamingFile = mayBeNamingFile || byte == 'f' || byte == 'F';
        // Enter would write a file wherever the fuzzer pleased.
        if (key && !live.hasLeft() && !(mayBeNamingFile && key->kind == KeyKind::Enter)) {
            live.press(*key);
        }
    }
    const Frame frame = live.draw();
    for (const Patch& patch : frame.changesSince(Frame(frame.size()))) {
        require(isInside(patch.start, {24, 80}));
        for (const char byte : patch.text) {
            require(static_cast<unsigned char>(byte) >= ' ');
        }
    }
}
