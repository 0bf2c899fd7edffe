#include "course/judge/Variant.h"

#include "course/system/FilesAndFolders.h"

namespace course {
namespace {

using namespace gridgames;

FileTexts formsOf(const Setting& setting) {
    const std::string& name = setting.name;
    const std::string text = setting.text();
    if (!setting.characters.empty()) {
        const std::string rest = (has("AEFHILMNORSX", text) ? "n " : " ") + text;
        return {{name, text}, {"an " + name, 'a' + rest}, {"An " + name, 'A' + rest}};
    }
    const Strings words =
        split("zero one two three four five six seven eight nine ten eleven twelve", " ");
    const Strings places =
        split("- first second third fourth fifth sixth seventh eighth ninth tenth", " ");
    const auto index = static_cast<std::size_t>(setting.value);
    return {{name, text},
            {name + "-1", std::to_string(setting.value - 1)},
            {name + "+2", std::to_string(setting.value + 2)},
            {name + "/2", std::to_string(setting.value / 2)},
            {name + " in words", index < words.size() ? words[index] : text},
            {name + " as a place", index < places.size() ? places[index] : text + "th"},
            {"so many " + name, countOf(setting.value, name.substr(0, name.size() - 1))}};
}

}  // namespace

std::string Setting::text() const {
    return characters.empty() ? std::to_string(value) : std::string{static_cast<char>(value)};
}

Setting numberSetting(const char* name, int usual, const char* sentence, int least, int most) {
    return {name, usual, sentence, least, most, ""};
}

Setting characterSetting(const char* name, char usual, const char* sentence,
                         const std::string& allowed) {
    Setting setting = numberSetting(name, usual, sentence, 0, 0);
    setting.characters = allowed;
    return setting;
}

void requireDifferentCharacters(const Variant& variant) {
    for (const Setting& one : variant) {
        for (const Setting& other : variant) {
            if (&one < &other && !one.characters.empty() && one.text() == other.text()) {
                throw InvalidVariant{{one.name, other.name},
                                     one.name + " and " + other.name + " are both " + one.text()};
            }
        }
    }
}

std::string filledIn(std::string text, const Variant& variant) {
    for (const Setting& setting : has(text, "{") ? variant : Variant()) {
        for (const auto& [form, value] : formsOf(setting)) {
            text = replaced(text, '{' + form + '}', value);
        }
    }
    return text;
}

}  // namespace course
