/// @file
/// Turns the bytes that a terminal sends into keys. Internal: not installed.
#pragma once

#include <optional>

#include "console/platform/Key.h"

namespace gridgames {

/// A terminal sends an arrow or a function key as several bytes that start with Esc. This decoder
/// takes one byte at a time, and swallows whole every sequence that is not a plain arrow.
class KeyDecoder {
public:
    /// Takes the next byte, and gives the key that it completes, if any.
    std::optional<Key> feed(char byte);

    /// Whether the bytes so far would mean something else if no more followed soon.
    bool isUndecided() const;

    /// Says that no byte followed soon. Gives the Esc key if that is what the last byte was.
    std::optional<Key> pause();

private:
    enum class State {
        Ready,
        AfterReturn,      // An LF now belongs to the same Enter.
        AfterEscape,      // The Esc key, or the start of a sequence.
        AfterLoneEscape,  // Taken for the Esc key, but a slow line may still bring a sequence.
        SequenceStart,    // After ESC [ or ESC O.
        SequenceBody,     // In a sequence with parameters, such as ESC [ 1 ; 5 D.
        AltCharacter,     // In the later bytes of a UTF-8 character typed with Alt.
        Report            // In a text that the terminal sends, such as ESC ] ... BEL.
    };

    std::optional<Key> plainByte(char byte);
    std::optional<Key> byteAfterEscape(char byte);
    std::optional<Key> sequenceByte(char byte, bool isFirst);

    State state_ = State::Ready;
};

}  // namespace gridgames
