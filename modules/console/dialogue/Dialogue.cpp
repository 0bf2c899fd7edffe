#include "console/dialogue/Dialogue.h"

#include <ostream>
#include <utility>

#include "console/control/Messages.h"
#include "core/internal/Text.h"

namespace gridgames {
namespace {

constexpr const char* COMMANDS =
    "Several moves may share a line. These commands cost nothing:\n"
    "  hint        suggest a move\n"
    "  undo        take back the last move\n"
    "  save FILE   save the game; resume it with --load FILE\n"
    "  help or ?   show this text\n"
    "  quit or q   leave the game\n";

// The dialogue is plain ASCII, so that no input can send a terminal an escape code.
std::string asciiOnly(std::string text) {
    for (char& byte : text) {
        if (byte != '\t' && byte != '\n' && (byte < ' ' || byte > '~')) {
            byte = '?';
        }
    }
    return text;
}

std::string tidy(std::string line) {
    for (char& byte : line) {
        byte = byte == '\t' ? ' ' : byte;
    }
    return trim(line);
}

}  // namespace

Dialogue::Dialogue(GameInfo info, const Console& console)
    : info_(std::move(info)), console_(console), lines_(console.in) {}

std::optional<int> Dialogue::ask(const Question& question) {
    while (const std::optional<std::string> line = promptFor(question.prompt)) {
        if (const auto answer = parseInRange(*line, question.minimum, question.maximum)) {
            return static_cast<int>(*answer);
        }
        console_.out << "Sorry, type " << describeRange(question.minimum, question.maximum)
                     << ".\n";
    }
    return std::nullopt;
}

void Dialogue::play(Match& match, const Autosave& autosave) {
    showOpening(match);
    while (!match.isOver()) {
        const std::optional<std::string> line =
            promptFor(unfinished_.empty() ? info_.prompt : info_.secondPrompt);
        if (!line) {
            return;
        }
        if (!obeyCommand(*line, match, autosave)) {
            playLine(*line, match, autosave);
        }
    }
}

void Dialogue::replay(Match& match, const std::vector<Move>& moves) {
    showOpening(match);
    for (const Move& move : moves) {
        console_.out << info_.prompt << move << '\n' << match.play(move).message;
        show(match);
    }
}

std::string Dialogue::promptOnce(const std::string& prompt) {
    console_.out << prompt;
    console_.flush();
    try {
        const std::optional<std::string> line = lines_.next();
        if (!line) {
            throw IoError("input ended before the game did");
        }
        // A terminal has shown the line already. Echoing makes a piped run read the same.
        if (!console_.inIsTerminal) {
            console_.out << asciiOnly(*line) << '\n';
        }
        return tidy(*line);
    } catch (const std::runtime_error&) {
        console_.out << '\n';  // Keeps the error message off the prompt's line.
        throw;
    }
}

// Deals with what works at every prompt. Gives any other line, or nothing if the player quits.
std::optional<std::string> Dialogue::promptFor(const std::string& prompt) {
    while (true) {
        std::string line = promptOnce(prompt);
        const std::string word = lowerCase(line);
        if (word == "quit" || word == "q") {
            console_.out << GOODBYE;
            return std::nullopt;
        }
        if (word == "help" || word == "?") {
            console_.out << info_.rules << COMMANDS;
        } else if (!line.empty()) {
            return line;
        }
    }
}

// Gives false if the line is not a command.
bool Dialogue::obeyCommand(const std::string& line, Match& match, const Autosave& autosave) {
    const std::string firstWord = lowerCase(line.substr(0, line.find(' ')));
    const std::string rest = trim(line.substr(firstWord.size()));
    if (firstWord == "save") {
        console_.out << (rest.empty() ? "Sorry, save needs a file name, such as: save game.txt\n"
                                      : asciiOnly(saveAndReport(match, rest)));
    } else if (firstWord == "hint" && rest.empty()) {
        unfinished_.clear();  // A hint is a whole move.
        console_.out << describeHint(match.hint());
        console_.out << asciiOnly(autosave.update(match));
    } else if (firstWord == "undo" && rest.empty()) {
        unfinished_.clear();
        if (match.undo()) {
            console_.out << asciiOnly(autosave.update(match));
            show(match);
        } else {
            console_.out << NOTHING_TO_UNDO;
        }
    } else {
        return false;
    }
    return true;
}

void Dialogue::playLine(const std::string& line, Match& match, const Autosave& autosave) {
    const TypedMoves typed = match.game().read(line, unfinished_);
    unfinished_ = typed.unfinished;
    if (!typed.refusal.empty()) {
        console_.out << typed.refusal << '\n';
    }
    for (const Move& move : typed.moves) {
        if (match.isOver()) {
            break;
        }
        const Reply reply = match.play(move);
        console_.out << reply.message;
        if (reply.costSomething) {
            console_.out << asciiOnly(autosave.update(match));
        }
        show(match);
    }
}

void Dialogue::showOpening(const Match& match) const {
    const View view = match.game().view();
    console_.out << info_.banner << view.intro << view.notes;
    show(match);
}

void Dialogue::show(const Match& match) const {
    const View view = match.game().view();
    if (!view.grid.empty()) {
        console_.out << '\n' << view.grid << view.status;
    }
    if (match.isOver()) {
        console_.out << view.ending << '\n'
                     << view.answer << describeAssistance(match.assistance());
    }
}

}  // namespace gridgames
