// System.h for Windows. The `char` functions of Windows use a local code page that lacks most
// letters, so names and console text go through the wide ones.
#ifdef _WIN32

#include <fcntl.h>
#include <io.h>

#include <iostream>
#include <sstream>

#include "core/Errors.h"
#include "core/internal/Text.h"
#include "core/internal/system/System.h"
#include "core/internal/system/WindowsText.h"

// This header needs windows.h to come first.
#include <shellapi.h>

namespace gridgames {
namespace {

bool isConsole(DWORD stream) {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(stream), &mode) != 0;
}

// Collects UTF-8, and shows it on the console at each flush.
class ConsoleWriter : public std::stringbuf {
public:
    explicit ConsoleWriter(DWORD stream) : console_(GetStdHandle(stream)) {}

protected:
    int sync() override {
        std::wstring text;
        for (const wchar_t unit : toWide(str())) {
            text += unit == L'\n' ? L"\r\n" : std::wstring(1, unit);
        }
        str("");
        DWORD written = 0;
        const auto size = static_cast<DWORD>(text.size());
        const bool failed =
            size > 0 && WriteConsoleW(console_, text.data(), size, &written, nullptr) == 0;
        return failed ? -1 : 0;
    }

private:
    HANDLE console_;
};

// Reads what is typed on the console, as UTF-8.
class ConsoleReader : public std::streambuf {
protected:
    int_type underflow() override {
        constexpr wchar_t CTRL_Z = 26;  // How the end of input is typed on Windows.
        std::wstring typed(8192, L'\0');
        DWORD count = 0;
        ReadConsoleW(GetStdHandle(STD_INPUT_HANDLE), typed.data(), static_cast<DWORD>(typed.size()),
                     &count, nullptr);
        typed.resize(count);
        if (typed.empty() || typed[0] == CTRL_Z) {
            return traits_type::eof();
        }
        bytes_ = toUtf8(typed);
        setg(bytes_.data(), bytes_.data(), bytes_.data() + bytes_.size());
        return traits_type::to_int_type(bytes_[0]);
    }

private:
    std::string bytes_;
};

std::string describeError(DWORD error) {
    wchar_t text[256] = {};
    FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, nullptr, error, 0,
                   text, 255, nullptr);
    const std::vector<std::string> sentences = split(toUtf8(text), ".\r\n");
    return sentences.empty() ? "Windows error " + std::to_string(error) : sentences[0];
}

// A virus scanner or an indexer opens each new file for a moment, and meanwhile nobody else may
// have it. So `attempt` is repeated for up to two seconds. Gives its last error, or 0.
template <typename Attempt>
DWORD retryWhileHeld(const std::wstring& fileName, Attempt attempt) {
    for (int tries = 1; !attempt(); ++tries) {
        const DWORD error = GetLastError();
        const bool isWritable =
            (GetFileAttributesW(fileName.c_str()) & FILE_ATTRIBUTE_READONLY) == 0;
        const bool mayPass = error == ERROR_SHARING_VIOLATION || error == ERROR_LOCK_VIOLATION ||
                             (error == ERROR_ACCESS_DENIED && isWritable);
        if (!mayPass || tries == 40) {
            return error;
        }
        Sleep(50);
    }
    return 0;
}

}  // namespace

std::vector<std::string> programArguments(int /*argc*/, char* /*argv*/[]) {
    int count = 0;
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> arguments;
    for (int index = 1; index < count; ++index) {
        arguments.push_back(toUtf8(wide[index]));
    }
    LocalFree(wide);
    return arguments;
}

Console openConsole() {
    // Static, because the streams must outlive this call.
    static ConsoleReader reader;
    static ConsoleWriter outWriter(STD_OUTPUT_HANDLE);
    static ConsoleWriter errWriter(STD_ERROR_HANDLE);
    static std::istream consoleIn(&reader);
    static std::ostream consoleOut(&outWriter);
    static std::ostream consoleErr(&errWriter);
    consoleErr << std::unitbuf;
    _setmode(_fileno(stdin), _O_BINARY);  // Or a Ctrl-Z byte in a piped file would end the input.

    const bool inIsConsole = isConsole(STD_INPUT_HANDLE);
    const bool outIsConsole = isConsole(STD_OUTPUT_HANDLE);
    const bool errIsConsole = isConsole(STD_ERROR_HANDLE);
    return {inIsConsole ? consoleIn : std::cin,
            outIsConsole ? consoleOut : std::cout,
            errIsConsole ? consoleErr : std::cerr,
            inIsConsole,
            outIsConsole,
            errIsConsole};
}

std::uint32_t processNumber() {
    return GetCurrentProcessId();
}

std::string environmentVariable(const char* name) {
    const wchar_t* value = _wgetenv(toWide(name).c_str());
    return value == nullptr ? "" : toUtf8(value);
}

std::string homeFolder() {
    return environmentVariable("USERPROFILE");
}

std::string stateFolder() {
    return environmentVariable("LOCALAPPDATA");
}

void makeFolder(const std::string& name) {
    CreateDirectoryW(toWide(name).c_str(), nullptr);
}

std::vector<FolderEntry> entriesOf(const std::string& folder) {
    WIN32_FIND_DATAW found = {};
    HANDLE listing = FindFirstFileW(toWide(folder + "/*").c_str(), &found);
    if (listing == INVALID_HANDLE_VALUE) {
        throw InputError(folder + ": this folder cannot be read");
    }
    std::vector<FolderEntry> entries;
    do {
        const std::string name = toUtf8(found.cFileName);
        // OneDrive's folders are reparse points too, but only a link has one of these two tags.
        const bool isLink = (found.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 &&
                            (found.dwReserved0 == IO_REPARSE_TAG_SYMLINK ||
                             found.dwReserved0 == IO_REPARSE_TAG_MOUNT_POINT);
        if (name != "." && name != "..") {
            entries.push_back({name,
                               (found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0 && !isLink,
                               isLink});
        }
    } while (FindNextFileW(listing, &found) != 0);
    FindClose(listing);
    return entries;
}

void removeFile(const std::string& fileName) {
    const std::wstring name = toWide(fileName);
    retryWhileHeld(name, [&] { return DeleteFileW(name.c_str()) != 0; });
}

FileLock::FileLock(const std::string& fileName) {
    const std::wstring name = toWide(fileName);
    const DWORD error = retryWhileHeld(name, [&] {
        constexpr DWORD SHARED_WITH_NOBODY = 0;
        file_ = CreateFileW(name.c_str(), GENERIC_WRITE, SHARED_WITH_NOBODY, nullptr, OPEN_ALWAYS,
                            FILE_ATTRIBUTE_NORMAL, nullptr);
        return file_ != INVALID_HANDLE_VALUE;
    });
    if (error != 0) {
        throw IoError(describeError(error));
    }
}

FileLock::~FileLock() {
    CloseHandle(file_);
}

FileKind fileKind(const std::string& fileName) {
    // Names such as NUL and CON are devices in every folder. Their full path gives them away.
    wchar_t fullPath[MAX_PATH] = {};
    GetFullPathNameW(toWide(fileName).c_str(), MAX_PATH, fullPath, nullptr);
    if (std::wstring(fullPath).compare(0, 4, LR"(\\.\)") == 0) {
        return FileKind::Special;
    }
    const DWORD attributes = GetFileAttributesW(toWide(fileName).c_str());
    if (attributes == INVALID_FILE_ATTRIBUTES) {
        return FileKind::Missing;
    }
    return (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ? FileKind::Folder : FileKind::Ordinary;
}

std::FILE* openToRead(const std::string& fileName) {
    const std::wstring name = toWide(fileName);
    std::FILE* file = nullptr;
    retryWhileHeld(name, [&] { return (file = _wfopen(name.c_str(), L"rb")) != nullptr; });
    return file;
}

void replaceFile(const std::string& fileName, const std::string& bytes) {
    // A rename is only atomic within one disk, so the new file goes in the same folder.
    const std::string folder = fileName.substr(0, fileName.find_last_of("/\\:") + 1);
    const std::wstring temporary = toWide(folder + ".gridgames-" + std::to_string(processNumber()) +
                                          '-' + std::to_string(GetTickCount()));
    HANDLE file = CreateFileW(temporary.c_str(), GENERIC_WRITE, 0, nullptr, CREATE_NEW,
                              FILE_ATTRIBUTE_NORMAL, nullptr);
    if (file == INVALID_HANDLE_VALUE) {
        throw IoError(describeError(GetLastError()));
    }
    DWORD written = 0;
    const bool isWhole =
        WriteFile(file, bytes.data(), static_cast<DWORD>(bytes.size()), &written, nullptr) != 0 &&
        FlushFileBuffers(file) != 0;
    DWORD error = GetLastError();
    CloseHandle(file);
    if (isWhole) {
        // Unlike std::rename on Windows, this replaces a file that exists.
        const std::wstring target = toWide(fileName);
        error = retryWhileHeld(target, [&] {
            return MoveFileExW(temporary.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING) != 0;
        });
    }
    if (!isWhole || error != 0) {
        DeleteFileW(temporary.c_str());
        throw IoError(describeError(error));
    }
}

}  // namespace gridgames

#endif
