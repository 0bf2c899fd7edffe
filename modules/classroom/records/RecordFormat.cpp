#include "classroom/records/RecordFormat.h"

#include <cmath>
#include <type_traits>

#include "classroom/records/Digest.h"
#include "core/internal/system/Files.h"
#include "course/system/Strings.h"

namespace course {
namespace {

using namespace gridgames;

constexpr const char* FIRST_LINE = "check_homework record 2\n";
constexpr const char* FIRST_LINE_OF_FORMAT_1 = "check_homework record 1\n";

// A file is a list of fields, each a line with a name, a tab and a value. One function for each
// struct lists them, and is used both to write and to read, so the two cannot disagree.
class Fields {
public:
    Fields() = default;

    explicit Fields(const std::string& fileName)
        : fileName_(fileName), isReading_(true), bytes_(readFile(fileName)) {
        expect(startsWith(bytes_, FIRST_LINE) || isFormat1());
    }

    bool isFormat1() const { return startsWith(bytes_, FIRST_LINE_OF_FORMAT_1); }

    void operator()(const std::string& name, std::string& text) {
        if (!isReading_) {
            bytes_ += name + '\t' + replaced(replaced(text, "%", "%p"), "\n", "%n") + '\n';
            return;
        }
        const std::size_t start = at_ + name.size() + 1;
        const std::size_t end = bytes_.find('\n', at_);
        expect(end != std::string::npos && bytes_.compare(at_, start - at_, name + '\t') == 0);
        text = replaced(replaced(bytes_.substr(start, end - start), "%n", "\n"), "%p", "%");
        at_ = end + 1;
    }

    // A whole number, a bool or a Verdict. Points are kept in hundredths.
    template <class Number>
    void number(const std::string& name, Number& value) {
        constexpr double SCALE = std::is_floating_point_v<Number> ? 100 : 1;
        std::string text = std::to_string(std::llround(static_cast<double>(value) * SCALE));
        (*this)(name, text);
        expect(parseInRange(text, 0, 10'000'000).has_value());
        value = static_cast<Number>(static_cast<double>(*parseInteger(text)) / SCALE);
    }

    // Whether there is one.
    template <class Item>
    bool optional(const std::string& name, std::optional<Item>& item) {
        bool isThere = item.has_value();
        number(name, isThere);
        if (isThere && !item) {
            item.emplace();
        }
        return isThere;
    }

    template <class Item>
    std::vector<Item>& list(const std::string& name, std::vector<Item>& items) {
        std::size_t count = items.size();
        number(name, count);
        items.resize(count);
        return items;
    }

    void operator()(const std::string& name, Strings& words) {
        for (std::string& word : list(name, words)) {
            (*this)("-", word);
        }
    }

    void operator()(const std::string& name, FileTexts& texts) {
        std::vector<std::pair<std::string, std::string>> pairs(texts.begin(), texts.end());
        for (auto& [key, text] : list(name, pairs)) {
            (*this)("name", key);
            (*this)("text", text);
            texts[key] = text;
        }
    }

    void writeTo(const std::string& fileName) const {
        if (bytesIfAny(fileName, bytes_.size() + 1) != bytes_) {
            writeFile(fileName, bytes_);
        }
    }

private:
    void expect(bool isAsWritten) const {
        if (!isAsWritten) {
            throw InputError(fileName_ +
                             " is damaged, or is from a later release. Delete it, and grade again");
        }
    }

    std::string fileName_;
    bool isReading_ = false;
    std::string bytes_ = FIRST_LINE;
    std::size_t at_ = std::string(FIRST_LINE).size();
};

void visit(Fields& field, MarkingSettings& terms) {
    field("assignment", terms.assignment);
    field("rubric", terms.rubric);
    field("flags", terms.flags);
    field.number("seed", terms.series);
    field.number("book total", terms.bookTotal);
    field("book has", terms.bookHas);
}

void visit(Fields& field, Project& project) {
    field("name", project.name);
    field("files", project.texts);
    field("units", project.units);
    field("unlisted", project.unlisted);
    field("include folders", project.includeFolders);
    field("other folders", project.otherFolders);
    field("options", project.options);
    field("note", project.note);
    field("obstacle", project.problem);
    bool isForWindows = project.system == System::Windows;
    field.number("for Windows", isForWindows);
    project.system = isForWindows ? System::Windows : System::Linux;
}

void visit(Fields& field, Work& work) {
    field("student", work.student.name);
    field("Canvas ID", work.student.canvasId);
    field("other ID", work.student.otherId);
    field("file", work.file);
    field("place", work.place);
    field("prefix", work.prefix);
    field("time", work.time);
    field.number("late", work.isLate);
    field("note", work.note);
    if (field.optional("knows documents", work.documents)) {
        field("documents", *work.documents);
    }
    if (field.optional("has code", work.project)) {
        visit(field, *work.project);
    }
}

void visit(Fields& field, CheckResult& result) {
    field("check", result.rule.name);
    field("sentence", result.rule.sentence);
    field("hint", result.rule.hint);
    field.number("points", result.rule.points);
    field.number("penalty", result.rule.penalty);
    int verdict = static_cast<int>(result.verdict);
    field.number("verdict", verdict);
    result.verdict =
        static_cast<Verdict>(std::min(verdict, static_cast<int>(Verdict::NotApplicable)));
    field("detail", result.detail);
    field.number("trouble", result.hadSystemError);
}

void visit(Fields& field, WorkRecord& record) {
    field("key", record.key);
    field("folder", record.folder);
    field.number("edition", record.edition);
    visit(field, record.work);
    field("came as", record.cameAs);
    field("terms", record.terms);
    field("inputs", record.inputs);
    field.number("mended", record.isMended);
    field.number("carried over", record.isImported);
    for (CheckResult& result : field.list("checks", record.scorecard.results)) {
        visit(field, result);
    }
    field("advice", record.scorecard.advice);
    field("note", record.scorecard.note);
    field("report", record.report);
    field("setback", record.setback);
    if (!field.isFormat1()) {
        field("doubt", record.scorecard.doubt);
        field("game", record.game);
    }
}

template <class Item>
void saveAny(Item item, const std::string& fileName) {
    Fields fields;
    visit(fields, item);
    fields.writeTo(fileName);
}

template <class Item>
Item loadAny(const std::string& fileName) {
    Fields fields(fileName);
    Item item;
    visit(fields, item);
    return item;
}

}  // namespace

std::string MarkingSettings::digest() const {
    std::string all = rubric + std::to_string(series);
    for (const std::string& flag : flags) {
        all += ' ' + flag;
    }
    return digestOf(all);
}

void save(const MarkingSettings& terms, const std::string& fileName) {
    saveAny(terms, fileName);
}

void save(const WorkRecord& record, const std::string& fileName) {
    saveAny(record, fileName);
}

MarkingSettings loadTerms(const std::string& fileName) {
    return loadAny<MarkingSettings>(fileName);
}

WorkRecord loadRecord(const std::string& fileName) {
    return loadAny<WorkRecord>(fileName);
}

}  // namespace course
