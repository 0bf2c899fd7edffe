#include "console/control/Seeds.h"

#include <chrono>
#include <sstream>

#include "core/internal/system/System.h"

namespace gridgames {

std::uint32_t drawSeed() {
    // std::random_device gives the same numbers on every run with MinGW before GCC 9.2. The clock
    // tells two runs apart, and the process number does if the clock has not ticked between them.
    // The large odd factor spreads neighbouring process numbers over all 32 bits.
    const auto ticks = std::chrono::system_clock::now().time_since_epoch().count();
    return static_cast<std::uint32_t>(ticks ^ (ticks >> 32)) + processNumber() * 2654435761U;
}

std::string describeSeed(const Game& game, std::uint32_t seed) {
    const Setup setup = game.setup();
    std::ostringstream out;
    out << "Play this board again with --seed " << seed;
    for (const Question& question : game.info().questions) {
        const std::optional<int> answer = setup.find(question.name);
        if (question.shapesBoard && answer) {
            out << " --" << question.name << ' ' << *answer;
        }
    }
    out << (setup.mode == Mode::Puzzle ? " --puzzle\n" : "\n");
    return out.str();
}

}  // namespace gridgames
