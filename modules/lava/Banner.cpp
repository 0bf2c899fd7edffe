#include "lava/Banner.h"

#include <algorithm>
#include <ostream>

#include "core/internal/Unicode.h"

namespace gridgames {
namespace {

std::string repeated(char character, int count) {
    std::string text(static_cast<std::size_t>(count), character);
    return text;
}

void printCentred(const std::string& text, int width, std::ostream& out) {
    const int spare = width - screenWidth(text);
    const int left = spare / 2;
    out << '|' << repeated(' ', left) << printable(text) << repeated(' ', spare - left) << "|\n";
}

}  // namespace

void printBanner(const Author& author, std::ostream& out) {
    constexpr int USUAL_WIDTH = 46;
    const std::string details = author.name + ' ' + author.euid + ' ' + author.email;
    const int width = std::max(USUAL_WIDTH, screenWidth(' ' + details + ' '));

    out << '+' << repeated('-', width) << "+\n";
    printCentred("Computer Science and Engineering", width, out);
    printCentred("CSCE 1030 - Computer Science I", width, out);
    printCentred(details, width, out);
    out << '+' << repeated('-', width) << "+\n";
}

}  // namespace gridgames
