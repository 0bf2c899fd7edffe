#include "console/dialogue/Dialogue.h"

#include <ostream>
#include <utility>

#include "console/control/Messages.h"
#include "core/internal/Text.h"

namespace gridgames {
namespace {

std::string commandsHelp(bool hasHints) {
    return std::string("Several moves may share a line. These commands cost nothing:\n") +
           (hasHints ? "  hint        suggest a move\n" : "") +
           "  undo        take back the last move\n"
           "  save FILE   save the game; resume it with --load FILE\n"
           "  help or ?   show this text\n"
           "  quit or q   leave the game\n";
}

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

// A line that is not a command is for the game to read.
Report obey(const std::string& line, Controller& controller) {
    const std::string firstWord = lowerCase(line.substr(0, line.find(' ')));
    const std::string rest = trim(line.substr(firstWord.size()));
    if (firstWord == "save") {
        return controller.save(rest);
    }
    if (firstWord == "hint" && rest.empty()) {
        return controller.hint();
    }
    return firstWord == "undo" && rest.empty() ? controller.undo() : controller.type(line);
}

}  // namespace

Dialogue::Dialogue(GameInfo info, const Console& console)
    : info_(std::move(info)), console_(console), lines_(console.in) {}

std::optional<int> Dialogue::ask(const Question& question) {
    while (const std::optional<std::string> line = promptFor(question.prompt, nullptr)) {
        if (const auto answer = parseInRange(*line, question.minimum, question.maximum)) {
            return static_cast<int>(*answer);
        }
        console_.out << refusalFor(question);
    }
    return std::nullopt;
}

void Dialogue::play(Controller& controller) {
    showOpening(controller.match());
    while (!controller.match().isOver()) {
        const std::optional<std::string> line = promptFor(controller.prompt(), &controller);
        if (!line) {
            return;
        }
        print(obey(*line, controller), controller.match());
        while (const std::optional<Report> report = controller.playNext()) {
            print(*report, controller.match());
        }
    }
}

void Dialogue::replay(Controller& controller, const std::vector<Move>& moves) {
    showOpening(controller.match());
    for (const Move& move : moves) {
        console_.out << info_.prompt << move << '\n';
        print(controller.play(move), controller.match());
    }
}

std::string Dialogue::promptOnce(const std::string& prompt) {
    console_.out << prompt;
    console_.flush();
    try {
        const std::optional<std::string> line = lines_.next();
        if (!line) {
            throw IoError(std::string("input ended before the game did") +
                          (lines_.looksLikeUtf16() ? ": it is UTF-16 text. Save it as UTF-8" : ""));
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
// There is no controller yet while the opening questions are asked.
std::optional<std::string> Dialogue::promptFor(const std::string& prompt,
                                               const Controller* controller) {
    while (true) {
        std::string line = promptOnce(prompt);
        const std::string word = lowerCase(line);
        if (word == "quit" || word == "q") {
            console_.out << GOODBYE;
            return std::nullopt;
        }
        if (word == "help" || word == "?") {
            console_.out << info_.rules
                         << commandsHelp(controller == nullptr || controller->hasHints());
        } else if (!line.empty()) {
            return line;
        }
    }
}

void Dialogue::print(const Report& report, const Match& match) const {
    // A person at a terminal should see the file's name as it was typed, accents and all.
    console_.out << report.message
                 << (console_.outIsTerminal ? report.saving : asciiOnly(report.saving));
    console_.tell(report.note);
    if (report.showsBoard) {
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
