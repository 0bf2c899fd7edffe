#include "console/Launcher.h"

#include <ostream>

#include "console/Options.h"
#include "console/Program.h"
#include "console/Version.h"
#include "console/control/Files.h"
#include "console/control/Messages.h"
#include "console/control/Seeds.h"
#include "console/dialogue/Dialogue.h"
#include "console/menu/Lobby.h"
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

Start startFrom(const Options& options, const GameInfo& info) {
    if (options.loadFile) {
        return {Source::File, {}, {}, {}, *options.loadFile};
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

void playLive(Lobby& live, const Console& console) {
    console.flush();
    const bool useColour = environmentVariable("NO_COLOR").empty();
    Terminal terminal;  // Its destructor restores the terminal, also when an error is thrown.
    std::optional<Frame> shown;
    while (!live.hasLeft()) {
        if (!shown) {
            live.resize(windowSize());
        }
        Frame frame = live.draw();
        // A large grid's frame is taller than the menu's.
        if (!shown || shown->size().rows != frame.size().rows) {
            terminal.clear();
            shown = Frame(frame.size());
        }
        if (!useColour) {
            frame.removeColours();
        }
        terminal.draw(frame.changesSince(*shown), frame.cursor());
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
    const Start first = startFrom(options, game.info());
    Session session(game, options.saveFile, stateFolder());
    Dialogue dialogue(game.info(), console);
    if (wantsLiveScreen(options, console) && windowHolds(SMALLEST_WINDOW, console)) {
        Lobby live(session, first, windowSize());
        if (!live.hasLeft()) {
            playLive(live, console);
        }
        // How much more than the smallest window the game needs is known only once it has a board.
        if (!live.isOutgrown()) {
            console.out << live.partingText();
            console.tell(live.notes() + session.seedLines());
            return;
        }
        windowHolds(windowNeeded(session.controller()), console);
    } else if (!session.start(first, dialogue)) {
        return;
    }
    console.tell(session.controller().openingNote());
    dialogue.play(session.controller());
    console.out << session.shareLine();
    console.tell(session.seedLines());
}

void replay(Game& game, const std::string& fileName, const Console& console) {
    const Match recorded = readRecord(readTextFile(fileName), game);
    game.restart();
    Controller controller(game, Match(game, recorded.assistance()));
    console.tell(controller.openingNote());
    Dialogue(game.info(), console).replay(controller, recorded.moves());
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
