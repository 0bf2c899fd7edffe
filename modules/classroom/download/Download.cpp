#include "classroom/download/Download.h"

#include <algorithm>
#include <map>

#include "classroom/download/PlainFolders.h"
#include "core/internal/system/Files.h"
#include "course/system/Strings.h"

namespace course {
namespace {

using namespace gridgames;

bool isNumber(const std::string& text) {
    return !text.empty() && std::all_of(text.begin(), text.end(), isDigit);
}

// Eighth Student_18_assignsubmission_file/HW3.cpp, or with _ for the slash.
std::optional<Upload> fromMoodle(const std::string& name) {
    const std::size_t mark = name.find("_assignsubmission_");
    const std::size_t number = name.rfind('_', mark - 1);
    if (mark == std::string::npos || mark == 0 || number == std::string::npos) {
        return std::nullopt;
    }
    const std::size_t end = std::min(name.find_first_of("_/", mark + 18), name.size());
    const std::size_t start = std::min(name.find_first_not_of("_/", end), name.size());
    return Upload{{nameOf(name.substr(0, number)), "", name.substr(number + 1, mark - number - 1)},
                  nameOf(name.substr(0, end)),
                  name.substr(start),
                  "",
                  false};
}

// Blackboard's receipt starts with a line such as "Name: Jane Doe (doe_j)".
std::string usernameOn(const std::string& receipt) {
    const std::string line = receipt.substr(0, receipt.find_first_of("\r\n"));
    const std::size_t open = line.rfind('(');
    return open != std::string::npos && endsWith(line, ")")
               ? line.substr(open + 1, line.size() - open - 2)
               : "";
}

// What the student typed when they handed in. Blackboard puts a sentence of its own in an empty
// part.
std::string commentOn(const std::string& receipt) {
    std::string comment;
    bool isTheStudents = false;
    for (const std::string& line : linesOf(receipt)) {
        if (isAmong(line, {"Submission Field:", "Comments:", "Files:"})) {
            isTheStudents = line != "Files:";
        } else if (isTheStudents && !startsWith(line, "There is no student submission text") &&
                   !startsWith(line, "There are no student comments")) {
            comment = trim(comment + ' ' + line);
        }
    }
    return comment;
}

// A title and a username may both hold _, so only the receipt is certain. Without it, the title is
// taken to end with its last space or number.
std::string usernameIn(const std::string& titleAndName, const std::string& receipt) {
    if (endsWith(titleAndName, '_' + usernameOn(receipt))) {
        return usernameOn(receipt);
    }
    std::size_t end = titleAndName.find('_');
    for (std::size_t at = 1; at < titleAndName.size(); ++at) {
        if (titleAndName[at] == ' ' || (titleAndName[at] == '_' && isDigit(titleAndName[at - 1]))) {
            end = titleAndName.find('_', at);
        }
    }
    return titleAndName.substr(end + 1);
}

// Assignment 8_seventh_attempt_2020-03-29-23-10-05_Assg8.zip
std::optional<Upload> fromBlackboard(const std::string& name, const std::string& path) {
    constexpr std::size_t DATE_LENGTH = 19;
    const std::size_t mark = name.find("_attempt_2");
    const std::size_t end = mark + 9 + DATE_LENGTH;
    if (mark == std::string::npos || end > name.size() || name[mark + 13] != '-') {
        return std::nullopt;
    }
    const std::string prefix = nameOf(name.substr(0, end));
    const std::string receipt =
        path.empty() ? "" : bytesIfAny(path.substr(0, path.find(prefix)) + prefix + ".txt", 10'000);
    const std::string username = usernameIn(nameOf(name.substr(0, mark)), receipt);
    return Upload{
        {username, "", username},           prefix, name[end] == '_' ? name.substr(end + 1) : "",
        name.substr(mark + 9, DATE_LENGTH), false,  commentOn(receipt)};
}

// As a student might name a file: hw3_final, or my assignment_2.
bool namesAnAssignment(const std::string& name) {
    for (const std::string& word : split(lowerCase(name), " ")) {
        const bool isShortened = startsWith(word, "hw") && (word[2] == '_' || isDigit(word[2]));
        if (isShortened || hasAny(' ' + word, {" homework", " assg", " assignment"})) {
            return true;
        }
    }
    return false;
}

// doejane_LATE_1234_56789_HW3.cpp or LATE_anon_Ab3dE_508_HW3.cpp. The second number counts uploads.
std::optional<Upload> fromCanvas(const std::string& name) {
    const Strings parts = split(name, "_");
    Upload upload;
    for (std::size_t index = 0; index + 2 < parts.size(); ++index) {
        const bool isAnonymous = upload.student.name == "anon";
        upload.prefix += (index == 0 ? "" : "_") + parts[index];
        if (index > 0 && (isAnonymous || isNumber(parts[index])) && isNumber(parts[index + 1])) {
            upload.student = {isAnonymous ? parts[index] : upload.student.name, parts[index], ""};
            upload.prefix += '_' + parts[index + 1];
            upload.original = name.substr(std::min(upload.prefix.size() + 1, name.size()));
            upload.time = sortableNumber(parts[index + 1]);
            // A date in a name of somebody's own has such numbers too.
            const long long number = *parseInteger(parts[index + 1]);
            const bool isOwnName = number <= 31 || (number >= 2020 && number < 2040) ||
                                   namesAnAssignment(upload.prefix);
            return isOwnName || has(upload.prefix, "/") ? std::nullopt : std::optional(upload);
        }
        if (parts[index] == "LATE" || (index > 0 && parts[index] == "late")) {
            upload.isLate = true;
        } else {
            upload.student.name += (upload.student.name.empty() ? "" : "_") + parts[index];
        }
    }
    return std::nullopt;
}

// doejane_LATE_1234_text.html, or _link.html, for what was typed in place of a file.
std::optional<Upload> fromCanvasWithoutAFile(const std::string& name) {
    if (!endsWithAny(name, {"_text.html", "_link.html"})) {
        return std::nullopt;
    }
    const std::size_t end = name.rfind('_');
    std::optional<Upload> upload = fromCanvas(name.substr(0, end) + "_100" + name.substr(end));
    if (upload) {
        upload->prefix.clear();
        upload->time.clear();
    }
    return upload;
}

// doe_jane1234_question_777_56789_HW3.cpp. Canvas takes no feedback back for a quiz.
std::optional<Upload> fromACanvasQuiz(const std::string& name) {
    const std::size_t mark = std::min(name.find("_question_"), name.size());
    const std::string who = name.substr(0, mark);
    const std::size_t number = who.find_last_not_of("0123456789") + 1;
    const Strings parts = split(name.substr(mark), "_");
    if (has(who, "/") || number == who.size() || parts.size() < 4 || !isNumber(parts[1]) ||
        !isNumber(parts[2])) {
        return std::nullopt;
    }
    const std::string start = who + "_question_" + parts[1] + '_' + parts[2] + '_';
    return Upload{{who.substr(0, number), who.substr(number), ""},
                  "",
                  name.substr(start.size()),
                  sortableNumber(parts[2]),
                  false};
}

// The files' names all start with `folder`.
void addUnknown(const Files& files, const std::string& folder, const Assignment& assignment,
                std::map<std::string, Submission>& found) {
    std::map<std::string, Files> folders;
    for (const File& file : files) {
        const std::size_t slash = file.name.find('/', folder.size());
        if (slash != std::string::npos) {
            folders[file.name.substr(0, slash + 1)].push_back(file);
        } else if (isCppFile(file.name) || file.path.empty() || isFromAWordProcessor(file.name) ||
                   endsWithAny(file.name, {".c", ".ccp", ".cpp.txt", ".zip", ".rar", ".7z"})) {
            found[file.name] = {{file.name}, {file}};
        }
    }
    for (const auto& [inner, own] : folders) {
        // A zip of a class often has one more folder round it all.
        const bool isOneStudent =
            own.size() == files.size()
                ? isOneStudents(own, assignment) && !areInSeveralFolders(own)
                : isOneStudents(own, assignment) || areAFewProgramsInOneFolder(own, assignment);
        if (isOneStudent) {
            found[inner] = {{inner.substr(0, inner.size() - 1)}, own};
        } else {
            addUnknown(own, inner, assignment, found);
        }
    }
}

}  // namespace

std::optional<bool> fitsTheName(const std::string& person, const std::string& name) {
    const auto isOther = [](char byte) { return (byte < 'a' || byte > 'z') && !isDigit(byte); };
    std::string letters = lowerCase(person);
    // An accented letter takes two bytes or more, and may have become as many plain letters.
    const auto accents =
        std::count_if(letters.begin(), letters.end(), [](char byte) { return (byte & 0x80) != 0; });
    std::replace_if(letters.begin(), letters.end(), isOther, ' ');
    Strings parts = split(letters, " ");
    std::stable_sort(parts.begin(), parts.end(),
                     [](const auto& one, const auto& other) { return one.size() > other.size(); });
    std::string rest = lowerCase(name);
    for (const std::string& part : parts) {
        if (has(rest, part)) {
            rest.replace(rest.find(part), part.size(), " ");
        }
    }
    rest.erase(std::remove_if(rest.begin(), rest.end(), isOther), rest.end());
    if (parts.empty()) {
        return std::nullopt;
    }
    return static_cast<std::ptrdiff_t>(rest.size()) <= accents;
}

bool isFromAWordProcessor(const std::string& name) {
    return endsWithAny(name, {".pdf", ".doc", ".docx", ".odt", ".rtf", ".pages"});
}

// The download may lie in a folder, and somebody may have extracted a student's zip in it.
std::optional<Upload> uploadCalled(const std::string& name, const std::string& path) {
    std::optional<Upload> upload = fromMoodle(name);
    if (!upload) {
        upload = fromBlackboard(name, path);
    }
    // The innermost name is tried first, since an outer one would make one student of many.
    for (std::string rest = name + '/'; !upload && !rest.empty();) {
        rest = folderOf(rest.substr(0, rest.size() - 1));
        for (const auto read : {fromACanvasQuiz, fromCanvas, fromCanvasWithoutAFile}) {
            if (!upload) {
                upload = read(name.substr(rest.size()));
            }
        }
    }
    return upload;
}

std::vector<Submission> submissionsAmong(const Files& files, const Assignment& assignment) {
    std::map<std::string, Submission> known;
    Files unknown;
    for (File file : files) {
        if (const std::optional<Upload> upload = uploadCalled(file.name, file.path)) {
            Submission& submission =
                known[upload->student.canvasId + '/' + upload->student.otherId];
            submission.student = upload->student;
            if (!has(submission.comment, upload->comment)) {
                submission.comment = trim(submission.comment + ' ' + upload->comment);
            }
            file.name = upload->original;
            file.time = upload->time;
            if (file.name.empty()) {
                submission.receipt = std::max(submission.receipt, file.origin);
            } else {
                submission.files.push_back(file);
            }
        } else {
            unknown.push_back(file);
        }
    }
    std::map<std::string, Submission> found;
    const std::string loose = "loose project";
    for (const File& file : assignment.isOneFile() ? Files() : looseProjectAmong(unknown)) {
        found[loose].student.name = loose;
        found[loose].files.push_back(file);
        unknown.erase(std::find_if(unknown.begin(), unknown.end(),
                                   [&file](const File& each) { return each.name == file.name; }));
    }
    addUnknown(unknown, "", assignment, found);
    for (const auto& [key, submission] : known) {
        found[submission.student.name + '\t' + key] = submission;
    }
    std::vector<Submission> submissions;
    submissions.reserve(found.size());
    for (const auto& each : found) {
        submissions.push_back(each.second);
    }
    return submissions;
}

}  // namespace course
