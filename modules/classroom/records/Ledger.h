// All that the checker has written where a teacher writes too. Whatever else is there is theirs.
#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <utility>

namespace course {

// A place is any text that names a cell or a file. Only digests are kept.
class Ledger {
public:
    explicit Ledger(std::string fileName);

    bool has(const std::string& place, const std::string& content) const;
    void note(const std::string& place, const std::string& content);

    // The same, but it forgets all that was at that place before.
    void noteOnly(const std::string& place, const std::string& content);

    void save() const;

private:
    using Entry = std::pair<std::uint64_t, std::uint64_t>;

    std::string fileName_;
    std::set<Entry> entries_;
};

}  // namespace course
