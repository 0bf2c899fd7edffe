// The banner, and the grids before the game has got anywhere.
#include <algorithm>
#include <functional>

#include "core/internal/Text.h"
#include "course/homework3/checks/LavaChecklist.h"
#include "course/system/Strings.h"

namespace course::homework3 {
namespace {

const Check BUILDS = {withPenalty(10, {COMPILES, "It compiles.", 0.5}),
                      [](LavaProgram& subject) { requireCompiles(subject.build()); }};

const Check STARTS = {{"starts", "It starts without crashing or getting stuck.", 1, "",
                       "The fault is in what runs first: the banner, filling the arrays, or "
                       "placing the rocks and exits."},
                      [](LavaProgram& subject) { subject.firstGame(); }};

// A name, then @ or " at ", and then a name with a dot in it.
bool hasAnAddress(const std::string& text) {
    const std::vector<std::string> words = gridgames::split(text, " \t\n()[]<>|*");
    for (std::size_t index = 0; index < words.size(); ++index) {
        const bool followsAt = index > 0 && (words[index - 1] == "at" || words[index - 1] == "@");
        const std::size_t domain = followsAt ? 0 : words[index].find('@', 1);
        if (words[index].find('.', domain) < words[index].size() - 1) {
            return true;
        }
    }
    return false;
}

const Check BANNER = {
    {"banner", "It opens with the course and your details.", 1, "starts",
     "Print the department, the course number, your name, your EUID and your email first of all."},
    [](LavaProgram& subject) {
        const PlayedGame& game = subject.firstGame();
        const std::string text = gridgames::lowerCase(game.at(0).text);
        if (!has(text, "1030")) {
            throw failureAt(game, 0,
                            "The course number, 1030, was not printed before the first guess.");
        }
        if (!hasAny(text, {"csce", "cse", "cs ", "comp", "depart", "dept"})) {
            throw failureAt(game, 0, "The department was not printed before the first guess.");
        }
        if (!hasAnAddress(text)) {
            throw failureAt(game, 0, "No email address was printed before the first guess.");
        }
    }};

// The first turn with a grid, or else 0.
int firstTurnWithGrid(const PlayedGame& game) {
    for (int turn = 0; turn <= game.turnsRead(); ++turn) {
        if (!game.at(turn).grids.empty()) {
            return turn;
        }
    }
    return 0;
}

bool hasSecrets(const Grid& grid) {
    return grid.count("RE") > 1;
}

Failure noGridAt(const PlayedGame& game, int turn) {
    return failureAt(
        game, turn, withSettings("There was no grid of {rows} rows with {columns} tiles in each."));
}

// A program that shows nothing has broken no rule about grids, but has not earned their points.
const PlayedGame& gameWithAGrid(LavaProgram& subject) {
    const PlayedGame& game = subject.firstGame();
    if (!game.at(firstTurnWithGrid(game)).grids.empty()) {
        return game;
    }
    requireNoBreakdown(game);
    const Output& reply = game.at(1);
    if (reply.misshapen.empty() && !hasRubbish(reply.text) &&
        gridgames::split(reply.text, "\n").size() >= height()) {
        Uncheckable unreadable(withSettings(
            "The program prints something as tall as a grid, but the checker finds no rows of the "
            "letters {empty}, {rock}, {exit} and {lava} in it."));
        unreadable.output = game.excerpt(1, 1);
        throw Uncheckable(unreadable);
    }
    throw noGridAt(game, game.at(0).misshapen.empty() ? 1 : 0);
}

const Check GRID = {
    {"grid", "It prints a grid of {rows} rows and {columns} columns.", 1.5, "starts",
     "Fill both arrays with {empty} first. One loop goes over the rows, and another inside it over "
     "the columns."},
    [](LavaProgram& subject) {
        const PlayedGame& first = gameWithAGrid(subject);
        const bool canPlay = subject.anyBot().isUnderstood();
        for (const PlayedGame* game : {&first, canPlay ? &subject.outsideGame() : &first}) {
            for (int turn = 0; turn <= game->turnsRead(); ++turn) {
                if (!game->at(turn).grids.empty() && game->at(turn).grids.back().isMisshapen) {
                    throw noGridAt(*game, turn);
                }
            }
        }
    }};

const Check HEADERS = {
    {"headers", "The grid has its row and column numbers.", 1, "grid",
     "Print one line of column numbers before the loop over the rows. Count from 0."},
    [](LavaProgram& subject) {
        const PlayedGame& game = gameWithAGrid(subject);
        const bool endsWithAnExample = hasSecrets(game.lastGridAt(0)) && !game.at(1).grids.empty();
        const int turn = endsWithAnExample ? 1 : firstTurnWithGrid(game);
        if (!game.at(turn).grids.back().hasHeaders) {
            throw failureAt(
                game, turn,
                withSettings("The grid needs 0 to {columns-1} above its columns, and 0 to "
                             "{rows-1} before its rows."));
        }
    }};

// The sample shows a grid before the first guess, but the text does not ask for one.
const Check FRESH_GRID = {
    {"fresh-grid", "The visible grid starts as all {empty}.", 1, "grid",
     "Rocks and exits go into the hidden array only, and there is no lava until a guess brings "
     "it."},
    [](LavaProgram& subject) {
        const PlayedGame& game = gameWithAGrid(subject);
        // With no grid before the first guess, one outside the grid must show it unchanged.
        const bool opensWithIt =
            std::any_of(game.at(0).grids.begin(), game.at(0).grids.end(), std::not_fn(hasSecrets));
        const PlayedGame& shown = opensWithIt ? game : subject.outsideGame();
        const int turn = opensWithIt ? 0 : 1;
        const std::vector<Grid>& grids = shown.at(turn).grids;
        const auto visible = std::find_if_not(grids.rbegin(), grids.rend(), hasSecrets);
        if (visible == grids.rend() || (!opensWithIt && visible->count("REL?") > 0)) {
            throw Uncheckable("The visible grid was never shown as it starts.",
                              "secret-start secret-game outside-lava outside-grid");
        }
        if (visible->count("REL?") > 0) {
            throw failureAt(
                game, 0, withSettings("Before the first guess, every tile should be {an empty}."));
        }
        if (visible->hasBlanks) {
            Failure failure = failureAt(shown, turn,
                                        withSettings("The visible grid has blanks or some other "
                                                     "mark where each {empty} should be."));
            failure.cause = "blanks";
            throw Failure(failure);
        }
    }};

// The rules may come with an example. That is the same in every game, and no game ends with it.
bool isAnExample(const Grid& grid, LavaProgram& subject) {
    const PlayedGame other = subject.bot().play(1, padded({}));
    const auto isShownAt = [&](int turn) {
        const std::vector<Grid>& grids = other.at(turn).grids;
        return std::any_of(grids.begin(), grids.end(),
                           [&grid](const Grid& shown) { return shown.rows == grid.rows; });
    };
    return isShownAt(0) && !isShownAt(std::max(other.length(), 1));
}

const Check SECRET_START = {
    {"secret-start", "The hidden board is not shown at the start.", 1, "grid",
     "The sample shows it only for testing. Take that call out before you hand in."},
    [](LavaProgram& subject) {
        const PlayedGame& game = gameWithAGrid(subject);
        for (const Grid& grid : game.at(0).grids) {
            if (hasSecrets(grid) && !isAnExample(grid, subject)) {
                throw failureAt(game, 0, "Rocks or exits were shown before the first guess.");
            }
        }
    }};

// Any one guess may hit a rock or an exit, which other checks are about. So several boards are
// tried, and it is enough that one of them `isRight`.
void requireOnSomeBoard(LavaProgram& subject, bool (*isRight)(const PlayedGame&),
                        const std::string& sentence) {
    std::optional<PlayedGame> game;
    for (int board = 0; board < 12; ++board) {
        const Position first = {1 + board % 3, 1 + board / 3 % std::min(3, setting(Columns) - 2)};
        game =
            subject.bot().play(board, {first, {4, std::min(4, setting(Columns) - 1)}, outside()});
        if (isRight(*game)) {
            return;
        }
    }
    requireNoBreakdown(*game);
    throw failureAt(*game, 1, "On each of 12 boards, " + sentence);
}

const Check ANSWERS_A_GUESS = {
    {"answers", "A guess is read, the grid is shown, and the game goes on.", 1, "grid",
     "The loop in main reads a guess and prints the visible array. A miss must return false, on "
     "every path."},
    [](LavaProgram& subject) {
        requireOnSomeBoard(
            subject,
            [](const PlayedGame& game) {
                return !game.at(1).grids.empty() && game.turnsRead() > 1;
            },
            "the first guess brought no grid, or no second guess was read.");
        if (subject.runner().hasHeard(Signal::ScansAhead)) {
            throw failureAt(
                subject.firstGame(), 1,
                "A format of scanf ends in a space or \\n. That makes it wait for the next guess "
                "before it acts on this one. End the format with %d.");
        }
    }};

const Check SECRET_GAME = {
    {"secret-game", "The hidden board stays secret during the game.", 1, "answers",
     "Which array do you print inside the loop, and does a miss end the game?"},
    [](LavaProgram& subject) {
        const auto isSecret = [](const PlayedGame& game) {
            return !game.at(1).grids.empty() && game.hiddenBoardAt(1) == nullptr;
        };
        requireOnSomeBoard(subject, isSecret,
                           "the first guess showed rocks or exits that it had not found.");
    }};

}  // namespace

std::vector<Check> openingChecks() {
    return {BUILDS,     STARTS,       BANNER,          GRID,       HEADERS,
            FRESH_GRID, SECRET_START, ANSWERS_A_GUESS, SECRET_GAME};
}

}  // namespace course::homework3
