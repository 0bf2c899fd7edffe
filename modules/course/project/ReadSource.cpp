#include "course/project/ReadSource.h"

#include <string_view>

#include "core/internal/Unicode.h"
#include "core/internal/system/Files.h"
#include "core/internal/system/System.h"
#include "course/system/Zip.h"

namespace course {
namespace {

using namespace gridgames;

constexpr const char* WORD_PROCESSOR =
    "a word processor's document. Copy your code into Code::Blocks, and save it from there";
constexpr const char* COMPILED = "a compiled program. Give the .cpp file that it was made from";

struct FileType {
    std::string_view start;
    const char* description;
};

constexpr FileType FILE_TYPES[] = {
    {"PK\3\4", "a zip archive. Extract it, and give the .cpp file that is in it"},
    {"{\\rtf", "rich text (RTF). Copy your code into Code::Blocks, and save it from there"},
    {"\xD0\xCF\x11\xE0", WORD_PROCESSOR},
    {"%PDF", "a PDF document. Give the .cpp file itself"},
    {"MZ\x90", COMPILED},
    {"\177ELF", COMPILED}};

struct PastedCharacter {
    std::u32string_view characters;  // In Unicode, and as the single bytes of an older Windows.
    const char* advice;
};

constexpr PastedCharacter PASTED_CHARACTERS[] = {
    {U"\u201C\u201D\x93\x94",
     "a curly quote, such as a word processor makes. Type it again as \"."},
    {U"\u2018\u2019\x91\x92", "a curly quote, such as a word processor makes. Type it again as '."},
    {U"\u2013\u2014\u2212\x96\x97",
     "a long dash, such as a word processor makes. Type it again as -."},
    {U"\u00A0\u202F\u200B",
     "a non-breaking or invisible space, as comes with text that is pasted. Type the line again."}};

}  // namespace

std::string readSource(const std::string& fileName) {
    if (fileKind(fileName) == FileKind::Special) {
        throw InputError(fileName + ": this is not an ordinary file");
    }
    const std::string start = bytesIfAny(fileName, 100);
    for (const FileType& type : FILE_TYPES) {
        if (std::string_view(start).substr(0, type.start.size()) == type.start) {
            throw InputError(std::string("the file is not C++ source, but ") +
                             (isDocument(start) ? WORD_PROCESSOR : type.description));
        }
    }
    if (encodingOf(start) != Encoding::Utf8) {
        throw InputError("the file is saved as UTF-16, which g++ cannot read. Save it as UTF-8");
    }
    return readBytes(fileName);
}

std::string adviceOnCharacters(const std::string& code) {
    const std::u32string line = decodeUtf8(code);
    // They are harmless in a comment, and in a string that is properly closed.
    for (std::size_t index = 0; index < line.size() && line.compare(index, 2, U"//") != 0;
         ++index) {
        for (const PastedCharacter& pasted : PASTED_CHARACTERS) {
            if (pasted.characters.find(line[index]) != std::u32string_view::npos) {
                return std::string("this line has ") + pasted.advice;
            }
        }
        const std::u32string closing = line.compare(index, 2, U"/*") == 0 ? U"*/" : U"\"";
        const std::size_t end = line.find(closing, index + 1);
        if ((line[index] == '"' || closing.size() > 1) && end != std::u32string::npos) {
            index = end;
        }
    }
    return "";
}

}  // namespace course
