// What the fuzz targets share. Each defines tryInput(), and includes this file once.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <string>

#include "flashlight/FlashlightGame.h"
#include "lava/LavaGame.h"
#include "support/TakesTheMost.h"

namespace gridgames {

// Feeds the bytes to one reader. Anything but an InputError or a normal return is a finding.
void tryInput(const std::string& bytes, Game& game, Mode mode);

inline void require(bool promiseKept) {
    if (!promiseKept) {
        std::abort();
    }
}

}  // namespace gridgames

// NOLINTNEXTLINE(readability-identifier-naming,misc-definitions-in-headers): libFuzzer's entry.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace gridgames;
    LavaGame lava({"Name", "id", "id@example.org"});
    FlashlightGame flashlight;
    Game* const games[] = {&lava, &flashlight};
    for (Game* game : games) {
        try {
            tryInput(std::string(data, data + size), *game,
                     size % 2 == 0 ? Mode::Classic : Mode::Puzzle);
        } catch (const InputError& refusal) {
            require(refusal.what()[0] != '\0');
        }
    }
    return 0;
}
