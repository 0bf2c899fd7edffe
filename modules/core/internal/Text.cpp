#include "core/internal/Text.h"

#include <algorithm>
#include <sstream>

#include "core/internal/Unicode.h"

namespace gridgames {

bool isDigit(char character) {
    return character >= '0' && character <= '9';
}

std::string trim(const std::string& text) {
    const std::size_t first = text.find_first_not_of(" \t");
    if (first == std::string::npos) {
        return "";
    }
    return text.substr(first, text.find_last_not_of(" \t") - first + 1);
}

std::string lowerCase(std::string text) {
    for (char& character : text) {
        if (character >= 'A' && character <= 'Z') {
            character = static_cast<char>(character - 'A' + 'a');
        }
    }
    return text;
}

std::vector<std::string> split(const std::string& text, const std::string& separators) {
    std::vector<std::string> pieces;
    std::size_t start = text.find_first_not_of(separators);
    while (start != std::string::npos) {
        const std::size_t end = text.find_first_of(separators, start);
        pieces.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(separators, end);
    }
    return pieces;
}

std::string wrap(const std::string& text, int columns) {
    const auto width = static_cast<std::size_t>(columns);
    std::string wrapped;
    for (std::string line : split(text, "\n")) {
        while (line.size() > width) {
            std::size_t cut = line.rfind(' ', width);
            cut = cut == std::string::npos || cut == 0 ? width : cut;
            while (cut > 1 && continuesCharacter(line[cut])) {
                --cut;
            }
            wrapped += line.substr(0, cut) + '\n';
            line = trim(line.substr(cut));
        }
        wrapped += line + '\n';
    }
    return wrapped;
}

std::optional<long long> parseInteger(const std::string& text) {
    constexpr long long LARGEST = 1'000'000'000'000;
    const bool hasSign = !text.empty() && (text[0] == '+' || text[0] == '-');
    const std::string digits = text.substr(hasSign ? 1 : 0);
    if (digits.empty()) {
        return std::nullopt;
    }
    long long value = 0;
    for (const char digit : digits) {
        if (!isDigit(digit)) {
            return std::nullopt;
        }
        value = std::min(value * 10 + (digit - '0'), LARGEST);
    }
    return text[0] == '-' ? -value : value;
}

std::optional<long long> parseInRange(const std::string& text, long long minimum,
                                      long long maximum) {
    const std::optional<long long> value = parseInteger(text);
    if (!value || *value < minimum || *value > maximum) {
        return std::nullopt;
    }
    return value;
}

std::string describeRange(long long minimum, long long maximum) {
    std::ostringstream out;
    out << "a whole number from " << minimum << " to " << maximum;
    return out.str();
}

std::string countOf(int count, const std::string& noun) {
    std::ostringstream out;
    out << count << ' ' << noun << (count == 1 ? "" : "s");
    return out.str();
}

std::string compareWithPar(int moves, int par) {
    if (moves == par) {
        return "exactly par";
    }
    return moves < par ? std::to_string(par - moves) + " under par"
                       : std::to_string(moves - par) + " over par";
}

std::string percent(double share) {
    std::ostringstream out;
    // More digits where four would round "nearly certain" up to "certain".
    int digits = 4;
    for (double doubt = 1 - share; doubt > 0 && doubt < 0.00005; doubt *= 10) {
        ++digits;
    }
    out.precision(digits);
    out << share * 100 << '%';
    return out.str();
}

}  // namespace gridgames
