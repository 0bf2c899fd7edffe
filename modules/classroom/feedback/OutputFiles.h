// The files beside a table. One that a teacher has edited is never replaced or removed.
#pragma once

#include <optional>
#include <set>
#include <string>

#include "classroom/records/Ledger.h"
#include "course/system/Strings.h"

namespace course {

enum class Author { Checker, Teacher };

class Outbox {
public:
    Outbox(std::string stem, Ledger& ledger) : stem_(std::move(stem)), ledger_(ledger) {}

    // The name follows the stem. Gives what the file then holds, which may be the teacher's edit of
    // these very bytes. If they edited an earlier version, ours goes elsewhere and it gives
    // nothing.
    std::optional<std::string> put(const std::string& name, const std::string& bytes,
                                   Author author = Author::Checker);

    // Removes each file of ours that was not put in this run.
    void finish();

    // The edited files that are out of date.
    const Strings& outdated() const { return outdated_; }

private:
    std::string stem_;
    Ledger& ledger_;
    std::set<std::string> wanted_;
    Strings outdated_;
};

}  // namespace course
