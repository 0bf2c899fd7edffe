#include "console/control/Messages.h"

#include <sstream>

namespace gridgames {

std::string describeHint(const Hint& hint) {
    return "Hint: " + hint.move + " (" + hint.reason + ")\n";
}

std::string describeAssistance(Assistance assistance) {
    std::ostringstream out;
    if (assistance.undos > 0) {
        out << "Undos used: " << assistance.undos << '\n';
    }
    if (assistance.hints > 0) {
        out << "Hints used: " << assistance.hints << '\n';
    }
    return out.str();
}

}  // namespace gridgames
