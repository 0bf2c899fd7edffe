// For the benchmarks and the fuzz targets, which do not link GoogleTest and so cannot use
// Helpers.h.
#pragma once

#include "core/Setup.h"

namespace gridgames {

// Gives every question its largest answer.
class TakesTheMost : public Asker {
public:
    std::optional<int> ask(const Question& question) override { return question.maximum; }
};

}  // namespace gridgames
