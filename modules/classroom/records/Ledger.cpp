#include "classroom/records/Ledger.h"

#include <sstream>

#include "classroom/records/Digest.h"
#include "core/internal/system/Files.h"
#include "course/system/FilesAndFolders.h"

namespace course {

Ledger::Ledger(std::string fileName) : fileName_(std::move(fileName)) {
    std::istringstream lines(gridgames::bytesIfAny(fileName_, 1'000'000'000));
    for (Entry entry; lines >> std::hex >> entry.first >> entry.second;) {
        entries_.insert(entry);
    }
}

bool Ledger::has(const std::string& place, const std::string& content) const {
    return entries_.count({hashOf(place), hashOf(content)}) > 0;
}

void Ledger::note(const std::string& place, const std::string& content) {
    entries_.emplace(hashOf(place), hashOf(content));
}

void Ledger::noteOnly(const std::string& place, const std::string& content) {
    entries_.erase(entries_.lower_bound({hashOf(place), 0}),
                   entries_.upper_bound({hashOf(place), UINT64_MAX}));
    note(place, content);
}

void Ledger::save() const {
    std::ostringstream lines;
    for (const Entry& entry : entries_) {
        lines << std::hex << entry.first << ' ' << entry.second << '\n';
    }
    writeFile(fileName_, lines.str());
}

}  // namespace course
