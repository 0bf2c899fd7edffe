#include "course/compile/CachedCompilation.h"

#include <functional>

#include "core/Errors.h"
#include "core/internal/system/System.h"
#include "course/system/Strings.h"

namespace course {

using namespace gridgames;

std::string allTextOf(const FileTexts& files) {
    std::string all;
    for (const auto& [name, text] : files) {
        all += name + '\n' + text;
    }
    return all;
}

CachedCompilation::CachedCompilation(Command command, const std::vector<Unit>& units,
                                     const std::string& cacheFolder)
    : folder_(command.folder + '/') {
    if (!cacheFolder.empty()) {
        std::string options;
        for (const std::string& word : command.words) {
            options += word + ' ';
        }
        cachePrefix_ = cacheFolder + std::to_string(std::hash<std::string>()(options)) + '-';
    }
    command.words.emplace_back("-c");
    for (const Unit& unit : units) {
        removeFile(folder_ + unit.name + ".o");  // Other options may have made it.
        if (!restore(unit)) {
            changed_.push_back(unit);
            command.words.push_back(unit.name + ".cpp");
        }
    }
    if (!changed_.empty()) {
        run_.emplace(command);
    }
}

const RunResult& CachedCompilation::finish() {
    if (run_) {
        finished_ = run_->finish();
        run_.reset();
        for (const Unit& unit : changed_) {
            keep(unit);
        }
    }
    return finished_;
}

std::string CachedCompilation::cachedFile(const Unit& unit) const {
    return cachePrefix_ + unit.name;
}

// A cached file holds the inputs and then the object. So the text decides, and never a file's time.
bool CachedCompilation::restore(const Unit& unit) const {
    if (cachePrefix_.empty() || fileKind(cachedFile(unit)) != FileKind::Ordinary) {
        return false;
    }
    const std::string kept = readFile(cachedFile(unit));
    if (!startsWith(kept, unit.inputs + '\0')) {
        return false;
    }
    writeFile(folder_ + unit.name + ".o", kept.substr(unit.inputs.size() + 1));
    return true;
}

// After an error in one file, the others have their objects all the same.
void CachedCompilation::keep(const Unit& unit) const {
    const std::string object = folder_ + unit.name + ".o";
    if (cachePrefix_.empty() || finished_.exit.stop != Stop::Ended ||
        fileKind(object) != FileKind::Ordinary) {
        return;
    }
    writeToCache(cachedFile(unit), unit.inputs + '\0' + readFile(object));
}

void writeToCache(const std::string& file, const std::string& bytes) {
    try {
        writeFile(file, bytes);
    } catch (const IoError&) {
        // The next run only takes longer.
    }
}

}  // namespace course
