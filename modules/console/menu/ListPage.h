/// @file
/// A list to choose from. Internal: not installed.
#pragma once

#include "console/menu/Page.h"

namespace gridgames {

/// One line of a list.
struct MenuEntry {
    std::string label;  ///< What it is called.
    std::string about;  ///< A few more words, or why it is unavailable.
    Next next = {};     ///< Where it leads. One that leads nowhere is drawn faint.
};

/// An entry is picked by its number, by the arrows and Enter, or by a click.
class ListPage : public Page {
public:
    /// There is at least one entry.
    ListPage(const GameInfo& info, std::vector<MenuEntry> entries);

private:
    Next take(const Key& key) override;
    Text text() const override;
    std::size_t firstShown() const;

    std::vector<MenuEntry> entries_;
    std::size_t chosen_ = 0;
};

}  // namespace gridgames
