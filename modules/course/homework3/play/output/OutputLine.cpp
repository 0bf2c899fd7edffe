#include "course/homework3/play/output/OutputLine.h"

#include <algorithm>
#include <cctype>

#include "core/internal/Text.h"
#include "core/internal/Unicode.h"
#include "course/homework3/play/output/Grid.h"

namespace course::homework3 {
namespace {

using gridgames::isDigit;

constexpr const char* LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

// The assignment's own count too, so that a grid in last term's letters is still seen as a grid.
bool isATilesLetter(char letter) {
    const bool isAsAssigned = letter == EMPTY || letter == ROCK || letter == EXIT || letter == LAVA;
    return isAsAssigned || (std::isupper(letter) != 0 && kindOf(letter) != OTHER_MARK);
}

// The longest run of words that could be tiles: single letters, or words like XXRXE. Whatever is
// not a letter is decoration, and other words may come before and after, such as a legend.
std::vector<std::size_t> longestRunOfTiles(const std::string& columns) {
    std::vector<std::size_t> longest;
    std::vector<std::size_t> run;
    for (std::size_t start = columns.find_first_of(LETTERS); start != std::string::npos;) {
        const std::size_t end = std::min(columns.find_first_not_of(LETTERS, start), columns.size());
        const std::string word = columns.substr(start, end - start);
        const auto isNoTile = [](char letter) { return letter != 'O' && !isATilesLetter(letter); };
        if (word.size() > 1 && std::any_of(word.begin(), word.end(), isNoTile)) {
            if (run.size() == width() + 1) {
                run.pop_back();  // The R of a legend's "R = rock".
            }
            if (run.size() > longest.size()) {
                longest = run;
            }
            run.clear();
        } else {
            if (run.size() == 1 && columns.find_first_of("0123456789", run[0]) < start) {
                run.clear();  // The R of a label such as R3.
            }
            for (std::size_t place = start; place < end; ++place) {
                run.push_back(place);
            }
        }
        start = columns.find_first_of(LETTERS, end);
    }
    return run.size() > longest.size() ? run : longest;
}

std::optional<long long> numberBefore(std::size_t place, const std::string& columns) {
    while (place > 0 && !isDigit(columns[place - 1])) {
        --place;
    }
    const std::size_t end = place;
    while (place > 0 && isDigit(columns[place - 1])) {
        --place;
    }
    return gridgames::parseInteger(columns.substr(place, end - place));
}

}  // namespace

OutputLine readLine(const std::string& text) {
    OutputLine line;
    line.text = text;
    for (const char32_t character : gridgames::decodeUtf8(text)) {
        line.columns += character < 128 ? static_cast<char>(character) : '#';
    }
    const std::vector<std::size_t> run = longestRunOfTiles(line.columns);
    const auto known = std::count_if(run.begin(), run.end(), [&line](std::size_t place) {
        return isATilesLetter(static_cast<char>(std::toupper(line.columns[place])));
    });
    if (known >= 2) {
        line.tiles = run;
        line.number = numberBefore(run.front(), line.columns);
    }
    return line;
}

}  // namespace course::homework3
