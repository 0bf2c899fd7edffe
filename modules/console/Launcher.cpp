#include "console/Launcher.h"

#include <ostream>

#include "console/Options.h"
#include "console/Program.h"
#include "console/control/Messages.h"
#include "console/control/Seeds.h"
#include "console/dialogue/Dialogue.h"
#include "console/live/Screen.h"
#include "console/menu/Lobby.h"
#include "console/platform/Terminal.h"
#include "console/simulate/Simulation.h"
#include "core/Record.h"
#include "core/internal/Text.h"
#include "core/internal/Unicode.h"
#include "core/internal/Version.h"
#include "core/internal/system/Files.h"
#include "core/internal/system/System.h"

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

Start startFrom(const Options& options, const GameInfo& info) {
    if (options.loadFile) {
        return {Source::File, {}, {}, *options.loadFile};
    }
    if (options.daily) {
        Start start = dailyStart(info, today());
        start.setup.settings.insert(start.setup.settings.end(), options.settings.begin(),
                                    options.settings.end());
        return start;
    }
    Setup setup{options.mode, options.settings, std::nullopt};
    if (options.boardFile) {
        setup.board = readTextFile(*options.boardFile);
        if (isRecord(*setup.board) && trim(setup.board->lines().back().text) == "end") {
            throw setup.board->error("this is a saved game, not a board file. Open it with --load");
        }
    }
    return {Source::Setup, setup, options.seed};
}

void play(Game& game, const Options& options, const Console& console) {
    const Start first = startFrom(options, game.info());
    Controller controller(game, options.saveFile);
    Session session(controller, stateFolder());
    Dialogue dialogue(game.info(), console);
    if (wantsLiveScreen(options, console) && windowHolds(SMALLEST_WINDOW, console)) {
        Lobby live(controller, session, first, windowSize());
        if (!live.hasLeft()) {
            console.flush();
            live.run();
        }
        // How much more than the smallest window the game needs is known only once it has a board.
        if (!live.isOutgrown()) {
            console.out << live.partingText() << session.shareLine();
            console.tell(session.notes() + controller.seedLine());
            return;
        }
        windowHolds(live.windowNeeded(), console);
    } else if (controller.start(first, dialogue)) {
        session.follow(first);
    } else {
        return;
    }
    console.tell(controller.openingNote());
    dialogue.play(controller);
    console.out << session.shareLine();
    console.tell(controller.seedLine());
}

void replay(Game& game, const std::string& fileName, const Console& console) {
    Controller controller(game);
    Dialogue dialogue(game.info(), console);
    controller.start({Source::File, {}, {}, fileName}, dialogue);
    console.tell(controller.openingNote());
    dialogue.replay(controller, controller.rewind());
}

void runSimulation(Game& game, const Options& options, const Console& console) {
    const Start start = startFrom(options, game.info());
    const std::uint32_t seed = start.seed ? *start.seed : drawSeed();
    Random random(seed);
    simulate(game, start.setup, random, *options.gamesToSimulate, console);
    console.tell(describeDoubt(game));
    if (!start.seed && !start.setup.board) {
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

int runProgram(Game& game, int argc, char* argv[]) {
    return launch(game, programArguments(argc, argv), openConsole());
}

}  // namespace gridgames
