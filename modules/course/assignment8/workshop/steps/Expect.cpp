#include "Expect.h"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <sstream>

#include "StepProtocol.h"
#include "course/runtime/Traps.h"

using namespace std;

namespace course {
namespace steps {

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

// Only the rows round the first difference, so that the report fits a window.
static string sideBySide(vector<string> expected, vector<string> seen) {
    const size_t WIDTH = 36;
    const size_t MOST_ROWS = 6;
    const size_t rows = max(expected.size(), seen.size());
    const string heading = seen.empty() ? "Seen: nothing\n" : "Seen:\n";
    expected.resize(rows);
    seen.resize(rows);
    const size_t differs = static_cast<size_t>(
        mismatch(expected.begin(), expected.end(), seen.begin()).first - expected.begin());
    const size_t first = min(max<size_t>(differs, 1) - 1, max(rows, MOST_ROWS) - MOST_ROWS);
    string text = "Expected, from line " + to_string(first + 1) + ':';
    text += string(WIDTH - text.size(), ' ') + heading;
    for (size_t row = first; row < min(rows, first + MOST_ROWS); ++row) {
        const char* const mark = expected[row] == seen[row] ? "\n" : " <--\n";
        expected[row].resize(WIDTH, ' ');
        seen[row].resize(WIDTH, ' ');
        text += expected[row] + seen[row] + mark;
    }
    return text;
}

// Any further lines go under the first.
static string labelled(const string& label, const vector<string>& lines) {
    const size_t MOST_LINES = 3;
    string text = lines.empty() ? label + "nothing\n" : "";
    for (size_t row = 0; row < min(lines.size(), MOST_LINES); ++row) {
        text += (row == 0 ? label : string(label.size(), ' ')) + lines[row].substr(0, 130) + '\n';
    }
    return text;
}

void finish(const string& text, int status) {
    const bool isWritten = fwrite(text.data(), 1, text.size(), stdout) == text.size();
    _Exit(isWritten && fflush(stdout) == 0 ? status : 1);
}

void fail(const string& tried, const string& expected, const string& seen, string hint) {
    const vector<string> expectedLines = linesOf(expected);
    const vector<string> seenLines = linesOf(seen);
    const string comparison = expectedLines.size() > 1 ? sideBySide(expectedLines, seenLines)
                                                       : labelled("Expected: ", expectedLines) +
                                                             labelled("Seen:     ", seenLines);
    // An int of four RUBBISH bytes is -16843010, and a little counting leaves its start as it is.
    if (seen.find("-1684") != string::npos) {
        hint =
            "A number like that comes from an int that was never given a value. Does the "
            "constructor set every member, and does each count start at 0?";
    }
    const string evidence = "Tried:    " + tried + '\n' + comparison;
    if (getenv(DEBUGGER_VARIABLE) != nullptr) {
        finish(evidence, 1);
    }
    finish(STEP_FAILED + evidence + (hint.empty() ? "" : OWN_HINT + hint), 1);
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

bool isSameText(const string& expected, const string& seen) {
    return linesOf(expected) == linesOf(seen);
}

void expect(const string& tried, const string& expected, const string& seen) {
    if (!isSameText(expected, seen)) {
        fail(tried, expected, seen);
    }
}

}  // namespace steps
}  // namespace course
