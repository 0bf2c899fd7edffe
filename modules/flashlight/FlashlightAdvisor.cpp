#include "flashlight/FlashlightAdvisor.h"

#include <sstream>

#include "core/internal/Text.h"
#include "flashlight/internal/Suspects.h"

namespace gridgames {
namespace {

// How many of the targets come nearer with one step.
int countApproached(const Squares& targets, Position from, Direction direction) {
    const Position to = neighbour(from, direction);
    int count = 0;
    for (const Position target : targets) {
        if (distance(to, target) < distance(from, target)) {
            ++count;
        }
    }
    return count;
}

// The step towards most targets. Between equals it takes the side with fewer open squares, which
// finishes off a corner now and saves walking back to it later.
Direction stepTowardsMost(const Squares& targets, const Squares& open, Position from) {
    Direction best = Direction::Up;
    int bestTargets = 0;
    int bestOpen = 0;
    for (const Direction direction : ALL_DIRECTIONS) {
        const int targetsAhead = countApproached(targets, from, direction);
        const int openAhead = countApproached(open, from, direction);
        if (targetsAhead > bestTargets || (targetsAhead == bestTargets && openAhead < bestOpen)) {
            best = direction;
            bestTargets = targetsAhead;
            bestOpen = openAhead;
        }
    }
    return best;
}

Position nearestOf(const Squares& squares, Position from) {
    Position nearest = squares.at(0);
    for (const Position square : squares) {
        if (distance(from, square) < distance(from, nearest)) {
            nearest = square;
        }
    }
    return nearest;
}

// Counts the fresh squares joined to `start`, like paint spreading. It stops at the turns left,
// since more room than that is no use.
int roomAt(Position start, const FlashlightKnowledge& knowledge) {
    bool counted[Board::SIDE][Board::SIDE] = {};
    int room = 0;
    Squares waiting = {start};
    while (!waiting.empty() && room < knowledge.latest().turnsLeft) {
        const Position square = waiting.back();
        waiting.pop_back();
        if (knowledge.mayHoldItem(square) && !counted[square.row][square.column]) {
            counted[square.row][square.column] = true;
            ++room;
            for (const Direction direction : ALL_DIRECTIONS) {
                waiting.push_back(neighbour(square, direction));
            }
        }
    }
    return room;
}

// Without clues every fresh square is as good as another, so the only mistake is a dead end.
Direction stepToFreshSquare(const FlashlightKnowledge& knowledge) {
    const Position here = knowledge.latest().square;
    Direction best = Direction::Up;
    int mostRoom = 0;
    for (const Direction direction : ALL_DIRECTIONS) {
        const int room = roomAt(neighbour(here, direction), knowledge);
        if (room > mostRoom) {
            best = direction;
            mostRoom = room;
        }
        if (mostRoom == knowledge.latest().turnsLeft) {
            break;  // No other way can do better.
        }
    }
    if (mostRoom > 0) {
        return best;
    }
    const Squares open = openSquares(knowledge);
    return stepTowardsMost({nearestOf(open, here)}, open, here);
}

}  // namespace

Direction advise(const FlashlightKnowledge& knowledge) {
    if (!knowledge.latest().nearest) {
        return stepToFreshSquare(knowledge);
    }
    const Squares open = openSquares(knowledge);
    return stepTowardsMost(suspects(open, knowledge), open, knowledge.latest().square);
}

std::string explainAdvice(const FlashlightKnowledge& knowledge) {
    const Position here = knowledge.latest().square;
    const Squares open = openSquares(knowledge);
    if (!knowledge.latest().nearest) {
        const int steps = distance(here, nearestOf(open, here));
        if (steps == 1) {
            return "all fresh squares are as likely; this one leaves room to go on";
        }
        return "you have seen every neighbour; a fresh square is " + countOf(steps, "step") +
               " away";
    }
    const Squares targets = suspects(open, knowledge);
    std::ostringstream out;
    if (targets.size() == 1) {
        out << "an X is most likely at row " << targets[0].row << ", column " << targets[0].column;
    } else {
        const int ahead = countApproached(targets, here, advise(knowledge));
        out << "an X is likely on one of " << targets.size() << " squares, and " << ahead
            << (ahead == 1 ? " of them lies this way" : " of them lie this way");
    }
    return out.str();
}

}  // namespace gridgames
