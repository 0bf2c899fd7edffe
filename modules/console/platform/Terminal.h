/// @file
/// The terminal under the live screen. Internal: not installed.
/// TerminalPosix.cpp and TerminalWindows.cpp each implement it.
#pragma once

#include <memory>
#include <vector>

#include "console/platform/Key.h"
#include "console/platform/Patch.h"

namespace gridgames {

/// Whether the terminal on standard output can show a live screen at all.
bool canDrawLive();

/// The size of its window.
Size windowSize();

/// While it exists, keys arrive one by one and drawing goes to a screen of its own, which leaves
/// the scrollback alone. The terminal is put back as it was by the destructor, by a signal that
/// ends the program, and for as long as Ctrl-Z stops it.
///
/// There can be only one at a time. Its functions throw IoError if the terminal goes away.
class Terminal {
public:
    Terminal();
    ~Terminal();

    /// Empties the screen.
    void clear();

    /// Draws the patches, and leaves the terminal's own cursor at @p cursor.
    void draw(const std::vector<Patch>& patches, Cursor cursor);

    /// Sleeps until a key is pressed. A resize comes as KeyKind::Redraw.
    Key waitForKey();

private:
    class Device;  // Different on each system.
    std::unique_ptr<Device> device_;
};

}  // namespace gridgames
