// Builds the program of each explanation with a real compiler: the one in the variable CXX, or else
// the one that built this test.
#include "course/compile/explain/KnownMessages.h"

#include <gmock/gmock.h>

#include "core/internal/system/System.h"
#include "course/compile/Warnings.h"
#include "course/project/Pattern.h"
#include "course/system/Strings.h"

namespace course {
namespace {

std::string compilersName() {
    const std::string chosen = gridgames::environmentVariable("CXX");
    return chosen.empty() ? COMPILER : chosen;
}

// It is main.cpp up to a line "// file: NAME". A file under unlisted/ is not compiled.
Project projectOf(const Explanation& entry) {
    Project project;
    std::string name = "main.cpp";
    for (const std::string& line : linesOf(entry.program)) {
        if (startsWith(line, "// file: ")) {
            name = line.substr(9);
        } else {
            project.texts[name] += line + '\n';
        }
    }
    for (const auto& file : project.texts) {
        if (isCppFile(file.first) && !startsWith(file.first, "unlisted/")) {
            project.units.push_back(file.first);
        }
    }
    return project;
}

// The line that is marked "// here", and then the entry's words with any names in them.
std::string expectedOf(const Explanation& entry, const SourceIndex& source) {
    std::string place = "In your code";
    for (const SourceLine& line : source.lines()) {
        if (endsWith(line.text, "// here")) {
            place = describe(line);
        }
    }
    std::string says = replaced(entry.says, "%", "*");
    for (const char* const name : {"$1", "$2", "$3"}) {
        says = replaced(says, name, "%");
    }
    return place + ": " + says;
}

TEST(Explanations, EachIsGivenForItsOwnProgramAtTheRightLine) {
    Compiler compiler(compilersName(), {});
    const TempFolder folder;
    const std::string version =
        course::ProgramRun(compiler.command({"--version"}, folder)).finish().output;
    const std::string family = has(version, "clang") ? "clang" : "GCC";
    ASSERT_GT(explanations().size(), 50U);
    for (const Explanation& entry : explanations()) {
        const Build build(compiler, projectOf(entry), Mending::Refused);
        Warnings warnings(build, "");
        std::string said = build.problem();
        for (const Mistake& warning : warnings.list()) {
            said += describe(warning) + '\n';
        }
        Strings names;
        if (entry.severity == Severity::Harmless) {
            EXPECT_EQ(said, "");
        } else if (entry.onlyWith.empty() || entry.onlyWith == family) {
            EXPECT_TRUE(matches(expectedOf(entry, build.source()), said, names))
                << entry.program << "should give: " << entry.says << "\nbut gives: " << said;
        } else if (!entry.isForAWarning) {
            // The other compiler has other words for it, which another entry must know.
            EXPECT_THAT(said, testing::HasSubstr("The compiler says:")) << entry.program;
        }
    }
}

}  // namespace
}  // namespace course
