// What else the assignment asks for. Its rubric has no points for these.
#include <algorithm>

#include "course/assignment8/checks/HuntChecklist.h"
#include "course/system/Strings.h"

namespace course::assignment8 {
namespace {

// Steps to a neighbour of the square and back, as often as need be, and never meets a wall.
std::string toAndFro(Position square, int steps) {
    const std::string pair = square.row < setting(Side) / 2 ? "sw" : "ws";
    std::string keys;
    for (int step = 0; step < steps; ++step) {
        keys += pair[static_cast<std::size_t>(step % 2)];
    }
    return keys;
}

// Requires that the last key is not played. It is typed only if there is any doubt.
void requireAnEnd(const Deal& deal, const std::string& keys, int turns, const std::string& sentence,
                  HuntProgram& subject) {
    const int last = static_cast<int>(keys.size());
    if (subject.play(deal, keys.substr(0, keys.size() - 1), turns).isOver) {
        return;
    }
    const PlayedHunt game = subject.play(deal, keys, turns);
    Position light = deal.start;
    for (const char key : keys) {
        light = after(light, key);
    }
    const ScreenFrame* const frame = game.frameAt(last);
    const bool isPlayed = frame != nullptr && game.frameAt(last - 1) != nullptr &&
                          isLit(*frame, light, deal) && !(*frame == *game.frameAt(last - 1));
    // A loop that draws before it reads takes its last move, and ends without showing it.
    if (isPlayed || game.isOver) {
        throw game.failureAt(isPlayed ? last : last - 1, sentence);
    }
    throw Uncheckable("After the end, it takes keys still. Does it start another game at once?");
}

// A board on which the items were all seen, and none is under the light at the start or next to it.
const Survey& boardOf(int items, HuntProgram& subject) {
    for (int board = 0; board < 12; ++board) {
        const Survey& survey = surveyOf(board, items, 0, subject);
        if (static_cast<int>(survey.items.size()) == items &&
            std::all_of(survey.items.begin(), survey.items.end(),
                        [&](Position item) { return stepsBetween(item, survey.deal.start) > 1; })) {
            return survey;
        }
    }
    throw Uncheckable("The checker found no board to try this on.", "count");
}

bool areAllAmong(const Strings& lines, const Strings& others) {
    return std::all_of(lines.begin(), lines.end(),
                       [&others](const std::string& line) { return isAmong(line, others); });
}

const Check QUESTIONS = {{"questions", "It asks for the number of items and of turns.", 0},
                         [](HuntProgram& subject) {
                             if (subject.numbersAskedFor() < 2) {
                                 throw subject.firstTry().failureAt(
                                     0, "The game began before two numbers were asked for.");
                             }
                         }};

const Check RANGES = {
    {"ranges", "It takes 1 to {most-items} items and 1 to {most-turns} turns, and no others.", 0,
     "questions", "Ask in a loop, until the number is in its range."},
    [](HuntProgram& subject) {
        const int mostItems = setting(MostItems);
        const int mostTurns = setting(MostTurns);
        const PlayedHunt usual = subject.playOpening(9, 20);
        // A program may refuse a game that has fewer turns than items.
        for (const auto& [items, turns] :
             {std::pair(1, 20), {mostItems, mostItems + 2}, {1, 1}, {9, mostTurns}}) {
            const PlayedHunt game = subject.playOpening(items, turns);
            // On one board, a single item may lie under the light, and win the game at once.
            if (game.frameAt(0) == nullptr && game.transcript.wantsMore &&
                usual.frameAt(0) != nullptr &&
                subject.playOpening(items, turns, 1).frameAt(0) == nullptr) {
                throw game.failureAt(0, "Those are in range, but no game began.");
            }
        }
        // To say something, or to play with the nearest number that is allowed, will do too.
        for (const auto& [items, turns] :
             {std::pair(mostItems + 1, mostItems + 2), {9, mostTurns + 1}}) {
            const PlayedHunt game = subject.playOpening(items, turns);
            const std::string tooMany = std::to_string(items > mostItems ? items : turns);
            if (game.frameAt(0) == nullptr ||
                messageLinesIn(game.texts[0]) != messageLinesIn(usual.texts[0])) {
                continue;
            }
            if (has(game.texts[0], tooMany) && !has(usual.texts[0], tooMany)) {
                throw game.failureAt(0, "One of those is too many, but the game began with it.");
            }
            if (!has(game.texts[0], std::to_string(items > mostItems ? mostItems : mostTurns))) {
                throw Uncheckable("After " + tooMany +
                                  " a game began, and did not say with what number.");
            }
        }
    }};

const Check HIDDEN = {
    {"hidden", "The items are hidden at the start.", 0, "",
     "Print {dark} for a square that is neither lit nor found."},
    [](HuntProgram& subject) {
        const PlayedHunt start = subject.afterTwoNumbers();
        if (const std::optional<PlainGrid> grid = plainGridIn(start.transcript.lastText());
            grid && grid->character != symbolFor(Dark)) {
            throw start.failureAt(0, withSettings("A dark square should be {dark}, and not ") +
                                         grid->character + '.');
        }
        const Deal& deal = subject.firstDeal();
        const PlayedHunt game = subject.play(deal, "");
        for (const Position square : everySquare()) {
            if (game.frameAt(0) != nullptr && game.frameAt(0)->at(square) == symbolFor(Item) &&
                stepsBetween(square, deal.start) > 1) {
                throw game.failureAt(
                    0, withSettings("The {item} on ") + describe(square) + " has never been lit.");
            }
        }
    }};

const Check TURN_LIMIT = {
    {"turn-limit", "The game lasts as many turns as were asked for.", 0, "keys",
     "Count one turn for each move, and compare the count with the limit before the next."},
    [](HuntProgram& subject) {
        const int turns = subject.mostItems() + 1;  // A program may refuse fewer turns than items.
        const Deal& deal = subject.firstDeal();
        const PlayedHunt game = subject.play(deal, toAndFro(deal.start, turns - 1), turns);
        if (game.isOver) {
            throw game.failureAt(game.lastStep(), "The game has ended before its " +
                                                      std::to_string(turns) + " turns.");
        }
        requireAnEnd(
            deal, toAndFro(deal.start, turns + 1), turns,
            "The game has " + std::to_string(turns) + " turns, but it took a key for one more.",
            subject);
    }};

const Check WIN = {
    {"win", "Finding the last {item} wins the game, on the last turn too.", 0, "reach count",
     "Compare the number found with the number hidden, and do that before you look at the turns."},
    [](HuntProgram& subject) {
        const Survey& survey = boardOf(1, subject);
        const Position item = *survey.items.begin();
        const std::string keys = keysFrom(survey.deal.start, item);
        requireAnEnd(survey.deal, keys + toAndFro(item, 1), subject.mostTurns(),
                     withSettings("The only {item} was found, but the game went on."), subject);
        const int steps = static_cast<int>(keys.size());
        const PlayedHunt close = subject.play(survey.deal, keys, steps);
        if (close.lastStep() < steps) {
            throw Uncheckable("The game was over before its last turn.", "turn-limit");
        }
        const Strings ending = messageLinesIn(close.texts.back());
        const Strings win = messageLinesIn(subject.play(survey.deal, keys).texts.back());
        const PlayedHunt lost =
            subject.play(survey.deal, toAndFro(survey.deal.start, steps), steps);
        // What is said on every turn is no part of losing.
        Strings loss = messageLinesIn(lost.texts.back());
        for (const std::string& usual : messageLinesIn(lost.texts[0])) {
            loss.erase(std::remove(loss.begin(), loss.end(), usual), loss.end());
        }
        // An ending with words of its own may be a special one for a narrow win.
        if (!loss.empty() && areAllAmong(loss, ending) && !areAllAmong(win, ending) &&
            areAllAmong(ending, joined({win, messageLinesIn(lost.texts.back())}))) {
            throw close.failureAt(
                steps, withSettings("The only {item} was found on the last turn, but the game "
                                    "ended as a lost one does."));
        }
    }};

const Check COUNTED_ONCE = {
    {"counted-once", "{An item} counts once, however often it is lit.", 0, "reach count",
     "Count {an item} only if it was not found before."},
    [](HuntProgram& subject) {
        const Survey& survey = boardOf(3, subject);
        const auto nearer = [&](Position one, Position other) {
            return keysFrom(survey.deal.start, one).size() <
                   keysFrom(survey.deal.start, other).size();
        };
        // That way it can light two of the three at most.
        const Position item = *std::min_element(survey.items.begin(), survey.items.end(), nearer);
        const std::string keys = keysFrom(survey.deal.start, item) + toAndFro(item, 5);
        const PlayedHunt game = subject.play(survey.deal, keys);
        if (game.isOverAt(static_cast<int>(keys.size()) - 1)) {
            throw game.failureAt(game.lastStep(),
                                 withSettings("The {item} on ") + describe(item) +
                                     " was lit three times, and that ended a game of three.");
        }
        // That proves nothing of a game which no count of finds can end.
        const Survey& single = boardOf(1, subject);
        if (!subject.play(single.deal, keysFrom(single.deal.start, *single.items.begin())).isOver) {
            throw Uncheckable("Finding every item does not end the game.", "win");
        }
    }};

const Check NO_MISTAKE = {
    {NO_MISTAKES, "No index is outside its array, and no line goes wrong.", 0, "",
     "To stop there in Code::Blocks, click on that line, press F5 and then F8."},
    [](HuntProgram& subject) {
        requireAProgram(subject.build());
        GameRunner trapped(subject.compiled().trappedCommand());
        // These are the first board's games, which go to every square and push at every wall.
        constexpr std::size_t MOST_GAMES = 50;
        std::vector<PlayedHunt> games = subject.gamesWithValidKeys();
        games.resize(std::min(games.size(), MOST_GAMES));
        // A program that never came to a game may still show why.
        if (games.empty()) {
            games.push_back(subject.firstTry());
        }
        for (const PlayedHunt& game : games) {
            const Transcript transcript = trapped.play(game.seed, "", game.entries);
            const std::optional<Mistake> mistake =
                subject.compiled().mistakeIn(transcript.lastText());
            if (mistake && mistake->isEndlessLoop && game.transcript.exit.stop == Stop::Ended &&
                !subject.breaksDown()) {
                throw Uncheckable("With traps for mistakes in it, the program takes too long.");
            }
            if (mistake) {
                const auto keys = std::count_if(game.keyEntries.begin(), game.keyEntries.end(),
                                                [&transcript](std::size_t entry) {
                                                    return entry <= transcript.replies.size();
                                                });
                throw game.failureAt(static_cast<int>(keys), describe(*mistake));
            }
        }
        if (subject.gamesWithValidKeys().empty()) {
            throw Uncheckable("No game could be played.");
        }
    }};

const Check BORDER = {
    {"border", "The lit square has a border round it.", 0, "keys",
     "Print a piece of the border for the squares next to the light."},
    [](HuntProgram& subject) {
        const Deal& deal = subject.firstDeal();
        const PlayedHunt game = subject.follow(deal, keysFrom(deal.start, centre()) + "sdd");
        // Without one, a move changes only the square that is left and the square that is lit.
        for (std::size_t step = game.texts.size() - 2; step < game.texts.size(); ++step) {
            if (changesBetween(game.texts[step - 1], game.texts[step]) > 2) {
                return;
            }
        }
        if (usesAnyOf({"SetConsoleTextAttribute"}, subject.build())) {
            throw Uncheckable("The border may be made of colours, which the checker cannot see.");
        }
        throw game.failureAt(game.lastStep(), "Nothing is drawn round the light.");
    }};

}  // namespace

std::vector<Check> ruleChecks() {
    return {QUESTIONS, RANGES, HIDDEN, TURN_LIMIT, WIN, COUNTED_ONCE, NO_MISTAKE, BORDER};
}

}  // namespace course::assignment8
