// Boards, games and files that many tests need.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <memory>
#include <ostream>
#include <string>
#include <vector>

#include "core/Game.h"
#include "course/system/FilesAndFolders.h"
#include "flashlight/FlashlightGame.h"
#include "lava/LavaGame.h"

namespace gridgames {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;
using ::testing::StartsWith;

// The board of Homework 3's sample run.
constexpr const char* SAMPLE_BOARD =
    "XERXX\nXERXX\nXXRXX\nXEEXX\nXXRRX\nRRXXX\nXXXXX\nRRXXX\nXRXXX\nXXXXX\n";

std::ostream& operator<<(std::ostream& out, Position position);

// The text of a board file.
std::string lavaBoardText(const std::vector<Position>& exits,
                          const std::vector<Position>& rocks = {});
std::string flashlightBoardText(const std::vector<Position>& items);

LavaBoard lavaBoard(const std::string& text, Mode mode = Mode::Classic);
Board flashlightBoard(const std::vector<Position>& items);

// Games that are set up and ready to play. Their author is not the one in Student.h.
std::unique_ptr<Game> newLavaGame();
std::unique_ptr<Game> lavaGame(const std::string& board, Mode mode = Mode::Classic);
std::unique_ptr<Game> flashlightGame(const std::vector<Position>& items, int turns);
std::unique_ptr<Game> flashlightPuzzle(const std::vector<Position>& items);

// Everything that a game shows, as one string that is easy to compare.
std::string everythingShown(const Game& game);

std::string repeat(const std::string& text, int times);
std::string replaceAll(std::string text, const std::string& from, const std::string& to);
std::string asUtf16(const std::string& ascii, bool lowByteFirst);
int countIn(const std::string& text, const std::string& piece);

// The message of the InputError that `action` throws.
template <typename Action>
std::string inputErrorOf(Action action) {
    try {
        action();
    } catch (const InputError& error) {
        return error.what();
    }
    return "(nothing was refused)";
}

// Gives its answers in order, then quits. It remembers the prompts.
class ScriptedAsker : public Asker {
public:
    explicit ScriptedAsker(std::vector<int> answers = {}) : answers_(std::move(answers)) {}
    std::optional<int> ask(const Question& question) override;
    const std::vector<std::string>& prompts() const { return prompts_; }

private:
    std::vector<int> answers_;
    std::vector<std::string> prompts_;
};

// A file name in a new, empty folder, which goes with the object. So no test can meet what
// another has left.
class TempFile {
public:
    TempFile() = default;
    explicit TempFile(const std::string& contents);
    const std::string& name() const { return name_; }

private:
    course::TempFolder folder_;
    std::string name_ = folder_.file("Grid Games.txt");
};

// A state folder that does not exist yet, and goes with the object.
class TempState {
public:
    const std::string& folder() const { return name_.name(); }
    std::string file(const std::string& name) const { return folder() + "/gridgames/" + name; }
    std::vector<std::string> keptFiles() const;  // The unfinished games, the oldest first.

private:
    TempFile name_;
};

std::string contentsOf(const std::string& fileName);

// A whole run of a program, on string streams.
struct RunResult {
    int status = 0;
    std::string out;
    std::string err;
    std::string unread;
};

using Arguments = std::vector<std::string>;
RunResult runGame(Game& game, const Arguments& arguments, const std::string& input);
RunResult runLava(const Arguments& arguments, const std::string& input = "");
RunResult runFlashlight(const Arguments& arguments, const std::string& input = "");

}  // namespace gridgames
