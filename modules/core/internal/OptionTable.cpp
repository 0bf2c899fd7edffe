#include "core/internal/OptionTable.h"

#include <algorithm>

#include "core/internal/Text.h"

namespace gridgames {

const Option* findOption(const std::vector<Option>& table, const std::string& name) {
    for (const Option& option : table) {
        if (option.name == name) {
            return &option;
        }
    }
    return nullptr;
}

const Option& optionFor(const std::vector<Option>& table, const std::string& argument) {
    const Option* const option =
        findOption(table, argument == "-h" ? "--help" : argument.substr(0, argument.find('=')));
    if (option == nullptr) {
        throw InputError("unknown option '" + argument + "' (--help lists the options)");
    }
    return *option;
}

std::string takeValue(const Option& option, const std::vector<std::string>& arguments,
                      std::size_t& index) {
    const std::size_t equals = arguments[index].find('=');
    if (option.valueName.empty()) {
        if (equals != std::string::npos) {
            throw InputError(option.name + " takes no value");
        }
        return "";
    }
    std::string value;
    if (equals != std::string::npos) {
        value = arguments[index].substr(equals + 1);
    } else if (index + 1 < arguments.size() && arguments[index + 1].compare(0, 2, "--") != 0) {
        value = arguments[++index];
    }
    if (value.empty()) {
        throw InputError(option.name + " needs a value: " + option.name + " " + option.valueName);
    }
    return value;
}

long long numberFor(const std::string& name, const std::string& value, long long minimum,
                    long long maximum) {
    const std::optional<long long> number = parseInRange(value, minimum, maximum);
    if (!number) {
        throw InputError(name + " needs " + describeRange(minimum, maximum) + ", not '" + value +
                         "'");
    }
    return *number;
}

std::string listOptions(const std::vector<Option>& table) {
    constexpr std::size_t HELP_COLUMN = 17;
    std::string list;
    for (const Option& option : table) {
        std::string usage = option.name + ' ' + option.valueName;
        usage.resize(std::max(usage.size(), HELP_COLUMN), ' ');
        list += "  " + usage + option.help + '\n';
    }
    return list;
}

}  // namespace gridgames
