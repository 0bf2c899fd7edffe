#include "console/Launcher.h"

#include <ostream>

#include "console/Options.h"
#include "console/Version.h"
#include "console/control/Files.h"
#include "console/control/Messages.h"
#include "console/control/Seeds.h"
#include "console/dialogue/Dialogue.h"
#include "console/live/LivePlay.h"
#include "console/platform/System.h"
#include "console/platform/Terminal.h"
#include "console/simulate/Simulation.h"
#include "core/Record.h"
#include "core/internal/Text.h"
#include "core/internal/Unicode.h"

namespace gridgames {
namespace {

bool wantsLiveScreen(const Options& options, const Console& console) {
    return !options.plain && console.inIsTerminal && console.outIsTerminal && canDrawLive();
}

// Says so if it does not.
bool windowHolds(Size needed, const Console& console) {
    const bool holds = hasRoom(windowSize(), needed);
    if (!holds) {
        console.out << "This window is too small for the live screen (" << describeWindow(needed)
                    << "), so here is plain text.\n";
    }
    return holds;
}

Setup setupFrom(const Options& options) {
    Setup setup{options.mode, options.settings, std::nullopt};
    if (options.boardFile) {
        setup.board = readTextFile(*options.boardFile);
        if (isRecord(*setup.board) && trim(setup.board->lines().back().text) == "end") {
            throw setup.board->error("this is a saved game, not a board file. Open it with --load");
        }
    }
    return setup;
}

void playLive(LivePlay& live, const Console& console) {
    console.flush();
    const bool useColour = environmentVariable("NO_COLOR").empty();
    Terminal terminal;  // Its destructor restores the terminal, also when an error is thrown.
    std::optional<Frame> shown;
    while (!live.hasLeft()) {
        if (!shown) {
            live.resize(windowSize());
            terminal.clear();
        }
        Frame frame = live.draw();
        if (!useColour) {
            frame.removeColours();
        }
        terminal.draw(frame.changesSince(shown ? *shown : Frame(frame.size())), frame.cursor());
        shown = std::move(frame);

        const Key key = terminal.waitForKey();
        if (key.kind == KeyKind::Redraw) {
            shown.reset();
        } else {
            live.press(key);
        }
    }
}

void play(Game& game, const Options& options, const Console& console) {
    const Setup setup = setupFrom(options);
    const std::uint32_t seed = options.seed ? *options.seed : drawSeed();
    // How much more than the smallest window the game needs is known only once it has a board.
    const bool mayBeLive =
        wantsLiveScreen(options, console) && windowHolds(SMALLEST_WINDOW, console);
    Dialogue dialogue(game.info(), console);
    Random random(seed);
    if (!options.loadFile && !game.setUp(setup, random, dialogue)) {
        return;
    }
    const bool seedWasDrawn = !options.seed && !options.boardFile && !options.loadFile;
    Saver saver;
    Match match = options.loadFile ? saver.load(*options.loadFile, game) : Match(game);
    Controller controller(game, std::move(match), options.saveFile,
                          seedWasDrawn ? std::optional(seed) : std::nullopt, saver);
    console.tell(controller.openingNote());

    if (mayBeLive && windowHolds(windowNeeded(controller), console)) {
        LivePlay live(controller);
        playLive(live, console);
        console.out << live.partingText();
        console.tell(live.notes());
    } else {
        dialogue.play(controller);
    }
    console.tell(controller.seedLines());
}

void replay(Game& game, const std::string& fileName, const Console& console) {
    const Match recorded = readRecord(readTextFile(fileName), game);
    game.restart();
    Controller controller(game, Match(game, recorded.assistance()));
    console.tell(controller.openingNote());
    Dialogue(game.info(), console).replay(controller, recorded.moves());
}

void runSimulation(Game& game, const Options& options, const Console& console) {
    const std::uint32_t seed = options.seed ? *options.seed : drawSeed();
    Random random(seed);
    simulate(game, setupFrom(options), random, *options.gamesToSimulate, console);
    console.tell(describeDoubt(game));
    if (!options.seed && !options.boardFile) {
        console.tell("Repeat this run by adding --seed " + std::to_string(seed) + '\n');
    }
}

}  // namespace

int launch(Game& game, const std::vector<std::string>& arguments, const Console& console) {
    const GameInfo info = game.info();
    try {
        const Options options = parseOptions(arguments, info);
        if (options.showHelp) {
            printUsage(info, console.out);
        } else if (options.showVersion) {
            console.out << info.name << " (Grid Games) " << VERSION << '\n';
        } else if (options.replayFile) {
            replay(game, *options.replayFile, console);
        } else if (options.gamesToSimulate) {
            runSimulation(game, options, console);
        } else {
            play(game, options, console);
        }
        console.flush();
        return 0;
    } catch (const IoError& error) {
        console.out.flush();
        console.err << info.name << ": " << printable(error.what()) << '\n';
        return 1;
    } catch (const InputError& error) {
        console.out.flush();
        console.err << info.name << ": " << printable(error.what()) << '\n';
        return 2;
    } catch (...) {
        throw;  // A fault in the code. Only catching it runs the destructor that restores the
                // terminal.
    }
}

}  // namespace gridgames
