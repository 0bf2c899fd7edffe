#include "support/Helpers.h"

#include <sstream>

#include "console/Launcher.h"
#include "core/internal/system/Files.h"
#include "core/internal/system/System.h"

namespace gridgames {
namespace {

std::string emptyGrid(Size size) {
    return repeat(repeat(".", size.columns) + "\n", size.rows);
}

void mark(std::string& grid, int columns, const std::vector<Position>& squares, char symbol) {
    for (const Position square : squares) {
        const int index = square.row * (columns + 1) + square.column;
        grid.at(static_cast<std::size_t>(index)) = symbol;
    }
}

std::unique_ptr<Game> started(std::unique_ptr<Game> game, const Setup& setup) {
    Random random(0);
    ScriptedAsker nobody;
    EXPECT_TRUE(game->setUp(setup, random, nobody));
    return game;
}

}  // namespace

std::ostream& operator<<(std::ostream& out, Position position) {
    return out << '(' << position.row << ", " << position.column << ')';
}

std::string lavaBoardText(const std::vector<Position>& exits, const std::vector<Position>& rocks) {
    std::string text = emptyGrid({10, 5});
    mark(text, 5, rocks, 'R');
    mark(text, 5, exits, 'E');
    return text;
}

std::string flashlightBoardText(const std::vector<Position>& items) {
    std::string text = emptyGrid({15, 15});
    mark(text, 15, items, 'X');
    return text;
}

LavaBoard lavaBoard(const std::string& text, Mode mode) {
    return {mode, TextFile("board.txt", text)};
}

Board flashlightBoard(const std::vector<Position>& items) {
    return Board(TextFile("board.txt", flashlightBoardText(items)));
}

std::unique_ptr<Game> newLavaGame() {
    return std::make_unique<LavaGame>(Author{"Name", "id", "id@example.org"});
}

std::unique_ptr<Game> lavaGame(const std::string& board, Mode mode) {
    return started(newLavaGame(), {mode, {}, TextFile("board.txt", board)});
}

std::unique_ptr<Game> flashlightGame(const std::vector<Position>& items, int turns) {
    return started(std::make_unique<FlashlightGame>(),
                   {Mode::Classic, {{"turns", turns}}, TextFile("b", flashlightBoardText(items))});
}

std::unique_ptr<Game> flashlightPuzzle(const std::vector<Position>& items) {
    return started(std::make_unique<FlashlightGame>(),
                   {Mode::Puzzle, {}, TextFile("b", flashlightBoardText(items))});
}

std::string everythingShown(const Game& game) {
    const View view = game.view();
    std::ostringstream out;
    out << view.intro << view.notes << view.grid << view.status << view.ending << view.answer;
    for (const Position square : view.tried) {
        out << square;
    }
    if (game.state() == GameState::Playing) {
        out << game.hint().move << game.hint().reason;
    }
    return out.str();
}

std::string repeat(const std::string& text, int times) {
    std::string result;
    for (int time = 0; time < times; ++time) {
        result += text;
    }
    return result;
}

std::string replaceAll(std::string text, const std::string& from, const std::string& to) {
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

std::string asUtf16(const std::string& ascii, bool lowByteFirst) {
    std::string bytes = lowByteFirst ? "\xFF\xFE" : "\xFE\xFF";
    for (const char character : ascii) {
        bytes += lowByteFirst ? std::string{character, '\0'} : std::string{'\0', character};
    }
    return bytes;
}

int countIn(const std::string& text, const std::string& piece) {
    int count = 0;
    for (auto at = text.find(piece); at != std::string::npos; at = text.find(piece, at + 1)) {
        ++count;
    }
    return count;
}

std::optional<int> ScriptedAsker::ask(const Question& question) {
    prompts_.emplace_back(question.prompt);
    if (prompts_.size() > answers_.size()) {
        return std::nullopt;
    }
    return answers_[prompts_.size() - 1];
}

TempFile::TempFile(const std::string& contents) {
    replaceFile(name_, contents);
}

std::vector<std::string> TempState::keptFiles() const {
    std::vector<std::string> files;
    for (const std::string& name : filesIn(file(""))) {
        if (countIn(name, "-unfinished-") == 1) {
            files.push_back(file(name));
        }
    }
    return files;
}

std::string contentsOf(const std::string& fileName) {
    return fileKind(fileName) == FileKind::Missing ? "(no such file)" : readBytes(fileName);
}

RunResult runGame(Game& game, const Arguments& arguments, const std::string& input) {
    std::istringstream in(input);
    std::ostringstream out;
    std::ostringstream err;
    const int status = launch(game, arguments, {in, out, err});
    std::ostringstream unread;
    unread << in.rdbuf();
    return {status, out.str(), err.str(), unread.str()};
}

RunResult runLava(const Arguments& arguments, const std::string& input) {
    return runGame(*newLavaGame(), arguments, input);
}

RunResult runFlashlight(const Arguments& arguments, const std::string& input) {
    FlashlightGame game;
    return runGame(game, arguments, input);
}

}  // namespace gridgames
