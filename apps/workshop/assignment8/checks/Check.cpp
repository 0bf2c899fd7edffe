#include "Check.h"

#include <algorithm>
#include <sstream>

using namespace std;

namespace checks {

static vector<string> linesOf(const string& text) {
    vector<string> lines;
    istringstream in(text);
    for (string line; getline(in, line);) {
        line.erase(line.find_last_not_of(' ') + 1);
        if (!line.empty()) {
            lines.push_back(line);
        }
    }
    return lines;
}

static string sideBySide(const vector<string>& expected, const vector<string>& seen) {
    const size_t WIDTH = 36;
    const size_t MOST_LINES = 20;
    string text = "Expected:" + string(WIDTH - 9, ' ') + "Seen:";
    text += seen.empty() ? " nothing\n" : "\n";
    for (size_t row = 0; row < min(max(expected.size(), seen.size()), MOST_LINES); ++row) {
        string left = row < expected.size() ? expected[row] : "";
        string right = row < seen.size() ? seen[row] : "";
        const char* const mark = left == right ? "\n" : " <--\n";
        left.resize(WIDTH, ' ');
        right.resize(WIDTH, ' ');
        text += left + right + mark;
    }
    // Named again, because in a small window the top has scrolled away.
    return text + "(expected)" + string(WIDTH - 10, ' ') + "(seen)\n";
}

// Any further lines go under the first.
static string labelled(const string& label, const vector<string>& lines) {
    const size_t MOST_LINES = 6;
    string text = lines.empty() ? label + "nothing\n" : "";
    for (size_t row = 0; row < min(lines.size(), MOST_LINES); ++row) {
        text += (row == 0 ? label : string(label.size(), ' ')) + lines[row].substr(0, 200) + '\n';
    }
    return text;
}

void fail(const string& tried, const string& expected, const string& seen) {
    const vector<string> expectedLines = linesOf(expected);
    const vector<string> seenLines = linesOf(seen);
    const string comparison = expectedLines.size() > 1 ? sideBySide(expectedLines, seenLines)
                                                       : labelled("Expected: ", expectedLines) +
                                                             labelled("Seen:     ", seenLines);
    throw Failure{wrapped("Tried:    " + tried) + comparison};
}

void expect(const string& tried, bool expected, bool seen) {
    expect(tried, string(expected ? "true" : "false"), string(seen ? "true" : "false"));
}

void expect(const string& tried, char expected, char seen) {
    expect(tried, string{'\'', expected, '\''}, string{'\'', seen, '\''});
}

void expect(const string& tried, int expected, int seen) {
    expect(tried, to_string(expected), to_string(seen));
}

void expect(const string& tried, const string& expected, const string& seen) {
    if (linesOf(expected) != linesOf(seen)) {
        fail(tried, expected, seen);
    }
}

string wrapped(string text) {
    const size_t WIDTH = 79;
    const size_t INDENT = 10;
    string lines;
    while (text.size() > WIDTH && text.rfind(' ', WIDTH) > INDENT) {
        const size_t space = text.rfind(' ', WIDTH);
        lines += text.substr(0, space) + '\n';
        text = string(INDENT, ' ') + text.substr(space + 1);
    }
    return lines + text + '\n';
}

}  // namespace checks
