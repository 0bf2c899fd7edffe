#include "core/Setup.h"

namespace gridgames {

std::optional<int> Setup::find(const std::string& name) const {
    for (const Setting& setting : settings) {
        if (setting.name == name) {
            return setting.value;
        }
    }
    return std::nullopt;
}

}  // namespace gridgames
