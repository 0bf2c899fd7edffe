#include "classroom/Notices.h"

#include <utility>

#include "core/internal/Unicode.h"
#include "core/internal/system/Files.h"
#include "core/internal/system/System.h"
#include "course/system/FilesAndFolders.h"

namespace course {

std::string textOf(const Lists& lists) {
    std::string text;
    for (const auto& [heading, items] : lists) {
        text += heading + '\n';
        for (const std::string& item : items) {
            text += "  " + gridgames::printable(item) + '\n';
        }
    }
    return text;
}

Notices::Notices(std::string fileName) : fileName_(std::move(fileName)) {
    std::string heading;
    for (const std::string& line : linesOf(gridgames::bytesIfAny(fileName_, 100'000'000))) {
        if (startsWith(line, "  ")) {
            add(heading, line.substr(2));
        } else {
            heading = line;
        }
    }
}

void Notices::add(const std::string& heading, const std::string& item) {
    const std::string line = gridgames::printable(replaced(item, "\n", " "));
    if (!isAmong(line, lists_[heading])) {
        lists_[heading].push_back(line);
    }
}

void Notices::save() const {
    if (!lists_.empty()) {
        writeFile(fileName_, text());
    }
}

void Notices::markAsShown() const {
    gridgames::removeFile(fileName_);
}

}  // namespace course
