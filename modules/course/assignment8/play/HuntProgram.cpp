#include "course/assignment8/play/HuntProgram.h"

#include <algorithm>
#include <cctype>

#include "course/system/Strings.h"

namespace course::assignment8 {
namespace {

using namespace gridgames;

constexpr const char* UNREADABLE =
    "The checker could not read a grid of {side} by {side} squares after each key. It must be "
    "played by hand.";

constexpr const char* UNREPEATABLE =
    "The checker cannot make this program deal the same board twice. It can if you seed from "
    "time() or from std::random_device.";

int fitOf(Position light, const ScreenFrame& frame) {
    // The light's own square counts most. Its border then tells a centre from a neighbour.
    int fit = frame.showsAValueAt(light) ? 20 : frame.at(light) == symbolFor(Dark) ? -20 : 0;
    for (int index = 0; index < 9; ++index) {
        fit +=
            frame.at({light.row + index / 3 - 1, light.column + index % 3 - 1}) == symbolFor(Dark)
                ? 0
                : 1;
    }
    return fit;
}

// How well the frames fit a light that starts here, and that stops at a wall or comes in opposite.
int fitOf(Position start, const std::vector<PlayedHunt>& probes) {
    int fit = 0;
    for (const PlayedHunt& probe : probes) {
        fit += 3 * fitOf(start, *probe.frameAt(0));
        const ScreenFrame* frame = probe.frameAt(0);
        Position free = start;
        for (int step = 1; step <= static_cast<int>(probe.keys.size()); ++step) {
            free = after(free, probe.keys[0]);
            if (probe.frameAt(step) != nullptr) {
                frame = probe.frameAt(step);
            }
            const Position stopped = {std::clamp(free.row, 0, setting(Side) - 1),
                                      std::clamp(free.column, 0, setting(Side) - 1)};
            fit += std::max(fitOf(stopped, *frame), fitOf(wrapped(free), *frame));
        }
    }
    return fit;
}

void addItemsSeen(const PlayedHunt& game, bool isWon, Survey& survey) {
    std::vector<Position> lights = {survey.deal.start};
    for (const char key : game.keys) {
        lights.push_back(after(lights.back(), key));
    }
    for (std::size_t step = 0; step < lights.size(); ++step) {
        // Where the light has a sign of its own, an item shows only once it has moved on. The sign
        // may push its row along, so that row is not read.
        for (std::size_t shown = step; shown <= step + 2 && shown < lights.size(); ++shown) {
            const ScreenFrame* const frame = game.frameAt(static_cast<int>(shown));
            const bool isReadable =
                survey.deal.showsValues || lights[shown].row != lights[step].row;
            const char seen = frame != nullptr && isReadable ? frame->at(lights[step]) : ' ';
            if (seen == symbolFor(Item)) {
                survey.items.insert(lights[step]);
            } else if (shown == step && std::isalpha(static_cast<unsigned char>(seen)) != 0) {
                survey.otherLetters.insert(lights[step]);
            }
        }
    }
    if (isWon) {
        survey.items.insert(lights.back());  // The last find may be shown in no frame.
    }
}

}  // namespace

std::string describe(Position square) {
    return "row " + std::to_string(square.row) + ", column " + std::to_string(square.column);
}

bool isLit(const ScreenFrame& frame, Position square, const Deal& deal) {
    // A wrong letter for an item is a fault of the item, and shows where the light is all the same.
    const bool isALetter = std::isalpha(static_cast<unsigned char>(frame.at(square))) != 0;
    return deal.showsValues ? frame.showsAValueAt(square) || isALetter
                            : frame.at(square) != symbolFor(Dark);
}

HuntProgram::HuntProgram(CompiledProgram& compiled, unsigned series)
    : compiled_(compiled), bot_(compiled.build.command()), series_(series) {}

int countSigns(const SourceIndex& source) {
    const auto classes = std::count_if(source.blocks().begin(), source.blocks().end(),
                                       [](const SourceBlock& block) { return block.isClass; });
    return static_cast<int>(classes >= 2) + static_cast<int>(source.quotesEach({symbolFor(Dark)})) +
           static_cast<int>(source.quotesEach(USUAL_KEYS) || source.quotesEach("WASD"));
}

// It is short, for a person to read. There are keys to spare, since one at a wall may cost no turn.
std::optional<Excerpt> HuntProgram::wholeGame() {
    constexpr int ITEMS = 3;
    constexpr int TURNS = 4;
    ownKeys();
    const PlayedHunt game = bot_.walk(seedOf(series_, 0), opening().with(ITEMS, TURNS),
                                      "sdwasdwasdwa", EarlyEnd::Possible);
    const bool isWhole = game.isOver && game.transcript.exit.stop == Stop::Ended &&
                         game.lastStep() > 1 && game.frameAt(1) != nullptr;
    return isWhole ? std::optional(game.excerpt(0, game.lastStep())) : std::nullopt;
}

Excerpt HuntProgram::firstOutput() {
    requireAProgram(build());
    attempt([this] { numbersAskedFor(); });
    const PlayedHunt game =
        toTheGame_ ? bot_.walk(seedOf(series_, 0), toTheGame_->with(9, 9), "sd", EarlyEnd::Possible)
                   : firstTry();
    return game.excerpt(0, game.lastStep());
}

bool HuntProgram::isLikeTheAssignment() {
    const Transcript start = afterTwoNumbers().transcript;
    const auto& byName = classes().byName;
    return countSigns(build().source()) >= ENOUGH_SIGNS || hasAGrid(start.opening) ||
           hasAGrid(start.lastText()) || (byName.count("square") > 0 && byName.count("board") > 0);
}

PlayedHunt HuntProgram::afterTwoNumbers() {
    requireAProgram(build());
    return bot_.walk(seedOf(series_, 0), {"9\n", "9\n"}, "", EarlyEnd::Possible);
}

PlayedHunt HuntProgram::firstTry() {
    return bot_.walk(seedOf(series_, 0), firstTry_, "", EarlyEnd::Possible);
}

const ClassList& HuntProgram::classes() {
    requireAProgram(build());
    if (!classes_) {
        classes_ = classesOf(build());
    }
    return *classes_;
}

int HuntProgram::numbersAskedFor() {
    requireAProgram(build());
    if (!toTheGame_) {
        toTheGame_ = findOpening(bot_, seedOf(series_, 0), firstTry_);
    }
    return toTheGame_->countOfNumbers();
}

bool HuntProgram::breaksDown() {
    try {
        numbersAskedFor();
        return false;
    } catch (const Failure&) {
        return true;
    } catch (const Uncheckable&) {
        return false;
    }
}

const OpeningAnswers& HuntProgram::opening() {
    if (numbersAskedFor() < 2) {
        throw Uncheckable(
            "The checker cannot choose the items and the turns. It must be played by hand.");
    }
    if (!opening_) {
        opening_ = withItemsAndTurns(*toTheGame_, bot_, series_);
    }
    return *opening_;
}

PlayedHunt HuntProgram::playOpening(int items, int turns, int board) {
    return bot_.walk(seedOf(series_, board), opening().with(items, turns), "", EarlyEnd::Possible);
}

void HuntProgram::tryEachKey() {
    const Deal& first = firstDeal();
    for (const char* const keys : {"www", "aaa", "sss", "ddd"}) {
        follow(first, keysFrom(first.start, centre()) + keys);
    }
}

// Each way of sharing out the four keys is tried, the assignment's first. If none works, that
// stays.
const std::string& HuntProgram::ownKeys() {
    opening();
    if (std::exchange(areKeysKnown_, true)) {
        return bot_.keys();
    }
    const auto use = [this](const std::string& keys) {
        bot_.useKeys(keys);
        deals_.clear();
        gamesWithValidKeys_.clear();
    };
    std::string keys = USUAL_KEYS;
    do {
        use(keys);
        try {
            tryEachKey();
            return bot_.keys();
        } catch (const Failure& failure) {
            if (!failure.cause.empty()) {
                break;  // It has crashed, and would with any keys.
            }
        } catch (const Uncheckable&) {
            // With the wrong keys, the light may seem to start nowhere.
        }
        std::next_permutation(keys.begin(), keys.end());
    } while (keys != USUAL_KEYS);
    use(USUAL_KEYS);
    return bot_.keys();
}

int HuntProgram::mostItems() {
    if (!most_) {
        // If no number starts a game that can be read, it is not the number that is at fault.
        const auto highest = [](int limit, const std::function<bool(int)>& isTaken) {
            for (int number = limit; number > 9; --number) {
                if (isTaken(number)) {
                    return number;
                }
            }
            return limit;
        };
        // To break down is not to refuse, and is for a check to name.
        const auto takes = [this](int items, int turns) {
            const PlayedHunt game = playOpening(items, turns);
            return game.frameAt(0) != nullptr || game.transcript.exit.stop != Stop::Ended;
        };
        const int turns = highest(setting(MostTurns), [&](int number) { return takes(9, number); });
        const int items =
            highest(setting(MostItems), [&](int number) { return takes(number, turns); });
        most_ = {items, turns};
    }
    return most_->first;
}

int HuntProgram::mostTurns() {
    mostItems();
    return most_->second;
}

PlayedHunt HuntProgram::play(const Deal& deal, const std::string& keys, int turns) {
    // With so many items and turns, no key can come after the end.
    const bool isFullSize = deal.items == mostItems() && turns == mostTurns();
    PlayedHunt game = bot_.walk(deal.seed, opening().with(deal.items, turns), keys,
                                isFullSize ? EarlyEnd::Impossible : EarlyEnd::Possible);
    if (isFullSize) {
        gamesWithValidKeys_.push_back(game);
        gamesWithValidKeys_.back().frames = {};
        game.requireNoBreakdown();
    }
    return game;
}

const Deal& HuntProgram::deal(int board, int items) {
    ownKeys();
    if (deals_.count({board, items}) == 0) {
        Deal deal;
        deal.seed = seedOf(series_, board);
        deal.items = items;
        findTheLight(deal);
        deals_[{board, items}] = deal;
    }
    return deals_.at({board, items});
}

// The start, the shape of the border and the rule at a wall are the student's choice. So the light
// is sent each way, and its start is the square that explains best what is then seen.
void HuntProgram::findTheLight(Deal& deal) {
    std::vector<PlayedHunt> probes;
    for (const char* const keys : {"www", "aaa", "sss", "ddd"}) {
        probes.push_back(play(deal, keys));
        if (probes.back().frameAt(0) == nullptr) {
            throw Uncheckable(withSettings(UNREADABLE));
        }
        if (!(*probes.back().frameAt(0) == *probes[0].frameAt(0))) {
            throw Uncheckable(UNREPEATABLE);
        }
    }
    const ScreenFrame& first = *probes[0].frameAt(0);
    std::multimap<int, Position> fits;
    for (const Position square : everySquare()) {
        if (first.at(square) != symbolFor(Dark)) {
            fits.emplace(fitOf(square, probes), square);
        }
    }
    if (fits.empty() || fits.count(fits.rbegin()->first) > 1) {
        throw Uncheckable(
            "The checker cannot tell where the light starts. It must be played by hand.");
    }
    deal.start = fits.rbegin()->second;
    deal.showsValues = first.showsAValueAt(deal.start);
}

PlayedHunt HuntProgram::follow(const Deal& deal, const std::string& keys) {
    PlayedHunt game = play(deal, keys);
    Position light = deal.start;
    for (int step = 1; step <= static_cast<int>(keys.size()); ++step) {
        const Position before = light;
        light = after(light, keys[static_cast<std::size_t>(step - 1)]);
        const ScreenFrame* const frame = game.frameAt(step);
        if (deal.items < mostItems() && game.isOverAt(step)) {
            game.keys.resize(static_cast<std::size_t>(step));
            break;
        }
        if (frame == nullptr) {
            throw Uncheckable(game.isOverAt(step) ? "The game ends before the light has gone far "
                                                    "enough. It must be played by hand."
                                                  : withSettings(UNREADABLE));
        }
        // A border may be squeezed onto the light at an edge, so a piece of one proves nothing
        // alone.
        const bool staysBehind = !isLit(*frame, light, deal) && frame->at(before) == ' ' &&
                                 game.frameAt(step - 1) != nullptr &&
                                 *frame == *game.frameAt(step - 1);
        if (frame->at(light) == symbolFor(Dark) || staysBehind) {
            throw game.failureAt(step, "The light began on " + describe(deal.start) +
                                           ". It should now be on " + describe(light) +
                                           ", but is not.");
        }
    }
    return game;
}

// One game cannot light every square, but several on one board can, a column each.
const Survey& HuntProgram::survey(int board, int items, int margin) {
    if (surveys_.count({board, items, margin}) > 0) {
        return surveys_.at({board, items, margin});
    }
    Survey survey;
    survey.deal = deal(board, items);
    const int last = setting(Side) - 1 - margin;
    for (int column = margin; column <= last; ++column) {
        const auto keysTo = [&](bool goesDown) {
            return keysFrom(survey.deal.start, {goesDown ? last : margin, column}) +
                   std::string(static_cast<std::size_t>(last - margin), goesDown ? 'w' : 's') +
                   (goesDown ? "s" : "w");
        };
        // The way to the far end of the column stays in no row for long, but it takes more turns.
        const bool isFarEndBelow = survey.deal.start.row <= setting(Side) / 2;
        std::string keys = keysTo(isFarEndBelow);
        if (static_cast<int>(keys.size()) >= mostTurns()) {
            keys = keysTo(!isFarEndBelow);
        }
        const PlayedHunt game = follow(survey.deal, keys);
        if (column == margin && play(survey.deal, keys).texts != game.texts) {
            throw Uncheckable(UNREPEATABLE);
        }
        addItemsSeen(game, game.keys.size() < keys.size(), survey);
        survey.walks.push_back(game);
        if (game.keys.size() < keys.size()) {
            break;
        }
    }
    // If some finds are shown rightly, another letter under the light is a find too.
    if (!survey.items.empty()) {
        survey.items.insert(survey.otherLetters.begin(), survey.otherLetters.end());
    }
    return surveys_[{board, items, margin}] = survey;
}

// If some squares cannot be lit, nobody can say what is on them. That is no further fault.
const Survey& surveyOf(int board, std::optional<int> items, int margin, HuntProgram& subject) {
    requireAProgram(subject.build());
    try {
        return subject.survey(board, items ? *items : subject.mostItems(), margin);
    } catch (const Failure&) {
        throw Uncheckable(
            "The light cannot be taken to every square, so this must be judged by hand.");
    }
}

}  // namespace course::assignment8
