#include "course/assignment8/play/HuntBot.h"

#include <cctype>
#include <set>
#include <utility>

namespace course::assignment8 {
namespace {

Command withSites(Command command) {
    command.environment.push_back({SITES_VARIABLE, "1"});
    return command;
}

}  // namespace

HuntBot::HuntBot(Command command) : runner_(withSites(std::move(command))) {}

Transcript HuntBot::type(unsigned seed, const Strings& entries) {
    return runner_.play(seed, "", entries);
}

std::string HuntBot::typedFor(char key) const {
    const char own = keys_[std::string(USUAL_KEYS).find(key)];
    return {wantsCapitals_ ? static_cast<char>(std::toupper(own)) : own};
}

bool HuntBot::keysDiffer(unsigned seed, const Strings& entries, const std::string& keys) {
    std::set<Strings> grids;
    for (const char key : keys) {
        // The grid may come only after a pause.
        const Transcript transcript = type(seed, joined({entries, {{key, '\n'}, "\n", "\n"}}));
        Strings rows;
        for (std::size_t index = entries.size(); index < transcript.replies.size(); ++index) {
            append(rows, rowsIn(transcript.replies[index]));
        }
        grids.insert(rows);
        // A letter makes `cin >> number` fail for good, and other letters would do no better.
        const bool runsOn =
            transcript.exit.stop == Stop::TimedOut || transcript.exit.stop == Stop::TooMuchOutput;
        if (runsOn || grids.size() > 1) {
            return grids.size() > 1;
        }
    }
    return false;
}

bool HuntBot::takesAMove(unsigned seed, const Strings& entries, const std::string& site) {
    if (isInert_) {
        return true;
    }
    if (takesAMove_.count(site) == 0) {
        if (keysDiffer(seed, entries, USUAL_KEYS)) {
            takesAMove_[site] = true;
        } else if (keysDiffer(seed, entries, "WASD")) {
            takesAMove_[site] = true;
            wantsCapitals_ = true;
        }
    }
    return takesAMove_[site];
}

// What brings the program from this read to one that takes a move. Nothing if the game is over.
Strings HuntBot::endOfPause(unsigned seed, const Strings& entries, const std::string& site,
                            EarlyEnd ending) {
    if (pauses_.count(site) > 0) {
        return pauses_.at(site);
    }
    // Some pauses read twice, the first time to clear the line before.
    std::vector<Strings> tries = {{"\n"}, {"\n", "\n"}, {"\n", "\n", "\n"}};
    // After the end, these would start another game.
    if (ending == EarlyEnd::Impossible) {
        tries.insert(tries.end(), {{"1\n"}, {"y\n"}, {"Y\n"}});
    }
    for (const Strings& lines : tries) {
        const Strings longer = joined({entries, lines});
        const Transcript transcript = type(seed, longer);
        if (transcript.wantsMore && takesAMove(seed, longer, transcript.sites.back())) {
            return pauses_[site] = lines;
        }
    }
    return {};
}

PlayedHunt HuntBot::walk(unsigned seed, const Strings& answers, const std::string& keys,
                         EarlyEnd ending) {
    PlayedHunt game;
    game.seed = seed;
    game.answers = answers;
    game.keys = keys;
    game.entries = answers;
    for (const char key : keys) {
        game.typedKeys += typedFor(key);
        game.entries.push_back(typedFor(key) + '\n');
    }
    Transcript transcript = type(seed, game.entries);
    // Each step's text runs from its key to the next, with any pause between them.
    std::set<std::size_t> keyEntries;
    for (std::size_t index = answers.size(); !keys.empty() && index < transcript.sites.size();) {
        const auto here = game.entries.begin() + static_cast<std::ptrdiff_t>(index);
        const Strings before(game.entries.begin(), here);
        if (takesAMove(seed, before, transcript.sites[index])) {
            keyEntries.insert(index++);
            continue;
        }
        const Strings pause = endOfPause(seed, before, transcript.sites[index], ending);
        if (pause.empty()) {
            game.entries = before;
            game.isOver = true;
            transcript = type(seed, before);
            break;
        }
        game.entries.insert(here, pause.begin(), pause.end());
        index += pause.size();
        transcript = type(seed, game.entries);
    }
    game.texts = {answers.empty() ? transcript.opening : ""};
    for (std::size_t index = 0; index < transcript.replies.size(); ++index) {
        if (keyEntries.count(index) > 0) {
            game.texts.emplace_back();
            game.keyEntries.push_back(index + 1);
        }
        // Whatever came before the last number may hold an example of a grid.
        const bool isNumber = index < answers.size() && gridgames::isDigit(answers[index][0]);
        if (isNumber) {
            game.texts.back().clear();
        }
        game.texts.back() += '\n' + transcript.replies[index];
    }
    for (const std::string& text : game.texts) {
        game.frames.push_back(ScreenFrame::lastIn(text, layout_));
    }
    game.isOver = game.isOver || !transcript.wantsMore;
    game.transcript = std::move(transcript);
    return game;
}

}  // namespace course::assignment8
