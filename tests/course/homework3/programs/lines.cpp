// A right answer that reads each number with getline and is not in step with stdio. It seeds from
// <chrono> inside its placing loop, marks tried tiles, and ends with both grids side by side. Its
// opening has an example of a hidden board.
#include <chrono>
#include <iostream>
#include <random>
#include <sstream>
#include <string>

const int ROW = 10;
const int COLUMN = 5;
typedef char Map[ROW][COLUMN];

void Introduce() {
    std::cout << "Department of Computer Science, course 1030\nName: B Student\nEUID: bs0003\n"
              << "E-mail: bs0003 at example.org\n\nA dungeon could look like this:\n";
    for (int r = 0; r < ROW; ++r)
        std::cout << r << (r % 2 == 0 ? " XRXXE\n" : " XXRXX\n");
    std::cout << "Hit Enter to begin\n";
}

void Scatter(Map real, char what, int howMany) {
    while (howMany > 0) {
        std::mt19937_64 engine(static_cast<unsigned long long>(
            std::chrono::system_clock::now().time_since_epoch().count()));
        char& tile = real[engine() % ROW][engine() % COLUMN];
        if (tile == 'X') {
            tile = what;
            --howMany;
        }
    }
}

void Prepare(Map real, Map seen, int rows) {
    for (int r = 0; r < rows; ++r)
        for (int c = 0; c < COLUMN; ++c)
            real[r][c] = seen[r][c] = 'X';
    Scatter(real, 'E', 5);
    Scatter(real, 'R', 10);
}

void Display(const Map map, int rows) {
    std::cout << "  01234\n";
    for (int r = 0; r < rows; ++r)
        std::cout << r << ' ' << std::string(map[r], COLUMN) << '\n';
}

void Rise(Map real, Map seen, int rows, int& depth) {
    ++depth;
    for (int r = rows - depth; r < rows; ++r)
        for (int c = 0; c < COLUMN; ++c)
            real[r][c] = seen[r][c] = 'L';
}

int Ask(const std::string& what) {
    std::string line;
    int number = 0;
    do {
        std::cout << what << " = ";
    } while (std::getline(std::cin, line) && !(std::istringstream(line) >> number));
    return number;
}

bool Attempt(Map real, Map seen, int rows, int& left, int& depth) {
    const int x = Ask("x");
    const int y = Ask("y");
    const bool inside = 0 <= x && x < rows && 0 <= y && y < COLUMN;
    const char tile = inside ? real[x][y] : '\0';
    left -= 1;
    if (!inside) {
        std::cout << "Fuera del mapa.\n";
    } else if (tile == 'R') {
        std::cout << "¡Una roca!\n";
        seen[x][y] = 'R';
    } else if (tile == 'X') {
        std::cout << "Vacío.\n";
        seen[x][y] = 'O';
        Rise(real, seen, rows, depth);
    } else if (tile == 'L') {
        std::cout << "¡Lava!\n";
        left -= 1;
        Rise(real, seen, rows, depth);
    }
    return tile == 'E';
}

int main() {
    std::ios::sync_with_stdio(false);
    Map real, seen;
    int depth = 0;
    bool free = false;
    std::string nothing;
    Introduce();
    std::getline(std::cin, nothing);
    Prepare(real, seen, ROW);
    for (int left = 10; left >= 1 && !free;) {
        Display(seen, ROW);
        free = Attempt(real, seen, ROW, left, depth);
    }
    std::cout << (free ? "Has ganado.\n" : "Has perdido.\n") << "  01234     01234\n";
    for (int r = 0; r < ROW; ++r)
        std::cout << r << ' ' << std::string(seen[r], COLUMN) << "   " << r << ' '
                  << std::string(real[r], COLUMN) << '\n';
    return free ? 0 : 1;
}
