#include "lava/LavaAdvisor.h"

#include "lava/LavaBoard.h"
#include "lava/internal/LavaPlan.h"
#include "lava/internal/LavaWords.h"

namespace gridgames {
namespace {

// Without clues every fresh tile is as good as another, so use the ones that will flood first.
Position lowestFreshTile(const LavaKnowledge& knowledge) {
    for (int row = knowledge.dryRows - 1; row >= 0; --row) {
        for (int column = 0; column < LavaBoard::COLUMNS; ++column) {
            if (!knowledge.hasTried({row, column})) {
                return {row, column};
            }
        }
    }
    return {0, 0};
}

}  // namespace

Position advise(const LavaKnowledge& knowledge) {
    return knowledge.mode == Mode::Puzzle ? bestPlan(knowledge).tile : lowestFreshTile(knowledge);
}

std::string explainAdvice(const LavaKnowledge& knowledge) {
    if (knowledge.mode == Mode::Puzzle) {
        return explainPlan(bestPlan(knowledge), knowledge);
    }
    return knowledge.hasTried(lowestFreshTile(knowledge))
               ? "you have tried every dry tile, so no guess can win"
               : "all fresh tiles are as likely; this one floods first";
}

}  // namespace gridgames
