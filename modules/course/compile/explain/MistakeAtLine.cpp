#include "course/compile/explain/MistakeAtLine.h"

#include <cstdlib>

#include "course/compile/inspect/Dwarf.h"
#include "course/project/Pattern.h"
#include "course/runtime/Traps.h"
#include "course/system/Strings.h"

namespace course {
namespace {

// "Board::at" from "Board::at(int, int) const". Nothing for a function of ours or the library's.
std::string studentsFunction(const std::string& signature) {
    const std::string name = signature.substr(0, signature.find('('));
    return name == signature || hasAny(name, {"std::", "course::", "__", "operator"}) ? "" : name;
}

std::vector<SourceLine> placesAt(const Strings& addresses, const SourceIndex& source,
                                 const ToolRunner& runTool) {
    Strings arguments = {"-C", "-f", "0"};  // With no address, it would wait.
#ifdef _WIN32
    append(arguments, {"-j", ".text"});
#endif
    // It prints two lines for each address: the function, and then the file and the line.
    const Strings answers = linesOf(runTool("addr2line", joined({arguments, addresses, {"-e"}})));
    std::vector<SourceLine> places;
    for (std::size_t index = 2; index + 1 < answers.size(); index += 2) {
        SourceLine onlyAName;
        onlyAName.function = studentsFunction(answers[index]);
        if (const SourceLine* const place = source.lineNamedIn(answers[index + 1])) {
            places.push_back(*place);
        } else if (!onlyAName.function.empty()) {
            places.push_back(onlyAName);
        }
    }
    return places;
}

// The traps know only bytes, as in "52 50 hidden:28": the offset, the size, the name and the line.
std::optional<std::string> describeOverrun(const std::string& overrun, const ToolRunner& runTool) {
    const Strings parts = gridgames::split(overrun, " :");
    if (parts.size() != 4) {
        return std::nullopt;
    }
    const long length = lengthOfArray(parts[2], parts[3], runTool("objdump", {"--dwarf=info"}));
    const long size = std::atol(parts[1].c_str());
    if (length == 0 || size < length) {
        return std::nullopt;
    }
    const long offset = std::atol(parts[0].c_str());
    const long step = size / length;
    const long index = offset < 0 ? (offset + 1) / step - 1 : offset / step;
    return "index " + std::to_string(index) + " is outside " + parts[2] + ", an array of " +
           std::to_string(length) +
           (index < 0 ? ", whose first index is 0."
                      : ", whose last index is " + std::to_string(length - 1) + '.');
}

bool isInAFunctionWithALoop(const SourceLine& place, const SourceIndex& source) {
    const SourceBlock* const function = source.function(place.function);
    Strings names;
    return function != nullptr && std::any_of(function->lines.begin(), function->lines.end(),
                                              [&names](const SourceLine& line) {
                                                  return matches("while (", line.code, names) ||
                                                         matches("for (", line.code, names);
                                              });
}

std::string quoted(const SourceLine& place) {
    constexpr std::size_t LONGEST = 68;
    return "\n    " + place.text.substr(0, std::min(place.text.find("  //"), LONGEST));
}

}  // namespace

std::string describe(const SourceLine& place) {
    return nameOf(place.file) + ':' + std::to_string(place.line);
}

std::string describe(const Mistake& mistake) {
    const std::vector<SourceLine>& places = mistake.places;
    if (places.empty()) {
        return "In your code: " + mistake.what;
    }
    if (places[0].file.empty()) {
        return "In " + places[0].function + ": " + mistake.what;
    }
    std::string text = describe(places[0]) + ": " + mistake.what + quoted(places[0]);
    if (places.size() > 1 && !places[1].file.empty()) {
        text += "\nIt was called from " + describe(places[1]) + ':' + quoted(places[1]);
    }
    return text;
}

std::optional<Mistake> trappedIn(const std::string& output, const SourceIndex& source,
                                 const ToolRunner& runTool) {
    enum Field { Mark, Kind, What, FileName, LineNumber, Overrun, Addresses };
    const std::size_t start = output.rfind(TRAP_RECORD);
    if (start == std::string::npos) {
        return std::nullopt;
    }
    const Strings fields = partsOf(linesOf(output.substr(start + 1))[0], '\t');
    if (fields.size() <= Addresses) {
        return std::nullopt;
    }
    Mistake mistake;
    mistake.what = describeOverrun(fields[Overrun], runTool).value_or(fields[What]);
    mistake.places = placesAt(gridgames::split(fields[Addresses], " "), source, runTool);
    mistake.isEndlessLoop = static_cast<Trap>(fields[Kind][0]) == Trap::EndlessLoop;
    // It may have been stopped in any function that the loop calls.
    const auto loop = std::find_if(
        mistake.places.begin(), mistake.places.end(),
        [&source](const SourceLine& place) { return isInAFunctionWithALoop(place, source); });
    if (mistake.isEndlessLoop && loop != mistake.places.end()) {
        mistake.places.erase(mistake.places.begin(), loop);
        if (Strings names; matches("^while (...) ;", mistake.places[0].code, names)) {
            mistake.what =
                "this loop never ends, since the ; after its condition is all of its body.";
        }
    }
    // The compiler's own word on the place is exact, and needs neither -g nor addr2line.
    if (const SourceLine* const exact =
            source.lineNamedIn(fields[FileName] + ':' + fields[LineNumber])) {
        mistake.places.resize(std::max<std::size_t>(mistake.places.size(), 1));
        mistake.places[0] = *exact;
    }
    return mistake;
}

}  // namespace course
