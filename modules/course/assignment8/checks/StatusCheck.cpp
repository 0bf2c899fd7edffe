// The line under the grid. Its words are free, so it is known by numbers that follow the game.
#include <algorithm>
#include <functional>

#include "course/assignment8/checks/HuntChecklist.h"
#include "course/judge/play/ShownNumbers.h"

namespace course::assignment8 {
namespace {

// What is true at some steps of a walk, and what was printed at each.
struct Facts {
    std::vector<int> rows;
    std::vector<int> columns;
    std::vector<int> finds;
    std::vector<int> turns;
    Strings texts;
};

// It stops at a square that is lit twice, and leaves out each find, which may be counted late.
Facts factsOf(const PlayedHunt& game, const Survey& survey) {
    Facts facts;
    Position light = survey.deal.start;
    Squares visited = {light};
    int finds = 0;
    for (int step = 1; step <= game.lastStep(); ++step) {
        light = after(light, game.keys[static_cast<std::size_t>(step - 1)]);
        if (!visited.insert(light).second) {
            break;
        }
        if (survey.items.count(light) > 0) {
            ++finds;
            continue;
        }
        facts.rows.push_back(light.row);
        facts.columns.push_back(light.column);
        facts.finds.push_back(finds);
        facts.turns.push_back(step);
        facts.texts.push_back(game.texts[static_cast<std::size_t>(step)]);
    }
    return facts;
}

bool changes(const std::vector<int>& values) {
    return std::adjacent_find(values.begin(), values.end(), std::not_equal_to<>()) != values.end();
}

// It may be counted from any number, and up or down.
bool isShown(std::vector<int> values, const Strings& texts) {
    const bool countsUp = !offsetsShown(values, texts).empty();
    std::transform(values.begin(), values.end(), values.begin(), std::negate<>());
    return countsUp || !offsetsShown(values, texts).empty();
}

void requireTheStatus(const Facts& facts, const PlayedHunt& game) {
    const auto require = [&](bool holds, const std::string& what) {
        if (!holds) {
            throw game.failureAt(facts.turns.back(),
                                 "No number that it prints follows " + what + '.');
        }
    };
    const bool showsTheRow = isShown(facts.rows, facts.texts);
    const bool showsTheColumn = isShown(facts.columns, facts.texts);
    require(showsTheRow || showsTheColumn, "the light's row or its column");
    require(isShown(facts.finds, facts.texts), withSettings("the count of {item} that were found"));
    require(isShown(facts.turns, facts.texts), "the turn");
    if (!showsTheRow || !showsTheColumn) {
        throw Uncheckable("Only half of the position is a number. The other may be a letter.");
    }
}

}  // namespace

Check statusCheck() {
    return {{"status", "It prints the light's position, the {item} found and the turn.", 0,
             "keys reach count", "Task 2 wants those under the grid, after every move."},
            [](HuntProgram& subject) {
                const Survey& survey = surveyOf(0, std::nullopt, 0, subject);
                for (const PlayedHunt& game : survey.walks) {
                    const Facts facts = factsOf(game, survey);
                    if (changes(facts.columns) && changes(facts.finds)) {
                        requireTheStatus(facts, game);
                        return;
                    }
                }
                throw Uncheckable(withSettings("No walk found {an item} on its way."));
            }};
}

}  // namespace course::assignment8
