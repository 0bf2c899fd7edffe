// A record that is accepted can be written and read again without change.

#include "Fuzz.h"
#include "core/Record.h"

void gridgames::tryInput(const std::string& bytes, Game& game, Mode /*mode*/) {
    const std::string written = writeRecord(readRecord(TextFile("record", bytes), game));
    try {
        require(writeRecord(readRecord(TextFile("written", written), game)) == written);
    } catch (const InputError&) {
        std::abort();
    }
}
