#include "FakeConsole.h"

#include <iostream>
#include <sstream>

#include "Expect.h"

using namespace std;

namespace course {
namespace steps {

static stringbuf keyboard;
static string screenText;

// A stream hands each character to overflow() when it has no buffer to keep it in.
class Screen : public streambuf {
    int overflow(int character) override {
        const size_t FAR_TOO_MUCH = 100000;
        if (screenText.size() > FAR_TOO_MUCH) {
            fail("typing " + quotedLines(keyboard.str()), "an end to the printing",
                 "a loop that never ends, which begins:\n" + screenText);
        }
        screenText += static_cast<char>(character);
        return character;
    }
};

void resetConsole(const string& typed) {
    static Screen screen;
    keyboard.str(typed);
    screenText.clear();
    cin.rdbuf(&keyboard);
    cin.tie(nullptr);
    cout.rdbuf(&screen);
}

string printed() {
    return screenText;
}

string quotedLines(const string& typed) {
    string text;
    istringstream in(typed);
    for (string line; getline(in, line);) {
        text += (text.empty() ? "\"" : ", \"") + line + '"';
    }
    return text.empty() ? "nothing" : text;
}

int countIn(const string& text, const string& piece) {
    int count = 0;
    for (size_t at = text.find(piece); at != string::npos; at = text.find(piece, at + 1)) {
        ++count;
    }
    return count;
}

}  // namespace steps
}  // namespace course
