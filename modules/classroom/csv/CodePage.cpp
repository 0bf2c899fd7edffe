#include "classroom/csv/CodePage.h"

#include "core/Errors.h"
#include "core/internal/Unicode.h"
#include "core/internal/system/WindowsText.h"
#include "course/system/FilesAndFolders.h"
#include "course/system/ProgramRun.h"
#include "course/system/Strings.h"

namespace course {

using namespace gridgames;

CodePage codePageOf(const std::string& bytes) {
    if (encodingOf(bytes) != Encoding::Utf8) {
        return bytes[0] == '\xFE' || bytes[0] == '\0' ? CodePage::Utf16HighByteFirst
                                                      : CodePage::Utf16LowByteFirst;
    }
    std::string again;
    for (const char32_t character : decodeUtf8(bytes)) {
        again += encodeUtf8(character);
    }
    return again == bytes || startsWith(bytes, BYTE_ORDER_MARK) ? CodePage::Utf8
                                                                : CodePage::Windows1252;
}

#ifdef _WIN32

static std::string withPairsSwapped(std::string bytes) {
    for (std::size_t index = 0; index + 1 < bytes.size(); index += 2) {
        std::swap(bytes[index], bytes[index + 1]);
    }
    return bytes;
}

// Windows converts only from and to its own UTF-16, which has the low byte first.
std::string converted(const std::string& bytes, CodePage from, CodePage to) {
    if (from == to) {
        return bytes;
    }
    if (from == CodePage::Utf16HighByteFirst) {
        return converted(withPairsSwapped(bytes), CodePage::Utf16LowByteFirst, to);
    }
    if (to == CodePage::Utf16HighByteFirst) {
        return withPairsSwapped(converted(bytes, from, CodePage::Utf16LowByteFirst));
    }
    const auto numberOf = [](CodePage page) {
        return page == CodePage::Utf8 ? UINT{CP_UTF8} : 1252;
    };
    const int size = static_cast<int>(bytes.size());
    std::string result(2 * bytes.size(), '\0');
    if (from == CodePage::Utf16LowByteFirst) {
        return result.substr(0, static_cast<std::size_t>(WideCharToMultiByte(
                                    numberOf(to), 0, reinterpret_cast<const wchar_t*>(bytes.data()),
                                    size / 2, result.data(), 2 * size, nullptr, nullptr)));
    }
    const int units = MultiByteToWideChar(numberOf(from), 0, bytes.data(), size,
                                          reinterpret_cast<wchar_t*>(result.data()), size);
    return converted(result.substr(0, 2 * static_cast<std::size_t>(units)),
                     CodePage::Utf16LowByteFirst, to);
}

#else

// It is run as a program, since on macOS the function needs a library of its own.
std::string converted(const std::string& bytes, CodePage from, CodePage to) {
    if (from == to) {
        return bytes;
    }
    const Strings names = {"UTF-8", "WINDOWS-1252", "UTF-16LE", "UTF-16BE"};
    const TempFolder folder;
    writeFile(folder.file("text"), bytes);
    const Strings words = {"iconv",
                           "-f",
                           names[static_cast<std::size_t>(from)],
                           "-t",
                           names[static_cast<std::size_t>(to)],
                           "text"};
    const RunResult finished = ProgramRun({words, folder.path()}).finish();
    if (!finished.succeeded()) {
        throw InputError("it is not text in UTF-8, UTF-16 or Windows-1252. Save it as CSV UTF-8");
    }
    return finished.output;
}

#endif

}  // namespace course
