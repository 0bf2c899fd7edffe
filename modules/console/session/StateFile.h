/// @file
/// A file in the user's state folder. Internal: not installed.
#pragma once

#include <functional>
#include <set>
#include <string>

namespace gridgames {

/// A text that is remembered between runs. Nothing that goes wrong with it stops play: each trouble
/// becomes a note. A file that cannot be read is left as it is, and NAME-2.txt takes over from it.
class StateFile {
public:
    /// Throws InputError if a file with this name and these bytes is damaged, or too new.
    using Check = void (*)(const std::string& name, const std::string& bytes);

    /// A file's name and bytes. There are no bytes if it does not exist yet.
    struct Contents {
        std::string name;   ///< With its folder.
        std::string bytes;  ///< They have passed the check.
    };

    /// The file gridgames/NAME.txt in @p stateFolder. Without a folder, nothing is remembered.
    StateFile(const std::string& stateFolder, const std::string& name, Check check);

    /// The file that is in use.
    Contents read();

    /// Replaces the contents by what @p edit makes of them, while other runs wait. If that is
    /// nothing, the file is removed.
    void change(const std::function<std::string(const Contents&)>& edit);

    /// Leaves a file alone from now on, although it passes the check.
    void distrust(const std::string& name) { distrusted_.insert(name); }

    /// The lines that name each trouble since the last call. No trouble is named twice.
    std::string takeNotes();

private:
    std::string nameNumbered(int number) const;
    void note(const std::string& trouble);

    std::string stem_;  // The name without its ending.
    Check check_;
    std::set<std::string> distrusted_;
    std::set<std::string> troubles_;
    std::string notes_;
};

}  // namespace gridgames
