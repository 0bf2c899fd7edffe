#include "lava/Banner.h"

#include <algorithm>
#include <ostream>
#include <vector>

#include "core/internal/Text.h"
#include "core/internal/Unicode.h"
#include "lava/internal/NarrowBanner.h"

namespace gridgames {
namespace {

constexpr const char* DEPARTMENT = "Computer Science and Engineering";
constexpr const char* COURSE = "CSCE 1030 - Computer Science I";
constexpr int ROOM_IN_80_COLUMNS = 76;  // Each side has a bar and a space.

std::string repeated(char character, int count) {
    std::string text(static_cast<std::size_t>(count), character);
    return text;
}

std::string boxAround(const std::vector<std::string>& lines) {
    int width = 46;  // The assignment's.
    for (const std::string& line : lines) {
        width = std::max(width, screenWidth(' ' + line + ' '));
    }
    const std::string edge = '+' + repeated('-', width) + "+\n";
    std::string box = edge;
    for (const std::string& line : lines) {
        const int spare = width - screenWidth(line);
        const int left = spare / 2;
        box += '|' + repeated(' ', left) + printable(line) + repeated(' ', spare - left) + "|\n";
    }
    return box + edge;
}

std::string detailsOf(const Author& author) {
    return trim(author.name + ' ' + author.euid + ' ' + author.email);
}

std::string shortened(const std::string& text) {
    if (screenWidth(text) <= ROOM_IN_80_COLUMNS) {
        return text;
    }
    std::string start;
    for (const std::string& column : screenColumns(text)) {
        if (screenWidth(start + column + "...") > ROOM_IN_80_COLUMNS) {
            break;
        }
        start += column;
    }
    return start + "...";
}

}  // namespace

void printBanner(const Author& author, std::ostream& out) {
    out << boxAround({DEPARTMENT, COURSE, detailsOf(author)});
}

std::string narrowBannerFor(const Author& author) {
    if (screenWidth(detailsOf(author)) <= ROOM_IN_80_COLUMNS) {
        return "";
    }
    return boxAround({std::string(DEPARTMENT) + ", " + COURSE, shortened(author.name),
                      shortened(author.euid + ' ' + author.email)});
}

}  // namespace gridgames
