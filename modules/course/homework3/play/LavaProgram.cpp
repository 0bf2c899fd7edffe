#include "course/homework3/play/LavaProgram.h"

#include <algorithm>

#include "course/homework3/FunctionRoles.h"
#include "course/project/Pattern.h"
#include "course/system/Strings.h"

namespace course::homework3 {
namespace {

constexpr int FULL_MERIT = 15;

// How well a game's guesses would do as fillers. Each of these outweighs those after it.
int meritOf(const PlayedGame& game) {
    const bool endsOnTime = game.isOver() && game.length() == setting(GuessLimit);
    return (game.brokeDown() ? 0 : 8) + (endsOnTime ? 4 : 0) + (game.isOver() ? 2 : 0) +
           (game.hasFlooded(1) ? 0 : 1);
}

// One rock again and again or, for a program that asks again after a tile that was tried, each rock
// in turn. If a fault lets rocks raise the lava, only one in the top row stays dry for long enough.
Aims fillersOnRocks(bool doRocksFlood) {
    Aim sameRock = {ROCK, doRocksFlood ? inRow(0) : isInner};
    sameRock.mayRepeat = true;
    const Aim eachRock = {ROCK, [](Position /*tile*/, const Grid& /*start*/) { return true; }};
    return doRocksFlood ? Aims{sameRock} : Aims{sameRock, eachRock};
}

}  // namespace

Uncheckable lackOfBoards(const std::string& reason) {
    return Uncheckable(reason,
                       "starts grid fresh-grid answers hidden-board hidden-x counts varies");
}

int countSigns(const SourceIndex& source) {
    bool hasAGrid = false;
    for (const SourceLine& line : source.lines()) {
        Strings names;
        hasAGrid = hasAGrid || matches("char % [*] [", line.code, names);
    }
    return static_cast<int>(hasAGrid) +
           static_cast<int>(source.quotesEach({letterOf(ROCK), letterOf(EXIT)})) +
           static_cast<int>(source.quotesEach({letterOf(EMPTY), letterOf(LAVA)}));
}

std::optional<Excerpt> LavaProgram::wholeGame() {
    // One guess of each kind, so that each of its messages is in it.
    const Aims aims = inOrder({some(BEYOND), some(ROCK, 1, isHigh), some(EMPTY),
                               some(LAVA, 1, inRow(setting(Rows) - 1)), some(EXIT, 1, isHigh)});
    const std::optional<Scenario> varied = play(aims, fillers(1).front());
    const PlayedGame& game = varied && varied->game().isWhole() ? varied->game() : lostGame();
    return game.isWhole() && answersAGuess() ? std::optional(game.excerpt(0, game.length()))
                                             : std::nullopt;
}

Excerpt LavaProgram::firstOutput() {
    return anyBot().firstGame().excerpt(0, 1);
}

bool LavaProgram::isLikeTheAssignment() {
    const PlayedGame& game = anyBot().firstGame();
    const auto showsAGrid = [&game](int turn) {
        return !game.at(turn).grids.empty() || !game.at(turn).misshapen.empty();
    };
    // That is the homework's first step, and the course's number tells it from other programs.
    const bool isABannerAlone = game.turnsRead() == 0 && has(game.at(0).text, "1030");
    return countSigns(build().source()) >= ENOUGH_SIGNS || showsAGrid(0) || showsAGrid(1) ||
           isABannerAlone || !functionsIn(functionList(), Role::Fill).empty() ||
           !functionsIn(functionList(), Role::Guess).empty();
}

const FunctionList& LavaProgram::functionList() {
    requireAProgram(build());
    if (!functionList_) {
        functionList_ = functionsOfFirstUnit(build());
    }
    return *functionList_;
}

const LavaBot& LavaProgram::anyBot() {
    requireAProgram(build());
    if (!bot_) {
        bot_.emplace(runner_, series_);
    }
    return *bot_;
}

const LavaBot& LavaProgram::bot() {
    firstGame();
    if (!bot_->isUnderstood()) {
        throw Uncheckable(
            "The checker typed guesses in many ways, such as 3 2 and 3,2. The program asked on and "
            "on, and its grid never changed. It must be played by hand.");
    }
    return *bot_;
}

const PlayedGame& LavaProgram::firstGame() {
    if (anyBot().firstGame().turnsRead() == 0) {
        if (usesAnyOf({"_ZSt4wcin", "getch", "_getch", "getche", "_getche", "read", "freopen"},
                      build())) {
            throw Uncheckable(
                "The checker can type to cin, scanf, fgets and getchar. This program seems to read "
                "in some other way.");
        }
        requireNoBreakdown(bot_->firstGame());
    }
    return bot_->firstGame();
}

const BoardSurvey& LavaProgram::survey() {
    if (!survey_) {
        survey_ = homework3::survey(bot());
        if (survey_->isRepeatable) {
            const std::optional<InputFormat> format = withItsNumbering(*bot_, survey_->boards);
            bot_->adopt(format.value_or(bot_->format()));
            canAim_ = format.has_value();
        }
    }
    return *survey_;
}

const PlayedGame& LavaProgram::outsideGame() {
    if (!outsideGame_) {
        outsideGame_ = bot().play(0, padded({}));
    }
    return *outsideGame_;
}

const PlayedGame& LavaProgram::lostGame() {
    if (!lostGame_) {
        PlayedGame best = outsideGame();
        const std::optional<Scenario> onARock = play(some(ROCK), filler_);
        for (const Aim& rock : fillersOnRocks(onARock && onARock->game().hasFlooded(1))) {
            const std::optional<Scenario> other =
                meritOf(best) < FULL_MERIT ? play({}, rock) : std::nullopt;
            if (other && meritOf(other->game()) > meritOf(best)) {
                filler_ = rock;
                best = other->game();
            }
        }
        lostGame_ = best;
    }
    return *lostGame_;
}

Aims LavaProgram::fillers(int count) {
    lostGame();
    Aims aims(static_cast<std::size_t>(std::max(count, 0)), filler_);
    return aims;
}

// One that wants each guess twice does not, and so its turns are not those that we count.
bool LavaProgram::answersAGuess() {
    const std::vector<LavaBot::Game>& games = bot().games();
    return std::any_of(games.begin(), games.end(),
                       [](const LavaBot::Game& game) { return !game.played.at(1).grids.empty(); });
}

// Another fault may keep the grid from one kind of guess, so two kinds are looked at.
bool LavaProgram::showsSecrets() {
    if (!showsSecrets_) {
        showsSecrets_ = outsideGame().hiddenBoardAt(1) != nullptr;
        // On any one board, these guesses may win at once.
        for (int board = 0; board < 3 && !*showsSecrets_; ++board) {
            const PlayedGame game = bot().play(board, {{1, 1}, {2, 2}});
            showsSecrets_ = game.hiddenBoardAt(1) != nullptr && game.hiddenBoardAt(2) != nullptr;
        }
    }
    return *showsSecrets_;
}

std::optional<Scenario> LavaProgram::play(const Aims& aims, const Aim& filler) {
    const std::size_t first = survey().boards.size();
    for (std::size_t index = 0;
         canAim_ && (index < first + survey_->further.size() || addAnother(*survey_, bot()));
         ++index) {
        const KnownBoard& board =
            index < first ? survey_->boards[index] : survey_->further[index - first];
        if (const std::optional<GuessPlan> plan = planFor(board.grid, aims, filler)) {
            return Scenario(*plan, bot().play(board.number, plan->withFillers), showsSecrets());
        }
    }
    return std::nullopt;
}

std::vector<Scenario> LavaProgram::stageEach(const std::vector<Aims>& games) {
    std::vector<Scenario> scenarios;
    for (const Aims& aims : games) {
        if (const std::optional<Scenario> scenario = play(aims, fillers(1).front())) {
            // Later trouble belongs to another check.
            if (scenario->game().turnsRead() <= scenario->lastTurn()) {
                requireNoBreakdown(scenario->game());
            }
            scenarios.push_back(*scenario);
        }
    }
    if (!survey().boards.empty() && !survey().isRepeatable) {
        throw Uncheckable(
            "The checker cannot make this program deal the same board twice, so it cannot aim a "
            "guess. It can if you seed from time() or from std::random_device.");
    }
    if (!survey().boards.empty() && !canAim_) {
        throw Uncheckable(
            "Guesses do not find what the hidden board has on their tiles, whichever way the rows "
            "and the columns are counted. So the checker cannot aim one.");
    }
    if (!answersAGuess()) {
        throw lackOfBoards("No first guess was answered with a grid.");
    }
    if (scenarios.empty()) {
        throw lackOfBoards("None of the program's boards had the tiles that this check needs.");
    }
    return scenarios;
}

Scenario LavaProgram::stage(const Aims& aims) {
    return stageEach({aims}).front();
}

Scenario LavaProgram::winAt(int turn) {
    const TileTest staysDry = lostGame().hasFlooded(1) ? inRow(0) : isInner;
    return stage(inOrder({fillers(turn - 1), some(EXIT, 1, staysDry)}));
}

PlayedGame LavaProgram::lostGameWithDryRows() {
    Aim lava = {LAVA};
    lava.mayRepeat = true;
    const std::optional<Scenario> inTheLava =
        lostGame().hasFlooded(1) ? play(some(EMPTY, 2), lava) : std::nullopt;
    return inTheLava && inTheLava->game().finalBoard() != nullptr ? inTheLava->game() : lostGame();
}

Scenario LavaProgram::lavaOnTheLastGuess() {
    const Scenario start = stage(some(EMPTY, 2));
    if (!start.showsTheLava(2)) {
        throw Uncheckable("The lava is not where the checker would guess it.",
                          "empty-floods climbs");
    }
    return stage(inOrder({some(EMPTY, 2), fillers(start.guessesLeft() - 1), some(LAVA)}));
}

void LavaProgram::requireCost(const Aims& before, const Aims& guess, int cost) {
    const int left = stage(before).guessesLeft();
    stage(inOrder({before, guess})).requireGuessesLeft(left - cost);
}

void LavaProgram::requireLavaThatRises() {
    for (const LavaBot::Game& game : bot().games()) {
        for (int turn = 1; turn <= game.played.length(); ++turn) {
            if (game.played.hasFlooded(turn)) {
                return;
            }
        }
    }
    throw NothingToJudge{"The lava never rose, whatever was guessed."};
}

// An empty tile would seem to be found even by a program that calls every tile empty.
void LavaProgram::requireThatTilesDiffer() {
    const std::optional<Scenario> rock = play(some(ROCK), fillers(1).front());
    for (const char symbol : {EXIT, EMPTY}) {
        const std::optional<Scenario> other = play(some(symbol), fillers(1).front());
        if (!rock || !other || !other->isAnsweredLike(*rock)) {
            return;
        }
    }
    throw failureAt(rock.value().game(), 1,
                    "That tile is a rock. An exit and an empty tile got this same reply.");
}

void LavaProgram::requireAHit(const TileTest& suits) {
    std::optional<Scenario> missed;
    bool isInDoubt = false;
    for (const char symbol : {ROCK, EXIT, EMPTY}) {
        if (const std::optional<Scenario> scenario =
                play({anyTile(symbol, suits)}, fillers(1).front())) {
            // A rock that is shown has been found, even if a fault lets it raise the lava.
            const PlayedGame& game = scenario->game();
            if (symbol == ROCK && game.hiddenBoardAt(1) == nullptr &&
                game.lastGridAt(1).count("R") == 1) {
                return;
            }
            if (symbolFound(game) != symbol) {
                missed = scenario;
            } else if (symbolFound(outsideGame()) == symbol) {
                isInDoubt = true;
            } else {
                return;
            }
        }
    }
    if (isInDoubt && !missed) {
        throw Uncheckable("A guess there acts as it should, but so does one outside the grid.",
                          "outside-lava");
    }
    (missed ? *missed : stage({anyTile(EMPTY, suits)}))
        .require(false, 1, "That guess did not find what is on its tile. Nor did others like it.");
}

}  // namespace course::homework3
