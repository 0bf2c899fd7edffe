#include "course/judge/play/Transcript.h"

#include <algorithm>
#include <map>
#include <set>

#include "core/internal/Unicode.h"

namespace course {
namespace {

using namespace gridgames;

const char* whatItDidNext(const Transcript& transcript, std::size_t entry) {
    if (entry < transcript.replies.size() || transcript.wantsMore) {
        return "waited for input";
    }
    if (transcript.exit.stop == Stop::Ended) {
        return "ended";
    }
    if (transcript.exit.stop == Stop::Crashed) {
        return "crashed";
    }
    return transcript.exit.stop == Stop::TimedOut ? "got stuck" : "printed on without end";
}

// As a terminal would show it, with a tab stop every eight columns.
std::string lineAsShown(const std::string& line, std::size_t mostColumns) {
    Strings columns;
    for (const std::string& part : partsOf(line, '\t')) {
        append(columns, screenColumns(part));
        columns.resize((columns.size() / 8 + 1) * 8, " ");
    }
    while (!columns.empty() && columns.back() == " ") {
        columns.pop_back();
    }
    if (columns.size() > mostColumns) {
        columns.resize(mostColumns - 3);
        columns.emplace_back("...");
    }
    std::string shown;
    for (const std::string& column : columns) {
        shown += column;
    }
    return shown;
}

// A line that repeats an earlier one but for its digits says least, such as a row of a grid on
// which nothing has happened, and the less the further it is from one that does not. Of the others,
// the prompt, the first reply and the end say most.
std::vector<std::size_t> leastTellingFirst(const Strings& lines) {
    std::set<std::string> shapes = {""};
    std::set<std::size_t> telling;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        std::string shape = lines[index];
        shape.erase(std::remove_if(shape.begin(), shape.end(), isDigit), shape.end());
        if (shapes.insert(shape).second || index == 0 || index + 1 == lines.size()) {
            telling.insert(index);
        }
    }
    std::multimap<std::size_t, std::size_t, std::greater<>> byDistance;
    for (std::size_t index = 1; index < lines.size(); ++index) {
        if (index == 1 && telling.count(index) > 0) {
            continue;
        }
        const auto next = telling.lower_bound(index);
        byDistance.emplace(std::min(*next - index, index - *std::prev(next)), index);
    }
    std::vector<std::size_t> order;
    order.reserve(byDistance.size());
    for (const auto& line : byDistance) {
        order.push_back(line.second);
    }
    return order;
}

// Each run of lines that are left out still takes one line, to say so.
std::vector<bool> linesToLeaveOut(const Strings& lines, std::size_t mostLines) {
    std::vector<bool> isLeftOut(lines.size() + 1, false);
    std::size_t height = lines.size();
    for (const std::size_t index : leastTellingFirst(lines)) {
        if (height <= mostLines) {
            break;
        }
        isLeftOut[index] = true;
        if (index > 0 && isLeftOut[index - 1]) {
            --height;
        }
        if (isLeftOut[index + 1]) {
            --height;
        }
    }
    return isLeftOut;
}

}  // namespace

Excerpt Transcript::excerpt(std::size_t first, std::size_t last) const {
    last = std::min(last, replies.size());
    first = std::min(first, last);
    std::string text;
    if (first > 0) {
        const std::string before = withoutEscapeCodes(screens.at(first - 1));
        text = before.substr(before.rfind('\n') + 1);
    }
    for (std::size_t index = first; index <= last; ++index) {
        text += withoutEscapeCodes(screens.at(index));
    }
    const std::string start = text.empty() ? "printed nothing" : "printed this";
    return {"Your program " + start + ", and then " + whatItDidNext(*this, last) +
                (text.empty() ? '.' : ':'),
            text};
}

std::string echoOf(const std::string& line) {
    return "[typed: " + (line.empty() ? "Enter" : line) + "]\n";
}

std::string quoted(const Excerpt& excerpt, std::size_t mostLines, std::size_t mostColumns) {
    const Strings lines = linesOf(excerpt.text);
    const std::vector<bool> isLeftOut = linesToLeaveOut(lines, mostLines);
    std::string text = excerpt.heading.empty() ? "" : excerpt.heading + '\n';
    for (std::size_t index = 0; index < lines.size();) {
        std::size_t count = 0;
        while (isLeftOut[index + count]) {
            ++count;
        }
        if (count > 1) {
            text += "  (" + std::to_string(count) + " lines are left out here)\n";
            index += count;
        } else {
            const std::string line = lineAsShown(lines[index++], mostColumns);
            text += line.empty() ? "|\n" : "| " + line + '\n';
        }
    }
    return text;
}

}  // namespace course
