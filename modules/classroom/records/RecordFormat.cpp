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

    // `visitItem` lists the fields of one value.
    template <class Item, class Visit>
    void map(const std::string& name, std::map<std::string, Item>& items, Visit visitItem) {
        std::vector<std::pair<std::string, Item>> pairs(items.begin(), items.end());
        for (auto& [key, item] : list(name, pairs)) {
            (*this)("name", key);
            visitItem(item);
            items[key] = item;
        }
    }

    void operator()(const std::string& name, FileTexts& texts) {
        map(name, texts, [this](std::string& text) { (*this)("text", text); });
    }

    const std::string& bytes() const { return bytes_; }

private:
    void expect(bool isAsWritten) const {
        if (!isAsWritten) {
            throw InputError(
                fileName_ +
                " is damaged, or is from a later release. Move it away, and grade again");
        }
    }

    std::string fileName_;
    bool isReading_ = false;
    std::string bytes_ = FIRST_LINE;
    std::size_t at_ = std::string(FIRST_LINE).size();
};

void visit(Fields& field, Student& student) {
    field("student", student.name);
    field("Canvas ID", student.canvasId);
    field("other ID", student.otherId);
}

void visit(Fields& field, RowRecord& row) {
    field.number("work", row.work);
    field.map("entries", row.entries, [&field](Entry& entry) {
        field("text", entry.text);
        field.number("typed beside", entry.typedBeside);
    });
    field("typed over", row.typedOver);
    field("final mark", row.finalMark);
    field("why it waits", row.whyItWaits);
}

void visit(Fields& field, RunRecord& run) {
    field("assignment", run.settings.assignment);
    field("rubric", run.settings.rubric);
    field("flags", run.settings.flags);
    field.number("seed", run.settings.series);
    field.number("book total", run.bookTotal);
    field("book has", run.bookHas);
    if (!field.isFormat1()) {
        for (Student& student : field.list("roster", run.roster)) {
            visit(field, student);
        }
        field.map("rows", run.rows, [&field](RowRecord& row) { visit(field, row); });
        field("other rows", run.otherRows);
        field("files", run.files);
    }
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
    visit(field, work.student);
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
    field.number("edition", record.number);
    visit(field, record.work);
    field("came as", record.submittedCode);
    field("terms", record.settings);
    field("inputs", record.inputs);
    field.number("mended", record.isMended);
    field.number("carried over", record.isImported);
    for (CheckResult& result : field.list("checks", record.scorecard.results)) {
        visit(field, result);
    }
    field("advice", record.scorecard.advice);
    field("note", record.scorecard.note);
    field("report", record.report);
    field("setback", record.laterWork);
    if (!field.isFormat1()) {
        field("doubt", record.scorecard.doubt);
        field("game", record.game);
        field("later work time", record.laterWorkTime);
        field("comment", record.work.comment);
        field("document files", record.documentFiles);
    }
}

}  // namespace

std::string MarkingSettings::digest() const {
    std::string all = rubric + std::to_string(series);
    for (const std::string& flag : flags) {
        all += ' ' + flag;
    }
    return digestOf(all);
}

std::string bytesOf(WorkRecord record) {
    Fields fields;
    visit(fields, record);
    return fields.bytes();
}

std::string bytesOf(RunRecord record) {
    Fields fields;
    visit(fields, record);
    return fields.bytes();
}

WorkRecord loadWorkRecord(const std::string& fileName) {
    Fields fields(fileName);
    WorkRecord record;
    visit(fields, record);
    return record;
}

RunRecord loadRunRecord(const std::string& fileName) {
    Fields fields(fileName);
    RunRecord record;
    visit(fields, record);
    return record;
}

}  // namespace course
