// A right answer with printf and scanf, colours, a cleared screen and std::random_device. It shows
// no grid before the first guess, gives up once every exit is flooded, and offers another game.
#include <algorithm>
#include <cstdio>
#include <random>
#include <vector>

#define H 10
#define W 5

static void header() {
    printf("\033[2J\033[H╔══════════════════════╗\n");
    printf("║ Computer Science 1030 ║\n║ A Student, as0002     ║\n║ as0002@example.org    ║\n");
    printf("╚══════════════════════╝\n");
}

static void init(char a[H][W], char b[H][W], int h) {
    std::vector<char> deck(50, 'X');
    std::fill_n(deck.begin(), 10, 'R');
    std::fill_n(deck.begin() + 10, 5, 'E');
    std::random_device device;
    std::shuffle(deck.begin(), deck.end(), std::mt19937(device()));
    for (int k = 0; k < h * W; k++) {
        a[k / W][k % W] = deck.back();
        b[k / W][k % W] = 'X';
        deck.pop_back();
    }
}

static void show(const char g[H][W], int h) {
    printf("\t0\t1\t2\t3\t4\n");
    for (int y = 0; y < h; y++) {
        printf("%d:", y);
        for (int x = 0; x < W; x++)
            printf("\t\033[%dm%c\033[0m", g[y][x] == 'L' ? 31 : 37, g[y][x]);
        printf("\n");
    }
}

static void lava(char a[H][W], char b[H][W], int h, int& level) {
    level += 1;
    std::fill_n(a[h - level], W, 'L');
    std::fill_n(b[h - level], W, 'L');
}

static bool guess(char a[H][W], char b[H][W], int h, int& used, int& level) {
    int x = -1, y = -1;
    printf("guess %d> ", used + 1);
    if (scanf("%d %d", &x, &y) != 2 || x < 0 || y < 0 || x >= h || y >= W) {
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

static bool anyExit(const char a[H][W]) {
    for (int y = 0; y < H; y++)
        if (std::count(a[y], a[y] + W, 'E') > 0)
            return true;
    return false;
}

int main() {
    char again = 'y';
    header();
    while (again == 'y') {
        char a[H][W], b[H][W];
        int used = 0, level = 0;
        bool won = false;
        init(a, b, H);
        do {
            won = guess(a, b, H, used, level);
            show(b, H);
        } while (!won && used < 10 && anyExit(a));
        puts(won ? "\033[1;32mV I C T O R Y\033[0m" : "\033[1;31mD E F E A T\033[0m");
        show(a, H);
        printf("Again (y/n)? ");
        if (scanf(" %c", &again) != 1)
            break;
    }
}
