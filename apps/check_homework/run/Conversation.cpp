#include "check_homework/run/Conversation.h"

namespace checker {

// Each guess is typed in two parts. A program takes the first character only when it has said all
// that it has to say, and cannot act on the guess without the rest. So in between, its reply to the
// guess before is complete. That holds for cin, getline and scanf alike.
Transcript converse(const Command& command, const std::string& answers,
                    const std::vector<std::string>& guesses) {
    Run run(command);
    std::vector<std::string> parts;
    Stop stop = answers.empty() ? Stop::TookInput : run.type(answers);
    for (const std::string& guess : guesses) {
        stop = stop == Stop::TookInput ? run.type(guess.substr(0, 1)) : stop;
        if (stop != Stop::TookInput) {
            break;
        }
        parts.push_back(run.takeOutput());
        stop = run.type(guess.substr(1));
    }
    // The input never ends, since many a right program would then loop for ever.
    stop = stop == Stop::TookInput ? run.type("0") : stop;
    parts.push_back(run.takeOutput());
    return {parts.front(), {parts.begin() + 1, parts.end()}, stop, run.exit().crash};
}

}  // namespace checker
