#include "course/base/Run.h"

#include <algorithm>
#include <chrono>

#include "core/Errors.h"

namespace course {

Finished Run::finish() {
    using Clock = std::chrono::steady_clock;
    // A program that sleeps for ever uses no processor time, so the clock is needed too. It never
    // fails anybody. A long gap between two looks at it means that we were stopped ourselves.
    constexpr Clock::duration LONGEST_GAP = std::chrono::milliseconds(200);
    Clock::duration patience = std::chrono::seconds(12 * limits_.processorSeconds);
    std::optional<Exit> exit;
    std::string output;
    while (!wasInterrupted()) {
        const Clock::time_point start = Clock::now();
        // The end is seen first, so that an empty pipe then means that nothing more will come.
        if (!exit) {
            exit = process_.exit();
        }
        const std::string bytes = process_.read();
        output += bytes;
        if (output.size() > limits_.outputBytes) {
            return {{Stop::Flooded, 0, "", 0}, output.substr(0, limits_.outputBytes)};
        }
        if (exit && bytes.empty()) {
            return {*exit, output};
        }
        patience -= std::min(Clock::now() - start, LONGEST_GAP);
        if (patience < Clock::duration::zero()) {
            throw gridgames::IoError("a program did not end, and got too little processor time");
        }
    }
    throw Interrupted();
}

}  // namespace course
