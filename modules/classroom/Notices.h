// What a teacher must be told of a run, such as a final mark that has changed.
#pragma once

#include <map>
#include <string>

#include "course/system/Strings.h"

namespace course {

// Items under their headings.
using Lists = std::map<std::string, Strings>;

std::string textOf(const Lists& lists);

// They stay in a file until they have been shown, so a run that is stopped leaves them to the next.
class Notices {
public:
    explicit Notices(std::string fileName);

    // One that is there already is not added again.
    void add(const std::string& heading, const std::string& item);

    // This must come before whatever they tell of is done.
    void save() const;

    std::string text() const { return textOf(lists_); }
    void markAsShown() const;

private:
    std::string fileName_;
    Lists lists_;
};

}  // namespace course
