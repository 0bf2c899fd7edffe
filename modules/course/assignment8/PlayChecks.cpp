// The rubric's lines on movement, on the random items, and on found items staying in view.
#include <algorithm>

#include "course/assignment8/Subject.h"

namespace course::assignment8 {
namespace {

constexpr Position CENTRE = {SIDE / 2, SIDE / 2};

const Survey& fullSurvey(int board, Subject& subject) {
    return surveyOf(board, std::nullopt, 0, subject);
}

// The middle of a board will do to see whether an X stays.
const Survey& widestSurvey(Subject& subject) {
    try {
        return fullSurvey(0, subject);
    } catch (const Uncheckable&) {
        return surveyOf(0, std::nullopt, 2, subject);
    }
}

const Check KEYS = {
    {"keys", "The keys w, a, s and d move the light up, left, down and right.", 4, "",
     "Row 0 is at the top, so w makes the row smaller. Is the grid printed after the move?"},
    [](Subject& subject) {
        subject.tryEachKey();
        if (const std::string& keys = subject.ownKeys(); keys != USUAL_KEYS) {
            throw allowedFor(Failure(std::string("In your program, ") + keys[0] + " is up, " +
                                     keys[1] + " is left, " + keys[2] + " is down and " + keys[3] +
                                     " is right. The other checks use the keys your way."));
        }
    }};

const Check REACH = {{"reach", "Every square can be reached.", 3, "keys",
                      "Rows and columns 0 and 14 are inside the grid. Compare each < with <=."},
                     [](Subject& subject) { subject.survey(0, subject.mostItems()); }};

// Pushes against one wall, and then goes along it, since a visited square may stay blank.
void requireAWall(char push, Position wall, char along, Subject& subject) {
    constexpr int PUSHES = 3;
    const Deal& deal = subject.firstDeal();
    const std::string approach = keysFrom(deal.start, wall);
    const Walk arrival = subject.follow(deal, approach);
    const Walk game = subject.play(deal, approach + std::string(PUSHES, push) + along + along);
    const int last = static_cast<int>(game.keys.size());
    const Position stopped = after(after(wall, along), along);
    Position past = stopped;
    for (int count = 0; count < PUSHES; ++count) {
        past = after(past, push);
    }
    const Frame* const before = arrival.frameAt(static_cast<int>(approach.size()));
    const Frame* const frame = game.frameAt(last);
    if (frame != nullptr && (isLit(*frame, stopped, deal) || isLit(*frame, wrapped(past), deal))) {
        return;
    }
    const std::vector<Position> squares = everySquare();
    if (frame == nullptr || !isLit(*before, wall, deal) ||
        std::any_of(squares.begin(), squares.end(), [&](Position square) {
            return isLit(*frame, square, deal) && frame->at(square) != ITEM &&
                   !isLit(*before, square, deal);
        })) {
        throw Uncheckable(
            "At a wall the light neither stops nor comes in opposite. A teacher must judge what it "
            "does.");
    }
    throw game.failureAt(last, stopped.row,
                         "The light came to the wall at " + describe(wall) +
                             ", and was pushed against it. Now it is on no square.");
}

const Check WALLS = {
    {"walls", "The light never leaves the grid.", 3, "keys reach",
     "Work out the new row and column, and test that both are from 0 to 14, before you move."},
    [](Subject& subject) {
        const struct {
            char push;
            Position wall;
        } SIDES[] = {{'w', {0, 7}}, {'s', {SIDE - 1, 7}}, {'a', {7, 0}}, {'d', {7, SIDE - 1}}};
        std::optional<Uncheckable> doubt;
        for (const auto& side : SIDES) {
            // It comes to the wall from one side, and goes on to the other.
            const Position start = subject.firstDeal().start;
            const char along = side.wall.column == 7 ? (start.column > 7 ? 'a' : 'd')
                                                     : (start.row > 7 ? 'w' : 's');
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
    const Walk& last = survey.walks.back();
    return last.failureAt(
        last.lastStep(), CENTRE.row,
        "The checker lit every square of this board, a column in each game. " + sentence);
}

const Check VARIES = {
    {"varies", "The board is different from one run to the next.", 4, "",
     "Call srand(time(0)) once, at the start of main."},
    [](Subject& subject) {
        for (const int board : {1, 2}) {
            if (fullSurvey(board, subject).items != fullSurvey(0, subject).items) {
                return;
            }
        }
        if (fullSurvey(0, subject).items.empty()) {
            throw Uncheckable("No X was ever shown.", "count");
        }
        throw failureOf(fullSurvey(0, subject),
                        "At three different times of day, every X was in the same place.");
    }};

const Check COUNT = {
    {"count", "A board holds exactly as many X as were asked for.", 3, "",
     "What does your loop do when it draws a square that has an X already?"},
    [](Subject& subject) {
        // Two of 25 items fall on one square on three boards in four, unless the program sees to
        // it.
        constexpr int BOARDS = 5;
        for (int board = 0; board <= BOARDS; ++board) {
            const Survey& survey =
                board < BOARDS ? fullSurvey(board, subject) : surveyOf(0, 12, 0, subject);
            const int seen = static_cast<int>(survey.items.size());
            if (seen != survey.deal.items &&
                (!survey.deal.showsValues || survey.walks.size() < SIDE)) {
                throw Uncheckable(
                    "The light hides its own square or the game ends early, so the items cannot be "
                    "counted.");
            }
            if (seen != survey.deal.items) {
                throw failureOf(survey, "It saw " + std::to_string(seen) + " X, and not " +
                                            std::to_string(survey.deal.items) + '.');
            }
        }
    }};

const Check SPREAD = {
    {"spread", "An X can be in every row and column.", 3, "varies",
     "rand() % 15 gives 0 to 14. The row and the column each need a number of their own."},
    [](Subject& subject) {
        // A fair program leaves a row or a column of so many boards empty once in 50 million tries.
        constexpr int MOST_BOARDS = 12;
        std::set<int> rows;
        std::set<int> columns;
        for (int board = 0; board < MOST_BOARDS; ++board) {
            const Squares& items = fullSurvey(board, subject).items;
            if (items.size() < SIDE / 2 || (board == 1 && items == fullSurvey(0, subject).items)) {
                throw Uncheckable("There are too few different items to tell.", "count varies");
            }
            for (const Position item : items) {
                rows.insert(item.row);
                columns.insert(item.column);
            }
            if (rows.size() + columns.size() == 2 * std::size_t{SIDE}) {
                return;
            }
        }
        throw failureOf(fullSurvey(0, subject),
                        "On 12 such boards, only " + std::to_string(rows.size()) + " rows and " +
                            std::to_string(columns.size()) + " columns ever had an X.");
    }};

// Requires that each item that the walk has lit is still shown, when the light is next to it or
// when it is not. A row that has enough X somewhere may only have been misread.
void requireFindsInView(const Walk& game, const Survey& survey, bool isNextToIt) {
    Squares found;
    Position light = survey.deal.start;
    for (int step = 1; step <= game.lastStep(); ++step) {
        light = after(light, game.keys[static_cast<std::size_t>(step - 1)]);
        for (const Position item : found) {
            const auto inItsRow = std::count_if(found.begin(), found.end(), [&](Position other) {
                return other.row == item.row && (survey.deal.showsValues || other != light);
            });
            const Frame& frame = *game.frameAt(step);
            // At an edge, a border may be squeezed onto the light's own square.
            const bool mayBeCovered = item == light && (!survey.deal.showsValues ||
                                                        stepsBetween(item, CENTRE) == CENTRE.row);
            if (!mayBeCovered && (stepsBetween(item, light) == 1) == isNextToIt &&
                frame.at(item) != ITEM && frame.itemsInRow(item.row) < inItsRow) {
                throw game.failureAt(
                    step, item.row,
                    "The X on " + describe(item) + " has been lit, but is not shown now.");
            }
        }
        // An item under the light at the start may count as found or not.
        if (survey.items.count(light) > 0) {
            found.insert(light);
        }
    }
}

// Leaves an item in each direction, goes round it, and comes back to it.
void requireFindsInView(Subject& subject, bool isNextToIt) {
    const Survey& survey = widestSurvey(subject);
    int tried = 0;
    for (const Position item : survey.items) {
        if (stepsBetween(item, CENTRE) <= CENTRE.row - 2 && item != survey.deal.start &&
            ++tried <= 2) {
            for (const char* const keys : {"ww", "aa", "ss", "dd", "wdssaawwds", "wsww"}) {
                requireFindsInView(
                    subject.follow(survey.deal, keysFrom(survey.deal.start, item) + keys), survey,
                    isNextToIt);
            }
        }
    }
    if (tried == 0) {
        throw Uncheckable("The checker saw no X that it could walk round.");
    }
    for (const Walk& game : survey.walks) {
        requireFindsInView(game, survey, isNextToIt);
    }
}

const Check STAYS = {{"stays", "A revealed X stays in view, whichever way the light leaves.", 12,
                      "", "The square must remember that it was found, and printing must ask it."},
                     [](Subject& subject) { requireFindsInView(subject, false); }};

const Check UNDER_THE_BORDER = {{"under-border", "The border never hides a revealed X.", 8, "stays",
                                 "The border and the X want the same place. Test for the X first."},
                                [](Subject& subject) { requireFindsInView(subject, true); }};

}  // namespace

std::vector<Check> playChecks() {
    return {KEYS, REACH, WALLS, VARIES, COUNT, SPREAD, STAYS, UNDER_THE_BORDER};
}

}  // namespace course::assignment8
