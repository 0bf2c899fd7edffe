/// @file
/// Turns the bytes that a terminal sends into keys. Internal: not installed.
#pragma once

#include <optional>
#include <string>

#include "console/platform/Key.h"

namespace gridgames {

/// A terminal sends an arrow, a function key or a turn of the mouse wheel as several bytes that
/// start with Esc, and puts two such sequences around a paste. This decoder takes one byte at a
/// time, and swallows whole every sequence that means nothing to the games.
class KeyDecoder {
public:
    /// Takes the next byte, and gives the key that it completes, if any.
    std::optional<Key> feed(char byte);

    /// How many milliseconds to wait for the next byte before calling pause(), if there is a limit.
    std::optional<int> patience() const;

    /// Says that no byte followed in that time. Gives any key that this completes, such as Esc.
    std::optional<Key> pause();

private:
    enum class State {
        Ready,
        AfterReturn,      // An LF now belongs to the same Enter.
        AfterEscape,      // The Esc key, or the start of a sequence.
        AfterLoneEscape,  // Taken for the Esc key, but a slow line may still bring a sequence.
        Sequence,         // After ESC [ or ESC O, and any parameters, as in ESC [ 1 ; 5 D.
        AfterLoneStart,   // Taken for Alt with [ or O, but a slow line may still bring an arrow.
        AltCharacter,     // In the later bytes of a UTF-8 character typed with Alt.
        Report            // In a text that the terminal sends, such as ESC ] ... BEL.
    };

    std::optional<Key> decode(char byte);
    std::optional<Key> plainByte(char byte);
    std::optional<Key> byteAfterEscape(char byte);
    std::optional<Key> sequenceByte(char byte);
    std::optional<Key> endPaste();

    State state_ = State::Ready;
    std::string sequence_;              // Its bytes after the Esc, or the first of them.
    std::optional<std::string> paste_;  // The text so far, while a paste is coming in.
};

}  // namespace gridgames
