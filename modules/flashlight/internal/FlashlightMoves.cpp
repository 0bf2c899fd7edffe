#include "flashlight/internal/FlashlightMoves.h"

#include <stdexcept>

#include "core/internal/Text.h"
#include "flashlight/Player.h"

namespace gridgames {
namespace {

struct Word {
    const char* text;
    Direction direction;
};

constexpr Word WORDS[] = {{"up", Direction::Up},
                          {"left", Direction::Left},
                          {"down", Direction::Down},
                          {"right", Direction::Right}};

// Lines are made lower case before they are read. The assignment's keys come first, so that hints
// and records keep to them.
constexpr char POSSIBLE_KEYS[] = "wasdbcefghijklmnopqrtuvxyz0123456789+-*/.,;=<>[]";

}  // namespace

char keyFor(Direction direction) {
    for (const char key : POSSIBLE_KEYS) {
        if (Player::directionFor(key) == direction) {
            return key;
        }
    }
    throw std::logic_error("Player::directionFor needs a lower-case key for each direction");
}

std::string allDirectionKeys() {
    std::string keys;
    for (const Direction direction : ALL_DIRECTIONS) {
        keys += keyFor(direction);
    }
    for (const char key : POSSIBLE_KEYS) {
        if (Player::directionFor(key) && keys.find(key) == std::string::npos) {
            keys += key;
        }
    }
    return keys;
}

TypedMoves readDirections(const std::string& line) {
    std::string keys = lowerCase(trim(line));
    for (const Word& word : WORDS) {
        if (keys == word.text) {
            keys = keyFor(word.direction);
        }
    }
    TypedMoves typed;
    for (const char key : keys) {
        if (const std::optional<Direction> direction = Player::directionFor(key)) {
            typed.moves.push_back({keyFor(*direction)});
        } else if (key != ' ' && key != '\t') {
            typed.moves.clear();  // One wrong letter spoils the whole line.
            break;
        }
    }
    if (typed.moves.empty()) {
        typed.refusal = "Sorry, type letters from w a s d, or one of up, left, down and right.";
    }
    return typed;
}

Direction directionOf(const Move& move) {
    const std::optional<Direction> direction = Player::directionFor(move[0]);
    if (move.size() != 1 || !direction) {
        throw std::invalid_argument("a move of the flashlight hunt is w, a, s or d");
    }
    return *direction;
}

}  // namespace gridgames
