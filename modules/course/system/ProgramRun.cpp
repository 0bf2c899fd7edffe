#include "course/system/ProgramRun.h"

#include <algorithm>
#include <chrono>
#include <ostream>

#include "core/Errors.h"
#include "core/internal/Unicode.h"

namespace course {

RunResult ProgramRun::finish(const std::function<void()>& watch) {
    std::string output;
    const Exit exit = follow([&](const std::string& bytes) {
        if (watch) {
            watch();
        }
        output += bytes;
        return output.size() <= limits_.outputBytes;
    });
    return {exit, output.substr(0, limits_.outputBytes)};
}

Exit ProgramRun::follow(const std::function<bool(const std::string&)>& take) {
    using Clock = std::chrono::steady_clock;
    // A program that sleeps for ever uses no processor time, so the clock is needed too. It never
    // fails anybody. A long gap between two looks at it means that we were stopped ourselves.
    constexpr Clock::duration LONGEST_GAP = std::chrono::milliseconds(200);
    Clock::duration patience = std::chrono::seconds(12 * limits_.processorSeconds);
    std::optional<Exit> exit;
    while (!wasInterrupted()) {
        const Clock::time_point start = Clock::now();
        // The end is seen first, so that an empty pipe then means that nothing more will come.
        if (!exit) {
            exit = process_.exit();
        }
        const std::string bytes = process_.read();
        if (!take(bytes)) {
            return {Stop::TooMuchOutput};
        }
        if (exit && bytes.empty()) {
            return *exit;
        }
        patience -= std::min(Clock::now() - start, LONGEST_GAP);
        if (patience < Clock::duration::zero()) {
            throw gridgames::IoError("a program did not end, and got too little processor time");
        }
    }
    throw Interrupted();
}

int runAsMain(const std::string& prefix, const gridgames::Console& console,
              const std::function<int()>& work) {
    try {
        const int status = work();
        console.flush();
        return status;
    } catch (const Interrupted&) {
        endAsInterrupted();
    } catch (const std::exception& error) {
        console.out.flush();
        // A line of progress may be waiting to be replaced.
        console.err << (console.errIsTerminal ? "\r" : "") << prefix
                    << gridgames::printable(error.what()) << '\n';
        return 2;
    }
}

}  // namespace course
