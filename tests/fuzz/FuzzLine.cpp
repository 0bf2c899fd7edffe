// Whatever is typed, the dialogue ends and prints nothing but ASCII text.

#include <sstream>

#include "Fuzz.h"
#include "console/Launcher.h"
#include "core/internal/Text.h"

void gridgames::tryInput(const std::string& bytes, Game& game, Mode mode) {
    if (lowerCase(bytes).find("save") != std::string::npos) {
        return;  // It would write files wherever the fuzzer pleased.
    }
    std::istringstream in(bytes);
    std::ostringstream out;
    std::ostringstream err;
    const int status =
        launch(game, {"--seed=7", mode == Mode::Puzzle ? "--puzzle" : "--plain"}, {in, out, err});
    require((status == 0) == err.str().empty());
    for (const char byte : out.str()) {
        require(byte == '\n' || byte == '\t' || (byte >= ' ' && byte <= '~'));
    }
}
