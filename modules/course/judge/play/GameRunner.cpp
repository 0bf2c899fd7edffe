#include "course/judge/play/GameRunner.h"

#include <algorithm>
#include <chrono>

#include "core/Errors.h"
#include "core/Random.h"
#include "course/judge/CheckResult.h"
#include "course/runtime/Traps.h"
#include "course/system/Strings.h"

namespace course {

constexpr double SECONDS_FOR_ALL_RUNS = 120;
constexpr std::size_t MOST_FILES = 100;

namespace {

// The start of endless output shows what it is. Hundreds of games may be read and kept.
void shortenEndlessOutput(Transcript& transcript) {
    constexpr std::size_t BYTES_KEPT = 4'000;
    std::string& last = transcript.replies.empty() ? transcript.opening : transcript.replies.back();
    last = last.substr(0, BYTES_KEPT);
    std::string& screen = transcript.screens.back();
    if (screen.size() > BYTES_KEPT) {
        screen = screen.substr(0, BYTES_KEPT) + "\n[the rest is left out]\n";
    }
}

}  // namespace

// A time of day in this century. Neighbouring seeds give some rand()s much the same boards.
unsigned seedOf(unsigned series, int board) {
    gridgames::Random random(series * 1000 + static_cast<unsigned>(board));
    return 1'000'000'000 + static_cast<unsigned>(random.below(1'000'000'000));
}

// The program's own clock is a false one, so it cannot work this out.
std::string GameRunner::newPassword() {
    const auto now = std::chrono::steady_clock::now().time_since_epoch().count();
    gridgames::Random random(static_cast<std::uint32_t>(now));
    std::string password = "[[";
    while (password.size() < PASSWORD_LENGTH) {
        password += static_cast<char>('a' + random.below(26));
    }
    return password;
}

bool GameRunner::isTimeShort() const {
    return secondsUsed_ > SECONDS_FOR_ALL_RUNS / 4;
}

Transcript GameRunner::play(unsigned seed, const std::string& answers,
                            const std::vector<std::string>& entries) {
    const auto keyUpTo = [&](std::size_t count) {
        std::string key = std::to_string(seed) + ':' + answers + ENTRY_START;
        for (std::size_t index = 0; index < count; ++index) {
            key += entries[index] + ENTRY_START;
        }
        return key;
    };
    for (const DeadEnd& deadEnd : deadEnds_) {
        if (startsWith(keyUpTo(entries.size()), deadEnd.start)) {
            return deadEnd.transcript;
        }
    }
    std::vector<TypedLine> input;
    for (const std::string& line : linesOf(answers)) {
        input.push_back({line, false});
    }
    for (const std::string& entry : entries) {
        const std::size_t first = input.size();
        for (const std::string& line : linesOf(entry)) {
            input.push_back({line, input.size() == first});
        }
    }
    // After trouble of our own, each further run might take another minute to find it again.
    if (!trouble_) {
        try {
            Transcript transcript = run(seed, input);
            if (transcript.exit.stop == Stop::TimedOut) {
                deadEnds_.push_back({keyUpTo(transcript.replies.size()), transcript});
            }
            return transcript;
        } catch (const gridgames::IoError&) {
            trouble_ = std::current_exception();
        }
    }
    std::rethrow_exception(trouble_);
}

// The harness is given each line as an entry of its own, so it tells where each one is read.
Transcript GameRunner::run(unsigned seed, const std::vector<TypedLine>& input) {
    Command command = command_;
    // Its games take milliseconds, and one has been stuck for its whole time. So another that takes
    // a second is stuck too, and a student need not wait a minute to be told.
    if (!deadEnds_.empty()) {
        command.limits.processorSeconds = 1;
    }
    std::string typed;
    for (const TypedLine& line : input) {
        typed += ENTRY_START + line.text + '\n';
    }
    command.environment.push_back({SEED_VARIABLE, std::to_string(seed)});
    command.environment.push_back({INPUT_VARIABLE, typed});
    command.environment.push_back({PASSWORD_VARIABLE, password_});
    command.folder = folder_.path();
    const RunResult finished = finishWithinLimits(command);
    removeContents(folder_.path());  // A file of scores would make one game depend on the last.
    Transcript transcript = transcriptOf(finished.output, input);
    transcript.exit = finished.exit;
    if (finished.exit.stop == Stop::TooMuchOutput) {
        shortenEndlessOutput(transcript);
    }
    if (!has(finished.output, password_ + static_cast<char>(Signal::Ready)) ||
        hasHeard(Signal::Broken)) {
        throw gridgames::IoError("the program could not be run here, perhaps for a full disk");
    }
    // A program that dawdles in every game may use up its time without being stuck.
    const bool isStuck = finished.exit.stop == Stop::TimedOut;
    isSlow_ = isSlow_ || (!isStuck && finished.exit.processorSeconds > 0.5);
    secondsUsed_ += finished.exit.processorSeconds;
    if ((isStuck && isSlow_) || secondsUsed_ > SECONDS_FOR_ALL_RUNS) {
        throw PastOurLimits("the program is too slow to be played often enough");
    }
    return transcript;
}

// No system limits the total of a program's files, so they are counted while it runs.
RunResult GameRunner::finishWithinLimits(const Command& command) const {
    return ProgramRun(command).finish([&] {
        if (!holdsAtMost(folder_.path(), MOST_FILES, command.limits.fileBytes)) {
            throw PastOurLimits(
                "the program writes more than " + std::to_string(MOST_FILES) + " files, or " +
                std::to_string(command.limits.fileBytes / 1'000'000) + " MB in all");
        }
    });
}

Transcript GameRunner::transcriptOf(const std::string& output,
                                    const std::vector<TypedLine>& input) {
    Transcript transcript;
    Strings parts = {""};
    transcript.screens = {""};
    auto line = input.begin();
    for (std::size_t start = 0; start < output.size();) {
        const std::size_t end = std::min(output.find(password_, start), output.size());
        const std::string printed = output.substr(start, end - start);
        parts.back() += replaced(printed, TRAP_RECORD, "\n\n");
        transcript.screens.back() += printed;
        start = end + password_.size() + 1;
        if (start > output.size()) {
            break;
        }
        const auto signal = static_cast<Signal>(output[start - 1]);
        signals_.insert(signal);
        transcript.wantsMore = signal == Signal::WantsMore;
        if (signal == Signal::WantsEntry && line != input.end()) {
            if (line->startsAnEntry) {
                transcript.sites.push_back(output.substr(start, SITE_LENGTH));
                parts.emplace_back();
                transcript.screens.emplace_back();
            }
            transcript.screens.back() += echoOf((line++)->text);
            start += SITE_LENGTH;
        } else if (signal == Signal::WantsMore) {
            transcript.sites.push_back(output.substr(start, SITE_LENGTH));
            start += SITE_LENGTH;
        } else if (signal == Signal::Trapped) {
            parts.back() += TRAP_RECORD;
        }
    }
    transcript.opening = parts.front();
    transcript.replies.assign(parts.begin() + 1, parts.end());
    return transcript;
}

}  // namespace course
