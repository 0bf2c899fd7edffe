/// @file
/// What is decided before a game starts, and how to ask for the rest.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/Mode.h"
#include "core/TextFile.h"

namespace gridgames {

/// A named number, such as `turns` and 20.
/// @ingroup core
struct Setting {
    std::string name;  ///< Lower case, as in a record.
    int value = 0;     ///< The number.
};

/// Everything that the options, a board file or a record say about how a game starts.
/// @ingroup core
struct Setup {
    Mode mode = Mode::Classic;      ///< The rules.
    std::vector<Setting> settings;  ///< The numbers that need not be asked for.
    std::optional<TextFile> board;  ///< Nothing for a random board.

    /// The value of the setting called @p name, if there is one.
    std::optional<int> find(const std::string& name) const;
};

/// A number that a game asks for at the start. The option `--name N` answers it in advance.
/// @ingroup core
struct Question {
    const char* name;    ///< The name of the Setting and of the option.
    const char* prompt;  ///< What the player is asked.
    const char* help;    ///< Its line in `--help`.
    int minimum;         ///< The smallest answer.
    int maximum;         ///< The largest answer.
    bool shapesBoard;    ///< A seed's board depends on it, and a board file answers it.
    bool askedInPuzzle;  ///< Whether Mode::Puzzle has this question too.
};

/// Someone who can answer a Question. It lets a game ask without touching the console.
/// @ingroup core
class Asker {
public:
    virtual ~Asker() = default;

    /// An answer in the question's range, or nothing if the player quits.
    virtual std::optional<int> ask(const Question& question) = 0;
};

}  // namespace gridgames
