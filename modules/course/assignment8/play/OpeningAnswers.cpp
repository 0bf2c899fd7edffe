#include "course/assignment8/play/OpeningAnswers.h"

#include <algorithm>
#include <optional>

#include "course/system/Strings.h"

namespace course::assignment8 {
namespace {

// It is in both ranges, is on few menus, and is read whole even by `cin >> letter`.
constexpr int ANY_NUMBER = 9;

// A letter makes `cin >> number` fail for good, so letters come last.
constexpr const char* ANSWERS[] = {"#\n", "1\n", "2\n", "# #\n", "\n",   "y\n",
                                   "n\n", "p\n", "Y\n", "N\n",   "yes\n"};

Strings entriesOf(const OpeningAnswers& opening) {
    return opening.with(ANY_NUMBER, ANY_NUMBER);
}

// Where the program waits after these entries, or nothing if it has ended.
std::string siteAfter(const Strings& entries, HuntBot& bot, unsigned seed) {
    const Transcript transcript = bot.type(seed, entries);
    return transcript.wantsMore ? transcript.sites.back() : "";
}

class OpeningSearch {
public:
    OpeningSearch(HuntBot& bot, unsigned seed, Strings& firstTry)
        : bot_(bot), seed_(seed), firstTry_(firstTry) {}

    // Tries each answer in turn, and gives up on one that leads to a question it has met twice.
    std::optional<OpeningAnswers> goOn(const OpeningAnswers& opening) {
        const Strings entries = entriesOf(opening);
        if (isFirstTry_) {
            firstTry_ = entries;
        }
        const Transcript transcript = bot_.type(seed_, entries);
        if (!transcript.wantsMore) {
            noteAnyBreakdown(opening, transcript);
            return std::nullopt;
        }
        const std::string& site = transcript.sites.back();
        const bool showsAGrid = hasAGrid(transcript.lastText());
        const bool hasBothNumbers = opening.countOfNumbers() >= 2;
        if ((showsAGrid || hasBothNumbers) && bot_.takesAMove(seed_, entries, site)) {
            return opening;
        }
        if (showsAGrid && hasBothNumbers && !toTheFirstGrid_) {
            toTheFirstGrid_ = opening;
        }
        if (++visits_[site] > 2 || --questionsLeft_ < 0) {
            return std::nullopt;
        }
        for (const char* const answer : ANSWERS) {
            if (std::optional<OpeningAnswers> found = goOn({opening.lines + answer})) {
                return found;
            }
            isFirstTry_ = false;
        }
        return std::nullopt;
    }

    const std::optional<OpeningAnswers>& toTheFirstGrid() const { return toTheFirstGrid_; }
    const std::optional<Failure>& breakdown() const { return breakdown_; }

private:
    // After an answer that did not fit, the trouble may be of our making.
    void noteAnyBreakdown(const OpeningAnswers& opening, const Transcript& transcript) {
        const Exit& exit = transcript.exit;
        const bool breaksDown =
            opening.lines.empty() ? exit.stop == Stop::Crashed
                                  : opening.countOfNumbers() >= 2 &&
                                        (exit.stop == Stop::Crashed || exit.stop == Stop::TimedOut);
        if (isFirstTry_ && !toTheFirstGrid_ && breaksDown) {
            const std::string when =
                opening.lines.empty() ? "At the start" : "Given 9 for each question";
            breakdown_ = asABreakdown({when + ", your program " + describeBadExit(exit),
                                       transcript.excerpt(0, transcript.replies.size())},
                                      exit);
        }
    }

    HuntBot& bot_;
    unsigned seed_;
    Strings& firstTry_;
    bool isFirstTry_ = true;
    std::map<std::string, int> visits_;
    int questionsLeft_ = 30;
    std::optional<OpeningAnswers> toTheFirstGrid_;
    std::optional<Failure> breakdown_;
};

// An answer that was refused, and so led to nothing, is left out.
OpeningAnswers withoutDetours(OpeningAnswers opening, HuntBot& bot, unsigned seed) {
    const std::string goal = siteAfter(entriesOf(opening), bot, seed);
    for (std::size_t start = 0; start < opening.lines.size();) {
        const std::size_t length = opening.lines.find('\n', start) + 1 - start;
        OpeningAnswers shorter = opening;
        shorter.lines.erase(start, length);
        if (siteAfter(entriesOf(shorter), bot, seed) == goal) {
            opening = shorter;
        } else {
            start += length;
        }
    }
    return opening;
}

// A pause that takes one character would leave the rest of our answer to be taken for a move.
OpeningAnswers withPausesEndedByEnter(const OpeningAnswers& opening, HuntBot& bot, unsigned seed) {
    const std::size_t end = opening.lines.find('\n', opening.lines.find_last_of("IT")) + 1;
    for (const char* const pauses : {"", "\n", "\n\n"}) {
        OpeningAnswers other = {opening.lines.substr(0, end) + pauses};
        const std::string site = siteAfter(entriesOf(other), bot, seed);
        if (!site.empty() &&
            (bot.isAPauseOfEachTurn(site) || bot.takesAMove(seed, entriesOf(other), site))) {
            return other;
        }
    }
    return opening;
}

// Gives the letter to the last number for which `fits` holds, if there is one.
void nameANumber(OpeningAnswers& opening, char letter,
                 const std::function<bool(const OpeningAnswers&)>& fits) {
    for (std::size_t place = opening.lines.size(); place > 0 && !has(opening.lines, {letter});) {
        OpeningAnswers named = opening;
        named.lines[--place] = letter;
        if (opening.lines[place] == '#' && fits(named)) {
            opening = named;
        }
    }
}

// What each of an opening's numbers does to the game.
struct Trials {
    HuntBot& bot;
    unsigned series;

    PlayedHunt walk(const Strings& answers, const std::string& keys, EarlyEnd ending,
                    int board = 0) const {
        return bot.walk(seedOf(series, board), answers, keys, ending);
    }

    // Whether it goes from one question to the next as it does for the usual number.
    bool accepts(const OpeningAnswers& opening, int items, int turns) const {
        return bot.type(seedOf(series, 0), opening.with(items, turns)).sites ==
               bot.type(seedOf(series, 0), entriesOf(opening)).sites;
    }

    // A program may refuse fewer turns than items, so the number is raised and not lowered.
    bool hasMoreTurnsForALargerT(const OpeningAnswers& opening) const {
        const std::string keys = "sdwasdwasdwasdwa";
        constexpr int LARGER = 20;
        return accepts(opening, ANY_NUMBER, LARGER) &&
               walk(opening.with(ANY_NUMBER, LARGER), keys, EarlyEnd::Possible).lastStep() >
                   walk(entriesOf(opening), keys, EarlyEnd::Possible).lastStep();
    }

    bool showsOtherItemsForALargerI(const OpeningAnswers& opening) const {
        const std::string keys = "ssssssddddddwwwwwwwwwwwwaaaaaaaaaaaa";
        const int items = std::max(setting(MostItems) - 1, ANY_NUMBER + 1);
        const int turns = setting(MostTurns) - 1;
        for (int board = 0; board < 5 && accepts(opening, items, turns); ++board) {
            if (!(walk(opening.with(items, turns), keys, EarlyEnd::Possible, board).frames ==
                  walk(opening.with(ANY_NUMBER, turns), keys, EarlyEnd::Possible, board).frames)) {
                return true;
            }
        }
        return false;
    }
};

}  // namespace

Strings OpeningAnswers::with(int items, int turns) const {
    std::string typed = replaced(lines, "#", std::to_string(ANY_NUMBER));
    typed = replaced(replaced(typed, "I", std::to_string(items)), "T", std::to_string(turns));
    Strings entries = linesOf(typed);
    for (std::string& entry : entries) {
        entry += '\n';
    }
    return entries;
}

int OpeningAnswers::countOfNumbers() const {
    return static_cast<int>(std::count(lines.begin(), lines.end(), '#'));
}

OpeningAnswers findOpening(HuntBot& bot, unsigned seed, Strings& firstTry) {
    OpeningSearch search(bot, seed, firstTry);
    const std::optional<OpeningAnswers> found = search.goOn({});
    // If the same numbers start a game after other answers, the program was not at fault.
    if (search.breakdown() &&
        (!found || found->countOfNumbers() < 2 || hasAny(found->lines, {"1", "2"}))) {
        throw Failure(*search.breakdown());
    }
    if (found) {
        return withoutDetours(*found, bot, seed);
    }
    if (!search.toTheFirstGrid()) {
        throw Uncheckable(withSettings(
            "The checker answered the program's questions as well as it could, but never came to "
            "a grid of {dark} and a wait for a key. It must be played by hand."));
    }
    bot.takeEveryReadForAMove();
    return withoutDetours(*search.toTheFirstGrid(), bot, seed);
}

OpeningAnswers withItemsAndTurns(OpeningAnswers opening, HuntBot& bot, unsigned series) {
    const Trials trials = {bot, series};
    trials.walk(entriesOf(opening), "sdwa",
                EarlyEnd::Impossible);  // To learn a pause in each turn.
    nameANumber(opening, 'T',
                [&](const OpeningAnswers& one) { return trials.hasMoreTurnsForALargerT(one); });
    if (!has(opening.lines, "T") || opening.countOfNumbers() > 1) {
        nameANumber(opening, 'I', [&](const OpeningAnswers& one) {
            return trials.showsOtherItemsForALargerI(one);
        });
    }
    // In a program with a fault, a number may do nothing. Then only its range can tell.
    nameANumber(opening, 'T', [&](const OpeningAnswers& one) {
        return trials.accepts(one, ANY_NUMBER, setting(MostTurns) - 1);
    });
    if (!hasAny(opening.lines, {"I", "T"})) {
        throw Uncheckable("The checker cannot tell which number is the items and which the turns.");
    }
    for (const char letter : {'T', 'I'}) {
        nameANumber(opening, letter, [](const OpeningAnswers& /*any*/) { return true; });
    }
    return withPausesEndedByEnter(opening, bot, seedOf(series, 0));
}

}  // namespace course::assignment8
