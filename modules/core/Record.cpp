#include "core/Record.h"

#include <climits>
#include <sstream>

#include "core/internal/RecordOutline.h"
#include "core/internal/Text.h"

namespace gridgames {
namespace {

constexpr const char* FIRST_LINE = "Grid Games record";
constexpr const char* LAST_LINE = "end";
constexpr int FORMAT_VERSION = 1;

// The part of a line before its colon, or nothing if it has none, as with rows and moves.
std::string keyOf(const Line& line) {
    const std::size_t colon = line.text.find(':');
    return colon == std::string::npos ? "" : lowerCase(trim(line.text.substr(0, colon)));
}

std::string valueOf(const Line& line) {
    return lowerCase(trim(line.text.substr(line.text.find(':') + 1)));
}

std::vector<Line> linesWithText(const TextFile& file) {
    std::vector<Line> lines;
    for (const Line& line : file.lines()) {
        if (!trim(line.text).empty()) {
            lines.push_back(line);
        }
    }
    return lines;
}

// Walks through a record from the top. As an Asker it refuses: a record must hold every answer.
class RecordReader : public Asker {
public:
    RecordReader(const TextFile& file, Game& game)
        : file_(file), game_(game), info_(game.info()), lines_(linesWithText(file)) {}

    Match read() {
        readHeading();
        Setup setup;
        setup.mode = readMode();
        const std::vector<Line> settingLines = takeUntil("board");
        for (const Line& line : settingLines) {
            setup.settings.push_back(readSetting(line));
        }
        const int boardLine = take("board").number;
        takeUntil("moves");
        setup.board = file_.between(boardLine, take("moves").number);
        const std::vector<Line> moveLines = takeUntil("undos");
        Assistance assistance;
        assistance.undos = readNumber(take("undos"), 0, INT_MAX);
        assistance.hints = readNumber(take("hints"), 0, INT_MAX);
        if (next_ + 1 != lines_.size()) {
            throw file_.error(lines_[next_], "nothing but the last line, 'end', may come here");
        }

        Random unused(0);  // The board is in the record.
        game_.setUp(setup, unused, *this);
        checkSettings(setup, settingLines);
        Match match(game_, assistance);
        for (const Line& line : moveLines) {
            playMove(line, match);
        }
        return match;
    }

    std::optional<int> ask(const Question& question) override { throw missing(question.name); }

private:
    InputError missing(const std::string& key) const {
        return file_.error("the line '" + key + ":' is missing");
    }

    const Line& take(const std::string& key) {
        if (next_ == lines_.size()) {
            throw missing(key);
        }
        if (keyOf(lines_[next_]) != key) {
            throw file_.error(lines_[next_], "expected '" + key + ":'");
        }
        return lines_[next_++];
    }

    std::vector<Line> takeUntil(const std::string& key) {
        std::vector<Line> taken;
        while (next_ < lines_.size() && keyOf(lines_[next_]) != key) {
            taken.push_back(lines_[next_++]);
        }
        if (next_ == lines_.size()) {
            throw missing(key);
        }
        return taken;
    }

    int readNumber(const Line& line, int minimum, int maximum) const {
        const std::optional<long long> number = parseInRange(valueOf(line), minimum, maximum);
        if (!number || keyOf(line).empty()) {
            throw file_.error(line,
                              "expected a name, a colon and " + describeRange(minimum, maximum));
        }
        return static_cast<int>(*number);
    }

    void readHeading() {
        if (lines_.empty()) {
            throw file_.error("the file is empty");
        }
        if (!isRecord(file_)) {
            throw file_.error("this is not a saved game: its first line is not '" +
                              std::string(FIRST_LINE) + "'");
        }
        // A later format may end differently, so its version is the better thing to report.
        const bool hasVersion = lines_.size() > 2 && keyOf(lines_[2]) == "format";
        if (hasVersion && parseInteger(valueOf(lines_[2])) > FORMAT_VERSION) {
            throw file_.error(lines_[2], "format version " + valueOf(lines_[2]) +
                                             " needs a newer release of this game");
        }
        if (lowerCase(trim(lines_.back().text)) != LAST_LINE) {
            throw file_.error("the record is cut off or added to: its last line is not 'end'");
        }
        next_ = 1;
        const Line& name = take("game");
        if (valueOf(name) != lowerCase(info_.name)) {
            throw file_.error(name, "this is a record of " + valueOf(name) + ", not " + info_.name);
        }
        readNumber(take("format"), 1, FORMAT_VERSION);
    }

    Mode readMode() {
        const Line& line = take("mode");
        if (valueOf(line) != "classic" && valueOf(line) != "puzzle") {
            throw file_.error(line, "the mode must be classic or puzzle");
        }
        if (valueOf(line) == "puzzle" && !info_.hasPuzzle) {
            throw file_.error(line, "this game has no puzzles");
        }
        return valueOf(line) == "puzzle" ? Mode::Puzzle : Mode::Classic;
    }

    Setting readSetting(const Line& line) const {
        for (const Question& question : info_.questions) {
            if (keyOf(line) == question.name) {
                return {question.name, readNumber(line, question.minimum, question.maximum)};
            }
        }
        return {keyOf(line), readNumber(line, 0, INT_MAX)};
    }

    // The game reports the settings that it really uses. Any difference is a fault in the record.
    void checkSettings(const Setup& recorded, const std::vector<Line>& settingLines) const {
        const Setup used = game_.setup();
        for (const Setting& setting : used.settings) {
            if (!recorded.find(setting.name)) {
                throw missing(setting.name);
            }
        }
        for (const Line& line : settingLines) {
            if (used.find(keyOf(line)) != readSetting(line).value) {
                throw file_.error(line, "'" + trim(line.text) + "' does not fit this game");
            }
        }
    }

    void playMove(const Line& line, Match& match) const {
        const TypedMoves typed = game_.read(line.text, "");
        if (typed.moves.size() != 1) {
            throw file_.error(line, "illegal move: the line must hold exactly one move");
        }
        if (match.isOver()) {
            throw file_.error(line, "illegal move: the game is already over");
        }
        const Reply reply = match.play(typed.moves[0]);
        if (!reply.costSomething) {
            throw file_.error(line, "illegal move: it would change nothing");
        }
    }

    const TextFile& file_;
    Game& game_;
    GameInfo info_;
    std::vector<Line> lines_;
    std::size_t next_ = 0;
};

}  // namespace

std::string writeRecord(const Match& match) {
    const Setup setup = match.game().setup();
    if (!setup.board) {
        throw std::logic_error("a record needs the board, and Game::setup() gave none");
    }
    std::ostringstream out;
    out << FIRST_LINE << '\n';
    out << "game: " << match.game().info().name << '\n';
    out << "format: " << FORMAT_VERSION << '\n';
    out << "mode: " << (setup.mode == Mode::Puzzle ? "puzzle" : "classic") << '\n';
    for (const Setting& setting : setup.settings) {
        out << setting.name << ": " << setting.value << '\n';
    }
    out << "board:\n";
    for (const Line& row : setup.board->lines()) {
        out << row.text << '\n';
    }
    out << "moves:\n";
    for (const Move& move : match.moves()) {
        out << move << '\n';
    }
    out << "undos: " << match.assistance().undos << '\n';
    out << "hints: " << match.assistance().hints << '\n';
    out << LAST_LINE << '\n';
    return out.str();
}

bool isRecord(const TextFile& file) {
    for (const Line& line : file.lines()) {
        if (!trim(line.text).empty()) {
            return lowerCase(trim(line.text)) == lowerCase(FIRST_LINE);
        }
    }
    return false;
}

RecordOutline outlineOf(const std::string& bytes) {
    RecordOutline outline;
    try {
        const TextFile file("", bytes);
        bool isNewer = false;
        std::string section;
        for (const Line& line : isRecord(file) ? linesWithText(file) : std::vector<Line>()) {
            const std::string key = keyOf(line);
            outline.game = key == "game" ? valueOf(line) : outline.game;
            outline.isPuzzle = key == "mode" ? valueOf(line) == "puzzle" : outline.isPuzzle;
            isNewer = isNewer || (key == "format" && parseInteger(valueOf(line)) > FORMAT_VERSION);
            outline.isReadable = !isNewer && lowerCase(trim(line.text)) == LAST_LINE;
            if (key == "board" || key == "moves" || key == "undos") {
                section = key;
            } else if (section == "board") {
                outline.board.push_back(line);
            } else if (section == "moves") {
                ++outline.moves;
            }
        }
        outline.mayHaveMoves = outline.moves > 0 || isNewer;
    } catch (const InputError&) {
        return {};  // It is too damaged to tell.
    }
    return outline;
}

Match readRecord(const TextFile& file, Game& game) {
    return RecordReader(file, game).read();
}

}  // namespace gridgames
