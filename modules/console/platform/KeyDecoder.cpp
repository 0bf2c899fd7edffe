#include "console/platform/KeyDecoder.h"

#include <utility>

#include "core/internal/Text.h"
#include "core/internal/Unicode.h"
#include "core/internal/system/Console.h"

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

// A press of the left button alone is [<0;COLUMN;ROWM, counted from 1. On an old terminal it is [M
// and those three numbers as bytes, each 32 higher.
std::optional<Key> clickIn(const std::string& sequence) {
    const auto clickAt = [](long long row, long long column) {
        return Key{
            KeyKind::Click, '\0', "", {static_cast<int>(row - 1), static_cast<int>(column - 1)}};
    };
    if (sequence.compare(0, 3, "[M ") == 0) {
        return clickAt(static_cast<unsigned char>(sequence[4]) - 32,
                       static_cast<unsigned char>(sequence[3]) - 32);
    }
    const std::vector<std::string> numbers = split(sequence, "[<;M");
    if (sequence.compare(0, 4, "[<0;") != 0 || sequence.back() != 'M' || numbers.size() != 3) {
        return std::nullopt;
    }
    return clickAt(parseInRange(numbers[2], 1, 9999).value_or(0),
                   parseInRange(numbers[1], 1, 9999).value_or(0));
}

}  // namespace

std::optional<Key> KeyDecoder::feed(char byte) {
    std::optional<Key> key = decode(byte);
    if (!key || !paste_) {
        return key;
    }
    // One byte past the limit is kept, so that the prompt can tell that the line was too long.
    if (paste_->size() <= MAX_LINE_BYTES) {
        *paste_ += key->kind == KeyKind::Character ? key->character : ' ';
    }
    return std::nullopt;
}

std::optional<Key> KeyDecoder::decode(char byte) {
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
        case State::Sequence:
            return sequenceByte(byte);
        case State::AfterLoneStart:
            return arrowEndingIn(byte) ? arrowEndingIn(byte) : plainByte(byte);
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

std::optional<int> KeyDecoder::patience() const {
    constexpr int WITHIN_A_KEY = 50;  // The bytes of one key are sent together.
    constexpr int ON_A_SLOW_LINE = 2000;
    const bool mayBeWholeKey = state_ == State::AfterEscape || state_ == State::Report ||
                               (state_ == State::Sequence && sequence_.size() == 1);
    if (mayBeWholeKey && !paste_) {
        return WITHIN_A_KEY;
    }
    const bool isAtRest = !paste_ && (state_ == State::Ready || state_ == State::AfterReturn);
    return isAtRest ? std::nullopt : std::optional(ON_A_SLOW_LINE);
}

std::optional<Key> KeyDecoder::pause() {
    const State before = std::exchange(state_, State::Ready);
    if (paste_) {
        return endPaste();  // Its end mark is lost. To wait for ever would lock the keyboard.
    }
    if (before == State::AfterEscape) {
        state_ = State::AfterLoneEscape;
        return Key{KeyKind::Escape};
    }
    if (before == State::Sequence && sequence_.size() == 1) {
        state_ = State::AfterLoneStart;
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
        case '\f':
            return Key{KeyKind::Redraw};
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
        state_ = State::Sequence;
        sequence_ = {byte};
    } else if (byte == ']' || byte == 'P' || byte == '_') {
        state_ = State::Report;
    } else if ((byte & 0x80) != 0) {
        state_ = State::AltCharacter;
    }
    return std::nullopt;  // Any other byte is a key pressed with Alt.
}

std::optional<Key> KeyDecoder::sequenceByte(char byte) {
    constexpr std::size_t LONGEST_OF_INTEREST = 32;
    if (isControlByte(byte)) {
        return plainByte(byte);  // The sequence was broken off.
    }
    if (sequence_.size() < LONGEST_OF_INTEREST) {
        sequence_ += byte;
    }
    // A sequence ends at a byte from '@' to '~'. The Linux console's F1 is ESC [ [ A, though, rxvt
    // ends its shifted keys with '$', and an old terminal's mouse is ESC [ M and any three bytes.
    const bool isOldMouse = sequence_.compare(0, 2, "[M") == 0;
    const bool isLast =
        isOldMouse ? sequence_.size() == 5 : (byte >= '@' && sequence_ != "[[") || byte == '$';
    if (!isLast) {
        state_ = State::Sequence;
    } else if (sequence_ == "[200~") {
        paste_ = paste_.value_or("");
    } else if (sequence_ == "[201~") {
        return endPaste();
    } else if (sequence_ == "OM") {
        return Key{KeyKind::Enter};  // The keypad's.
    } else if (sequence_.size() == 2 && sequence_[0] == 'O' && byte >= 'j' && byte <= 'y') {
        return Key{KeyKind::Character,
                   static_cast<char>(byte - 'p' + '0')};  // Its digits and signs.
    } else if (sequence_.size() == 2) {
        return arrowEndingIn(byte);
    } else {
        return clickIn(sequence_);
    }
    return std::nullopt;
}

std::optional<Key> KeyDecoder::endPaste() {
    const std::optional<std::string> text = std::exchange(paste_, std::nullopt);
    return text ? std::optional(Key{KeyKind::Paste, '\0', *text}) : std::nullopt;
}

}  // namespace gridgames
