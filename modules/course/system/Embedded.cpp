#include "course/system/Embedded.h"

#include "course/system/Strings.h"

namespace course {
namespace {

struct EmbeddedFile {
    const char* name;
    const char* text;
};

constexpr EmbeddedFile EMBEDDED_FILES[] = {
#include "course/system/Embedded.inc"
};

}  // namespace

FileTexts embeddedUnder(const std::string& folder) {
    FileTexts texts;
    for (const EmbeddedFile& file : EMBEDDED_FILES) {
        if (startsWith(file.name, folder)) {
            texts[file.name + folder.size()] = file.text;
        }
    }
    return texts;
}

std::string writeEmbedded(const std::string& folder, const TempFolder& workspace) {
    std::string all;
    for (const auto& [name, text] : embeddedUnder("modules/" + folder)) {
        writeFile(workspace.file(folder + name), text);
        all += text;
    }
    return all;
}

}  // namespace course
