#include "course/assignment8/Opening.h"

#include <algorithm>

#include "course/assignment8/Frame.h"
#include "course/base/Phrases.h"
#include "course/judge/Assignment.h"

namespace course::assignment8 {
namespace {

using namespace gridgames;

std::string lastMessage(const std::string& text) {
    const Words messages = messageLinesIn(text);
    return messages.empty() ? "" : messages.back();
}

// A letter makes `cin >> number` fail for good, so one is tried only where the words ask for it.
Words answersTo(const std::string& text) {
    const std::string last = lastMessage(text);
    if (isAPause(text) || trim(text).empty()) {
        return {trim(text).empty() ? "#\n" : "\n", trim(text).empty() ? "\n" : "#\n"};
    }
    if (hasAny(last, {"y/n", "yes/no", "y or n", "(y)"})) {
        return {"y\n", "n\n"};
    }
    if (hasAny(last, {"name"}) && !hasAny(last, {"how many"})) {
        return {"Sam\n"};
    }
    if (hasAny(last, {"choice", "choose", "select", "option"}) &&
        !hasAny(last, {"many", "number", "turn", "item"})) {
        return {"1\n", "2\n", "#\n", "p\n"};
    }
    return {"#\n", "1\n", "# #\n", "\n"};
}

bool hasBothNumbers(const Words& entries) {
    return std::count(entries.begin(), entries.end(), "#\n") >= 2 ||
           std::count(entries.begin(), entries.end(), "# #\n") > 0;
}

class Search {
public:
    Search(Conversations& conversations, unsigned seed, Words& firstTry)
        : firstTry_(firstTry), conversations_(conversations), seed_(seed) {}

    // Tries each answer in turn, and gives up on one after which the same is asked again.
    bool goOn(Words& entries, Words& prompts) {
        constexpr std::size_t MOST_ENTRIES = 10;
        Words typed;
        for (const std::string& entry : entries) {
            typed.push_back(replaced(entry, "#", "20"));
        }
        if (isFirstTry_) {
            firstTry_ = typed;
        }
        const Transcript transcript = conversations_.hold(seed_, "", typed);
        const std::string& text = transcript.lastText();
        if (transcript.replies.size() < entries.size() || !transcript.wantsMore) {
            requireNoTrouble(entries, transcript);
            return false;
        }
        if (asksForAMove(text) ? hasBothNumbers(entries) || hasAGrid(text)
                               : hasBothNumbers(entries) && hasAGrid(text) && !isAPause(text)) {
            return true;
        }
        const bool isAskedAgain =
            !prompts.empty() && !isAPause(text) && !trim(text).empty() &&
            (lastMessage(text) == lastMessage(prompts.back()) ||
             hasAny(lastMessage(text), {"invalid", "again", "please enter a valid"}));
        if (isAskedAgain || entries.size() == MOST_ENTRIES || --runsLeft_ < 0) {
            return false;
        }
        prompts.push_back(text);
        for (const std::string& answer : answersTo(text)) {
            entries.push_back(answer);
            if (goOn(entries, prompts)) {
                return true;
            }
            entries.pop_back();
            isFirstTry_ = false;
        }
        prompts.pop_back();
        return false;
    }

private:
    // After an answer that did not fit, the trouble may be of our making.
    void requireNoTrouble(const Words& entries, const Transcript& transcript) const {
        const Stop stop = transcript.exit.stop;
        const bool isAfterTheNumbers = hasBothNumbers(entries) && has(entries.back(), "#");
        if (isFirstTry_ &&
            ((entries.empty() && stop == Stop::Crashed) ||
             (isAfterTheNumbers && (stop == Stop::Crashed || stop == Stop::GotStuck)))) {
            throw Failure(
                std::string(entries.empty() ? "At the start" : "Asked for 20 items and 20 turns") +
                    ", your program " + troubleOf(transcript.exit),
                "trouble");
        }
    }

    Words& firstTry_;
    bool isFirstTry_ = true;
    Conversations& conversations_;
    unsigned seed_;
    int runsLeft_ = 40;
};

}  // namespace

Words Opening::with(int items, int turns) const {
    Words typed;
    for (const std::string& entry : entries) {
        typed.push_back(
            replaced(replaced(entry, "I", std::to_string(items)), "T", std::to_string(turns)));
    }
    return typed;
}

std::string Opening::inItsCase(std::string keys) const {
    for (char& key : keys) {
        if (wantsCapitals && key >= 'a') {
            key = static_cast<char>(key - 'a' + 'A');
        }
    }
    return keys;
}

Opening inOrder(Words entries, std::string order) {
    for (auto entry = entries.rbegin(); entry != entries.rend(); ++entry) {
        while (has(*entry, "#") && !order.empty()) {
            (*entry)[entry->rfind('#')] = order.back();
            order.pop_back();
        }
        *entry = replaced(*entry, "#", "20");
    }
    return {entries};
}

bool asksForTurnsThere(const Opening& opening, const Words& prompts) {
    for (std::size_t index = 0; index < prompts.size(); ++index) {
        const std::string question = lastMessage(prompts[index]);
        if (opening.entries[index] == "T\n") {
            return hasAny(question, {"turns", "moves", "tries", "steps", "guesses"}) &&
                   !hasAny(question, {"item", "hid"});
        }
        // Both are on one line.
        if (has(opening.entries[index], "T")) {
            const bool areTurnsFirst = question.find("turn") < question.find("item");
            return has(question, "turn") && has(question, "item") &&
                   areTurnsFirst == (opening.entries[index][0] == 'T');
        }
    }
    return false;
}

bool isAPause(const std::string& text) {
    const std::string last = lastMessage(text);
    return hasAny(last, {"press", "hit "}) &&
           hasAny(last, {"enter", "return", "any key", "a key"}) &&
           (hasAny(last, {"continue", "start", "begin", "ready"}) ||
            !(asksForAMove(text) || hasAny(last, {"number", "how many", "name"})));
}

bool asksForAMove(const std::string& text) {
    const std::string last = lastMessage(text);
    std::string letters;
    for (const std::string& word : split(last, " ,/|()[]'\"=:-<>")) {
        letters += word.size() == 1 ? word : "";
    }
    const bool namesKeys =
        hasAny(last, {"wasd", "awsd", "awds"}) || (has(letters, "w") && has(letters, "d"));
    return (namesKeys ||
            hasAny(last, {"direction", "your move", "move:", "move?", "move>", "move >"})) &&
           !hasAny(last, {"how many", "number of"});
}

Words entriesToTheGrid(Conversations& conversations, unsigned seed, Words& prompts,
                       Words& firstTry) {
    Search search(conversations, seed, firstTry);
    Words entries;
    if (search.goOn(entries, prompts)) {
        return entries;
    }
    throw Uncheckable(
        "The checker answered the program's questions as well as it could, but never came to a "
        "grid "
        "of @ and a wait for a key. It must be played by hand.");
}

}  // namespace course::assignment8
