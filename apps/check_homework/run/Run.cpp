#include "check_homework/run/Run.h"

#include <algorithm>
#include <chrono>
#include <utility>

namespace checker {

Stop Run::type(const std::string& bytes) {
    process_.type(bytes);
    return wait(true);
}

std::string Run::takeOutput() {
    return std::exchange(output_, "");
}

// No system tells us when a pipe has been emptied, so we look again and again, ever less often.
Stop Run::wait(bool untilInputIsTaken) {
    using Clock = std::chrono::steady_clock;
    const Clock::time_point start = Clock::now();
    while (!wasInterrupted()) {
        // The output is read last, so that it holds all that was printed before the other two.
        const std::optional<Exit> exit = process_.exit();
        const bool tookInput = untilInputIsTaken && process_.hasTakenInput();
        const std::string bytes = process_.read();
        output_ += bytes;
        bytesSoFar_ += bytes.size();
        const auto waited =
            std::chrono::duration_cast<std::chrono::microseconds>(Clock::now() - start);
        if (bytesSoFar_ > limits_.outputBytes) {
            return Stop::Flooded;
        }
        if (tookInput) {
            return Stop::TookInput;
        }
        if (exit) {
            exit_ = *exit;
            return exit->crash.empty() ? Stop::Ended : Stop::Crashed;
        }
        if (waited > std::chrono::seconds(limits_.seconds)) {
            return Stop::GotStuck;
        }
        rest(static_cast<int>(std::clamp<long long>(waited.count() / 16, 10, 5000)));
    }
    throw Interrupted();
}

}  // namespace checker
