#include "console/dialogue/LineReader.h"

#include <istream>

#include "core/Errors.h"
#include "core/internal/Unicode.h"

namespace gridgames {

LineReader::LineReader(std::istream& in) : in_(in) {}

std::optional<std::string> LineReader::next() {
    constexpr int END_OF_INPUT = std::char_traits<char>::eof();
    std::string line;
    int byte = END_OF_INPUT;
    // Asking the stream's buffer directly spares a flush of the output for every byte.
    while (!in_.eof() && (byte = in_.rdbuf()->sbumpc()) != END_OF_INPUT && byte != '\n') {
        line += static_cast<char>(byte);
        if (atStart_ && line == BYTE_ORDER_MARK) {
            line.clear();
            atStart_ = false;
        }
        const bool mayBeLineEnd = byte == '\r';
        if (line.size() > MAX_LINE_BYTES + (mayBeLineEnd ? 1 : 0)) {
            throw InputError("a typed line is longer than the limit of 4096 bytes");
        }
    }
    looksLikeUtf16_ = looksLikeUtf16_ || (atStart_ && encodingOf(line) != Encoding::Utf8);
    atStart_ = false;
    if (byte == END_OF_INPUT) {
        in_.setstate(std::ios::eofbit);
        if (line.empty()) {
            return std::nullopt;
        }
    }
    if (!line.empty() && line.back() == '\r') {
        line.pop_back();
    }
    return line;
}

}  // namespace gridgames
