// A right answer with printf and scanf, colours, a cleared screen and std::random_device. It shows
// no grid before the first guess, gives up once every exit is flooded, and offers another game.
#include <algorithm>
#include <cstdio>
#include <random>
#include <vector>

constexpr int ROW = 10;
constexpr int COLUMN = 5;

static void header() {
    printf("\033[2J\033[H╔══════════════════════╗\n");
    printf("║ Computer Science 1030 ║\n║ A Student, as0002     ║\n║ as0002@example.org    ║\n");
    printf("╚══════════════════════╝\n");
}

static void init(char a[ROW][COLUMN], char b[ROW][COLUMN], int h) {
    std::vector<char> deck(50, 'X');
    std::fill_n(deck.begin(), 10, 'R');
    std::fill_n(deck.begin() + 10, 5, 'E');
    std::random_device device;
    std::shuffle(deck.begin(), deck.end(), std::mt19937(device()));
    for (int k = 0; k < h * COLUMN; k++) {
        a[k / COLUMN][k % COLUMN] = deck.back();
        b[k / COLUMN][k % COLUMN] = 'X';
        deck.pop_back();
    }
}

static void show(const char g[ROW][COLUMN], int h) {
    printf("\t0\t1\t2\t3\t4\n");
    for (int y = 0; y < h; y++) {
        printf("%d:", y);
        for (int x = 0; x < COLUMN; x++)
            printf("\t\033[%dm%c\033[0m", g[y][x] == 'L' ? 31 : 37, g[y][x]);
        printf("\n");
    }
}

static void lava(char a[ROW][COLUMN], char b[ROW][COLUMN], int h, int& level) {
    level += 1;
    std::fill_n(a[h - level], COLUMN, 'L');
    std::fill_n(b[h - level], COLUMN, 'L');
}

static bool guess(char a[ROW][COLUMN], char b[ROW][COLUMN], int h, int& used, int& level) {
    int x = -1, y = -1;
    printf("guess %d> ", used + 1);
    if (scanf("%d %d", &x, &y) != 2 || x < 0 || y < 0 || x >= h || y >= COLUMN) {
        scanf("%*[^\n]");
        puts("off the map");
        used += 1;
        return false;
    }
    const char found = a[x][y];
    printf("(%d, %d) is %c\n", x, y, found);
    used += found == 'L' ? 2 : 1;
    if (found == 'R')
        b[x][y] = found;
    if (found == 'X' || found == 'L')
        lava(a, b, h, level);
    return found == 'E';
}

static bool anyExit(const char a[ROW][COLUMN]) {
    for (int y = 0; y < ROW; y++)
        if (std::count(a[y], a[y] + COLUMN, 'E') > 0)
            return true;
    return false;
}

int main() {
    char again = 'y';
    header();
    while (again == 'y') {
        char a[ROW][COLUMN], b[ROW][COLUMN];
        int used = 0, level = 0;
        bool won = false;
        init(a, b, ROW);
        do {
            won = guess(a, b, ROW, used, level);
            show(b, ROW);
        } while (!won && used < 10 && anyExit(a));
        puts(won ? "\033[1;32mV I C T O R Y\033[0m" : "\033[1;31mD E F E A T\033[0m");
        show(a, ROW);
        printf("Again (y/n)? ");
        if (scanf(" %c", &again) != 1)
            break;
    }
}
