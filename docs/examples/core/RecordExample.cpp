#include <iostream>

#include "core/Record.h"
#include "lava/LavaGame.h"

using namespace gridgames;

int main() {
    const std::string saved =
        "Grid Games record\ngame: escape_lava\nformat: 1\nmode: classic\nboard:\n"
        "EXXXX\nXXXXX\nXXXXX\nXXXXX\nXXXXX\nXXXXX\nXXXXX\nXXXXX\nXXXXX\nXXXXX\n"
        "moves:\n9 4\nundos: 0\nhints: 0\nend\n";
    LavaGame game({"Name", "EUID", "email"});
    Match match = readRecord(TextFile("saved.txt", saved), game);
    match.play("1 1");

    const std::string record = writeRecord(match);  // Ready to be written to a file.
    const Match resumed = readRecord(TextFile("saved.txt", record), game);
    std::cout << resumed.moves().size() << " moves\n";  // Prints: 2 moves
}
