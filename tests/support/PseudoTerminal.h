// Runs a real program on a real pseudo-terminal. POSIX only.
#pragma once

#include <sys/types.h>
#include <termios.h>

#include <string>
#include <vector>

#include "core/Position.h"

namespace gridgames {

struct Launch {
    std::vector<std::string> command;
    std::vector<std::string> environment = {"TERM=xterm"};
    Size size = {24, 80};
};

class PseudoTerminal {
public:
    explicit PseudoTerminal(const Launch& launch);
    PseudoTerminal(const PseudoTerminal&) = delete;
    PseudoTerminal& operator=(const PseudoTerminal&) = delete;
    ~PseudoTerminal();

    void type(const std::string& bytes) const;
    void resize(Size size) const;
    void signal(int signalNumber) const;
    void hangUp();

    // Each gives false if the program goes quiet without the text.
    bool waitForScreen(const std::string& text);
    bool waitForOutput(const std::string& text);

    // Waits until the program ends or stops, and gives the status from waitpid().
    int waitForExit();

    // Every byte that the program has written.
    const std::string& output() const { return output_; }

    // What the live screen shows after those bytes.
    std::string screen() const;

    // Whether the settings, the cursor, the colours and the screen are as they were at the start.
    bool isRestored() const;

private:
    bool readMore(int milliseconds);
    int nextReport() const;

    int master_ = -1;
    int slave_ = -1;
    int reports_ = -1;  // A pipe from the shell.
    pid_t shell_ = -1;
    pid_t program_ = -1;
    termios original_ = {};
    std::string output_;
};

}  // namespace gridgames
