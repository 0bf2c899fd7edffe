#include "classroom/feedback/OutputFiles.h"

#include "classroom/OutputPaths.h"
#include "core/internal/system/System.h"
#include "course/system/FilesAndFolders.h"

namespace course {

using namespace gridgames;

std::optional<std::string> Outbox::put(const std::string& name, const std::string& bytes,
                                       Author author) {
    wanted_.insert(name);
    const bool isMissing = fileKind(stem_ + name) == FileKind::Missing;
    const std::string now = isMissing ? "" : readFile(stem_ + name);
    if (isMissing || now == bytes || ledger_.has(name, now)) {
        if (isMissing || now != bytes) {
            writeFile(stem_ + name, bytes);
        }
        if (author == Author::Checker) {
            ledger_.noteOnly(name, bytes);
        }
        return bytes;
    }
    if (ledger_.has(name, bytes) || author == Author::Teacher) {
        return now;
    }
    if (!startsWith(name, output::NEW)) {
        outdated_.push_back(stem_ + name);
        put(output::NEW + name.substr(1), bytes);
    }
    return std::nullopt;
}

void Outbox::finish() {
    for (const char* const folder :
         {output::PAGES, output::FEEDBACK, output::SOURCES, output::NEW}) {
        for (const std::string& file : fileKind(stem_ + folder) == FileKind::Folder
                                           ? filesUnder(stem_ + folder)
                                           : Strings()) {
            const std::string name = folder + file;
            if (wanted_.count(name) > 0) {
                continue;
            }
            if (ledger_.has(name, readFile(stem_ + name))) {
                removeFile(stem_ + name);
                for (std::string above = name; has(above, "/"); removeEmptyFolder(stem_ + above)) {
                    above.erase(above.rfind('/'));
                }
            } else if (endsWith(name, "_feedback.txt")) {
                outdated_.push_back(stem_ + name);
            }
        }
    }
    ledger_.save();
}

}  // namespace course
