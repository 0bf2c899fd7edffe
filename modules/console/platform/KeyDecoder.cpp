#include "console/platform/KeyDecoder.h"

#include "core/internal/Unicode.h"

namespace gridgames {
namespace {

constexpr char ESCAPE_BYTE = '\x1B';
constexpr char DELETE_BYTE = '\x7F';

bool isControlByte(char byte) {
    return static_cast<unsigned char>(byte) < ' ' || byte == DELETE_BYTE;
}

std::optional<Key> arrowEndingIn(char byte) {
    switch (byte) {
        case 'A':
            return Key{KeyKind::Up};
        case 'B':
            return Key{KeyKind::Down};
        case 'C':
            return Key{KeyKind::Right};
        case 'D':
            return Key{KeyKind::Left};
        default:
            return std::nullopt;
    }
}

}  // namespace

std::optional<Key> KeyDecoder::feed(char byte) {
    const State before = state_;
    state_ = State::Ready;
    switch (before) {
        case State::Ready:
            break;
        case State::AfterReturn:
            return byte == '\n' ? std::nullopt : plainByte(byte);
        case State::AfterEscape:
            return byteAfterEscape(byte);
        case State::AfterLoneEscape:
            return byte == '[' || byte == 'O' ? byteAfterEscape(byte) : plainByte(byte);
        case State::SequenceStart:
        case State::SequenceBody:
            return sequenceByte(byte, before == State::SequenceStart);
        case State::AltCharacter:
            return continuesCharacter(byte) ? byteAfterEscape(byte) : plainByte(byte);
        case State::Report:
            if (!isControlByte(byte)) {
                state_ = State::Report;
                return std::nullopt;
            }
            break;
    }
    return plainByte(byte);
}

bool KeyDecoder::isUndecided() const {
    return state_ == State::AfterEscape || state_ == State::Report;
}

std::optional<Key> KeyDecoder::pause() {
    if (state_ == State::AfterEscape) {
        state_ = State::AfterLoneEscape;
        return Key{KeyKind::Escape};
    }
    if (state_ == State::Report) {
        state_ = State::Ready;  // It was Alt with a key, and no end is coming.
    }
    return std::nullopt;
}

std::optional<Key> KeyDecoder::plainByte(char byte) {
    switch (byte) {
        case ESCAPE_BYTE:
            state_ = State::AfterEscape;
            return std::nullopt;
        case '\r':
            state_ = State::AfterReturn;
            return Key{KeyKind::Enter};
        case '\n':
            return Key{KeyKind::Enter};
        case '\b':
        case DELETE_BYTE:
            return Key{KeyKind::Backspace};
        case '\t':
            return Key{KeyKind::Character, ' '};
        default:
            return isControlByte(byte) ? std::nullopt
                                       : std::optional(Key{KeyKind::Character, byte});
    }
}

std::optional<Key> KeyDecoder::byteAfterEscape(char byte) {
    if (byte == ESCAPE_BYTE) {
        state_ = State::AfterEscape;
        return Key{KeyKind::Escape};
    }
    if (byte == '[' || byte == 'O') {
        state_ = State::SequenceStart;
    } else if (byte == ']' || byte == 'P' || byte == '_') {
        state_ = State::Report;
    } else if ((byte & 0x80) != 0) {
        state_ = State::AltCharacter;
    }
    return std::nullopt;  // Any other byte is a key pressed with Alt.
}

std::optional<Key> KeyDecoder::sequenceByte(char byte, bool isFirst) {
    if (isControlByte(byte)) {
        return plainByte(byte);  // The sequence was broken off.
    }
    // A sequence ends at a byte from '@' to '~'. The Linux console's F1 is ESC [ [ A, though, and
    // rxvt ends its shifted keys with '$'.
    const bool isLast = (byte >= '@' && !(isFirst && byte == '[')) || byte == '$';
    if (!isLast) {
        state_ = State::SequenceBody;
    }
    return isFirst ? arrowEndingIn(byte) : std::nullopt;
}

}  // namespace gridgames
