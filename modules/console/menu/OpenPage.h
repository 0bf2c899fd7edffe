/// @file
/// Opening a saved game. Internal: not installed.
#pragma once

#include "console/menu/Page.h"

namespace gridgames {

/// Asks for a file's name. The arrows or a click fill in one of this folder's saved games.
class OpenPage : public Page {
public:
    /// Lists the records of that game in the current folder.
    explicit OpenPage(const GameInfo& info);

private:
    Next take(const Key& key) override;
    Text text() const override;

    std::vector<std::string> files_;
    std::size_t chosen_ = 0;
    std::string typed_;
};

}  // namespace gridgames
