#include "flashlight/internal/FlashlightWords.h"

#include "core/internal/Text.h"
#include "flashlight/internal/FlashlightMoves.h"

namespace gridgames {
namespace {

constexpr const char* RULES =
    "Find every X before your turns run out. Each @ is a dark square; you see what\n"
    "it holds when the flashlight is on it. An X that you have found stays in view.\n"
    "  w goes up, a left, s down and d right. Each step costs a turn.\n"
    "  A step into the wall (#) costs nothing.\n"
    "In a puzzle (--puzzle), Nearest X is the number of steps to the nearest X not\n"
    "yet found. Par is the number of turns that the hints need. Try to beat it!\n";

}  // namespace

GameInfo flashlightInfo() {
    GameInfo info;
    info.name = "flashlight_hunt";
    info.title = "Flashlight Hunt: find every X before your turns run out.";
    info.rules = RULES;
    info.prompt = "Move (w up, a left, s down, d right): ";
    info.questions = {ITEMS_QUESTION, TURNS_QUESTION};
    info.moveKeys = "arrows, w a s d  take a step\n";
    info.symbols.push_back({{Square::DARK}, Style::Plain, "dark"});
    info.symbols.push_back({{Square::ITEM}, Style::Green, "item"});
    info.symbols.push_back({"+-|", Style::Yellow, "your light"});
    info.symbols.push_back({"#", Style::Cyan, "wall"});
    info.directionKeys = allDirectionKeys();
    info.puzzles = {{ITEMS_QUESTION.name, 1}, {ITEMS_QUESTION.name, 5}, {ITEMS_QUESTION.name, 12}};
    return info;
}

const char* messageFor(FlashlightOutcome outcome) {
    switch (outcome) {
        case FlashlightOutcome::FoundItem:
            return "You found an X!\n";
        case FlashlightOutcome::HitWall:
            return "The wall is in the way.\n";
        case FlashlightOutcome::Moved:
            break;
    }
    return "";
}

std::string introFor(Settings settings, std::optional<int> par) {
    if (par) {
        return "Puzzle: Nearest X counts the steps to the nearest hidden X. Par is " +
               countOf(*par, "turn") + ".\n";
    }
    return settings.turns < settings.items
               ? "Note: there are fewer turns than items, so this game cannot be won.\n"
               : "";
}

std::string endingFor(const Referee& referee, std::optional<int> par) {
    if (referee.state() == GameState::Lost) {
        return "You ran out of turns. You LOST!\n";
    }
    std::string ending = "You found every X. You WON!\n";
    if (par) {
        ending += "You took " + countOf(referee.turnsUsed(), "turn") + ": " +
                  compareWithPar(referee.turnsUsed(), *par) +
                  (referee.turnsUsed() == *par ? "" : " (" + std::to_string(*par) + ")") + ".\n";
    }
    return ending;
}

}  // namespace gridgames
