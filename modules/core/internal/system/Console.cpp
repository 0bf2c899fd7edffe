#include "core/internal/system/Console.h"

#include <cerrno>
#include <cstring>
#include <ostream>

#include "core/Errors.h"

namespace gridgames {

void Console::flush() const {
    if (!out.flush()) {
        const std::string cause = errno == 0 ? "the stream failed" : std::strerror(errno);
        throw IoError("cannot write the output: " + cause);
    }
}

void Console::tell(const std::string& lines) const {
    if (!lines.empty()) {
        flush();
        err << lines;
    }
}

}  // namespace gridgames
