// The rubric's lines on movement, on the random items, and on found items staying in view.
#include <algorithm>

#include "course/assignment8/checks/HuntChecklist.h"

namespace course::assignment8 {
namespace {

const Survey& fullSurvey(int board, HuntProgram& subject) {
    return surveyOf(board, std::nullopt, 0, subject);
}

// The middle of a board will do to see whether an X stays.
const Survey& widestSurvey(int board, HuntProgram& subject) {
    try {
        return fullSurvey(board, subject);
    } catch (const Uncheckable&) {
        return surveyOf(board, std::nullopt, 2, subject);
    }
}

const Check KEYS = {
    {"keys", "The keys w, a, s and d move the light up, left, down and right.", 4, "",
     "Row 0 is at the top, so w makes the row smaller. Is the grid printed after the move?"},
    [](HuntProgram& subject) {
        try {
            subject.tryEachKey();
        } catch (const Failure& failure) {
            // The keys may be right all the same. The next check has the crash.
            if (!failure.cause.empty()) {
                throw Uncheckable("The program broke down before each key could be tried.");
            }
            throw;
        }
        if (const std::string& keys = subject.ownKeys(); keys != USUAL_KEYS) {
            throw workedAround(
                subject.play(subject.firstDeal(), "s")
                    .failureAt(1, std::string("In your program, ") + keys[0] + " is up, " +
                                      keys[1] + " is left, " + keys[2] + " is down and " + keys[3] +
                                      " is right. The other checks use the keys your way."));
        }
    }};

// A light that does not follow the keys reaches nothing, and the check of the keys says so.
void requireWorkingKeys(HuntProgram& subject) {
    try {
        subject.tryEachKey();
    } catch (const Failure& failure) {
        if (failure.cause.empty()) {
            throw Uncheckable(failure.evidence, "keys");
        }
    }
}

// A grid of the wrong size is a fault whatever the keys do, so this check does not need that one.
const Check REACH = {
    {"reach", "Every square can be reached.", 3, "",
     "Rows and columns 0 and {side-1} are inside the grid. Compare each < with <=."},
    [](HuntProgram& subject) {
        const PlayedHunt start = subject.afterTwoNumbers();
        if (const std::optional<PlainGrid> grid = plainGridIn(start.transcript.lastText());
            grid && grid->side != setting(Side)) {
            throw start.failureAt(0,
                                  "The grid has " + std::to_string(grid->side) +
                                      withSettings(" rows and columns, and should have {side}."));
        }
        try {
            subject.survey(0, subject.mostItems());
        } catch (...) {
            requireWorkingKeys(subject);
            throw;
        }
    }};

// Pushes against one wall, and then goes along it, since a visited square may stay blank.
void requireAWall(char push, Position wall, char along, HuntProgram& subject) {
    constexpr int PUSHES = 3;
    const Deal& deal = subject.firstDeal();
    const std::string approach = keysFrom(deal.start, wall);
    const PlayedHunt arrival = subject.follow(deal, approach);
    const PlayedHunt game =
        subject.play(deal, approach + std::string(PUSHES, push) + along + along);
    const int last = static_cast<int>(game.keys.size());
    const Position stopped = after(after(wall, along), along);
    Position past = stopped;
    for (int count = 0; count < PUSHES; ++count) {
        past = after(past, push);
    }
    const ScreenFrame* const before = arrival.frameAt(static_cast<int>(approach.size()));
    const ScreenFrame* const frame = game.frameAt(last);
    if (frame != nullptr && (isLit(*frame, stopped, deal) || isLit(*frame, wrapped(past), deal))) {
        return;
    }
    const std::vector<Position> squares = everySquare();
    // A light that is off the grid changes nothing as it goes along. One that is misread does.
    const bool isSeenToMove = frame != nullptr && game.frameAt(last - 1) != nullptr &&
                              !(*frame == *game.frameAt(last - 1));
    if (frame == nullptr || isSeenToMove || !isLit(*before, wall, deal) ||
        std::any_of(squares.begin(), squares.end(), [&](Position square) {
            return isLit(*frame, square, deal) && frame->at(square) != symbolFor(Item) &&
                   !isLit(*before, square, deal);
        })) {
        throw Uncheckable(
            "At a wall the light neither stops nor comes in opposite. A teacher must judge what it "
            "does.");
    }
    throw game.failureAt(last, "The light came to the wall at " + describe(wall) +
                                   ", and was pushed against it. Now it is on no square.");
}

const Check WALLS = {{"walls", "The light never leaves the grid.", 3, "keys reach",
                      "Work out the new row and column, and test that both are from 0 to {side-1}, "
                      "before you move."},
                     [](HuntProgram& subject) {
                         const int middle = setting(Side) / 2;
                         const struct {
                             char push;
                             Position wall;
                         } sides[] = {{'w', {0, middle}},
                                      {'s', {setting(Side) - 1, middle}},
                                      {'a', {middle, 0}},
                                      {'d', {middle, setting(Side) - 1}}};
                         std::optional<Uncheckable> doubt;
                         for (const auto& side : sides) {
                             // It comes to the wall from one side, and goes on to the other.
                             const Position start = subject.firstDeal().start;
                             const char along = side.wall.column == middle
                                                    ? (start.column > middle ? 'a' : 'd')
                                                    : (start.row > middle ? 'w' : 's');
                             try {
                                 requireAWall(side.push, side.wall, along, subject);
                             } catch (const Uncheckable& uncheckable) {
                                 doubt = uncheckable;
                             }
                         }
                         if (doubt) {
                             throw Uncheckable(*doubt);
                         }
                     }};

// The survey's last frame stands for all of it.
Failure failureOf(const Survey& survey, const std::string& sentence) {
    const PlayedHunt& last = survey.walks.back();
    return last.failureAt(
        last.lastStep(),
        "The checker lit every square of this board, a column in each game. " + sentence);
}

const Check VARIES = {
    {"varies", "The board is different from one run to the next.", 4, "",
     "Call srand(time(0)) once, at the start of main."},
    [](HuntProgram& subject) {
        for (const int board : {1, 2}) {
            if (fullSurvey(board, subject).items != fullSurvey(0, subject).items) {
                return;
            }
        }
        if (fullSurvey(0, subject).items.empty()) {
            throw Uncheckable(withSettings("No {item} was ever shown."), "count");
        }
        throw failureOf(
            fullSurvey(0, subject),
            withSettings("At three different times of day, every {item} was in the same place."));
    }};

const Check COUNT = {
    {"count", "A board holds exactly as many {item} as were asked for.", 3, "",
     "What does your loop do when it draws a square that has {an item} already?"},
    [](HuntProgram& subject) {
        // Two of 25 items fall on one square on three boards in four, unless the program sees to
        // it.
        constexpr int BOARDS = 5;
        for (int board = 0; board <= BOARDS; ++board) {
            const Survey& survey = board < BOARDS ? fullSurvey(board, subject)
                                                  : surveyOf(0, setting(MostItems) / 2, 0, subject);
            const int seen = static_cast<int>(survey.items.size());
            if (seen != survey.deal.items &&
                (!survey.deal.showsValues ||
                 static_cast<int>(survey.walks.size()) < setting(Side))) {
                throw Uncheckable(
                    "The light hides its own square or the game ends early, so the items cannot be "
                    "counted.");
            }
            if (seen != survey.deal.items) {
                throw failureOf(survey, "It saw " + std::to_string(seen) +
                                            withSettings(" {item}, and not ") +
                                            std::to_string(survey.deal.items) + '.');
            }
        }
    }};

const Check SPREAD = {
    {"spread", "{An item} can be in every row and column.", 3, "varies",
     "rand() % {side} gives 0 to {side-1}. The row and the column each need a number of their "
     "own."},
    [](HuntProgram& subject) {
        // A fair program leaves a row or a column of so many boards empty once in 10 million tries.
        const int mostBoards = (20 * setting(Side) - 1) / setting(MostItems) + 1;
        std::set<int> rows;
        std::set<int> columns;
        for (int board = 0; board < mostBoards; ++board) {
            const Squares& items = fullSurvey(board, subject).items;
            if (static_cast<int>(items.size()) <= setting(MostItems) / 4 ||
                (board == 1 && items == fullSurvey(0, subject).items)) {
                throw Uncheckable("There are too few different items to tell.", "count varies");
            }
            for (const Position item : items) {
                rows.insert(item.row);
                columns.insert(item.column);
            }
            if (static_cast<int>(rows.size() + columns.size()) == 2 * setting(Side)) {
                return;
            }
        }
        throw failureOf(fullSurvey(0, subject), "On " + std::to_string(mostBoards) +
                                                    " such boards, only " +
                                                    std::to_string(rows.size()) + " rows and " +
                                                    std::to_string(columns.size()) +
                                                    withSettings(" columns ever had {an item}."));
    }};

// Requires that each item that the walk has lit is still shown, when the light is next to it or
// when it is not. A row that has enough X somewhere may only have been misread.
void requireFindsInView(const PlayedHunt& game, const Survey& survey, bool isNextToIt) {
    Squares found;
    Position light = survey.deal.start;
    for (int step = 1; step <= game.lastStep(); ++step) {
        light = after(light, game.keys[static_cast<std::size_t>(step - 1)]);
        for (const Position item : found) {
            const auto inItsRow = std::count_if(found.begin(), found.end(), [&](Position other) {
                return other.row == item.row && (survey.deal.showsValues || other != light);
            });
            const ScreenFrame& frame = *game.frameAt(step);
            // At an edge, a border may be squeezed onto the light's own square.
            const bool mayBeCovered =
                item == light && (!survey.deal.showsValues || roomAround(item) == 0);
            if (!mayBeCovered && (stepsBetween(item, light) == 1) == isNextToIt &&
                frame.at(item) != symbolFor(Item) && frame.itemsInRow(item.row) < inItsRow) {
                throw game.failureAt(step, withSettings("The {item} on ") + describe(item) +
                                               " has been lit, but is not shown now.");
            }
        }
        // An item under the light at the start may count as found or not.
        if (survey.items.count(light) > 0) {
            found.insert(light);
        }
    }
}

// Leaves an item in each direction, goes round it, and comes back to it. On a small board, every
// item may lie too near a wall for that.
void requireFindsInView(HuntProgram& subject, bool isNextToIt) {
    for (int board = 0; board < 5; ++board) {
        const Survey& survey = widestSurvey(board, subject);
        int tried = 0;
        for (const Position item : survey.items) {
            // One that is in view before it is lit has not been revealed.
            const bool isInView = survey.walks[0].frameAt(0)->at(item) == symbolFor(Item);
            if (roomAround(item) < 2 || item == survey.deal.start || isInView || ++tried > 2) {
                continue;
            }
            for (const char* const keys : {"ww", "aa", "ss", "dd", "wdssaawwds", "wsww"}) {
                requireFindsInView(
                    subject.follow(survey.deal, keysFrom(survey.deal.start, item) + keys), survey,
                    isNextToIt);
            }
        }
        if (tried > 0) {
            for (const PlayedHunt& game : survey.walks) {
                requireFindsInView(game, survey, isNextToIt);
            }
            return;
        }
    }
    throw Uncheckable(
        withSettings("The checker saw no hidden {item} that it could reveal and walk round."),
        "hidden count");
}

// An item that the light shows at the start has been revealed like any other. Few boards have one.
void requireTheFirstFindInView(HuntProgram& subject) {
    const Position start = subject.firstDeal().start;
    const int boards = 5 * setting(Side) * setting(Side) / subject.mostItems();
    for (int board = 0; board < boards; ++board) {
        const PlayedHunt opening =
            subject.playOpening(subject.mostItems(), subject.mostTurns(), board);
        if (opening.frameAt(0) == nullptr || opening.frameAt(0)->at(start) != symbolFor(Item)) {
            continue;
        }
        const Deal& deal = subject.deal(board, subject.mostItems());
        const PlayedHunt game = subject.follow(deal, start.row < centre().row ? "ss" : "ww");
        if (deal.start == start && game.frameAt(2)->itemsInRow(start.row) == 0) {
            throw game.failureAt(2, withSettings("The light showed {an item} where it began, on ") +
                                        describe(start) + ". That is not shown now.");
        }
        return;
    }
}

const Check STAYS = {
    {"stays", "A revealed {item} stays in view, whichever way the light leaves.", 12, "",
     "Each square that the light shows must remember that, and printing must ask it."},
    [](HuntProgram& subject) {
        requireFindsInView(subject, false);
        requireTheFirstFindInView(subject);
    }};

const Check UNDER_THE_BORDER = {
    {"under-border", "The border never hides a revealed {item}.", 8, "stays",
     "The border and the {item} want the same place. Test for the {item} first."},
    [](HuntProgram& subject) { requireFindsInView(subject, true); }};

}  // namespace

std::vector<Check> playChecks() {
    return {KEYS, REACH, WALLS, VARIES, COUNT, SPREAD, STAYS, UNDER_THE_BORDER};
}

}  // namespace course::assignment8
