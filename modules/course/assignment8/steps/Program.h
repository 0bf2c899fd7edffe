// Running another program: the compiler, addr2line, or these checks again.
#pragma once

#include <fcntl.h>
#ifdef _WIN32
#include <io.h>
#include <process.h>
#else
#include <spawn.h>
#include <unistd.h>
extern char** environ;  // NOLINT(readability-redundant-declaration): macOS does not declare it.
#endif

#include <string>
#include <vector>

namespace checks {

// It starts at once, with nothing to read. On Windows, only the first word may hold a space.
class Program {
public:
    explicit Program(std::vector<std::string> words) {
        std::vector<char*> pointers(words.size() + 1, nullptr);
        for (size_t index = 0; index < words.size(); ++index) {
            pointers[index] = const_cast<char*>(words[index].c_str());
        }
        // It inherits our three streams, so those are changed for a moment.
        int ends[2] = {-1, -1};
        const int ours[] = {dup(0), dup(1), dup(2)};
        const int nothing = open(nullDevice(), O_RDONLY);
        if (makePipe(ends) == 0) {
            dup2(nothing, 0);
            dup2(ends[1], 1);
            dup2(ends[1], 2);
            start(pointers.data());
        }
        for (int stream = 0; stream < 3; ++stream) {
            dup2(ours[stream], stream);
            close(ours[stream]);
        }
        close(nothing);
        close(ends[1]);
        output_ = ends[0];
    }

    // Waits for its end, and gives the last of what it printed. That is nothing if it never
    // started.
    std::string finish() const {
        const size_t MOST_KEPT = 200000;
        std::string text;
        char bytes[4096];
        for (long count = 0; (count = read(output_, bytes, sizeof bytes)) > 0;) {
            text.erase(0, text.size() > 2 * MOST_KEPT ? MOST_KEPT : 0);
            text.append(bytes, static_cast<size_t>(count));
        }
        close(output_);
        return text;
    }

#ifdef _WIN32
    static const char* nullDevice() {
        return "NUL";
    }

private:
    static int makePipe(int* ends) {
        return _pipe(ends, 4096, _O_TEXT | _O_NOINHERIT);
    }

    static void start(char** words) {
        const std::string name = words[0];
        words[0][name.find(' ') == std::string::npos ? name.size() : name.find(' ')] = '\0';
        _spawnvp(_P_NOWAIT, name.c_str(), words);
    }
#else
    static const char* nullDevice() {
        return "/dev/null";
    }

private:
    static int makePipe(int* ends) {
        return pipe(ends);
    }

    static void start(char** words) {
        pid_t child = 0;
        posix_spawnp(&child, words[0], nullptr, nullptr, words, environ);
    }
#endif

    int output_;
};

}  // namespace checks
