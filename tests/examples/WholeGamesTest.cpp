// The two programs on the design page, against the games that F9 starts.
#include <algorithm>

#include "core/internal/Text.h"
#include "flashlight/FlashlightAdvisor.h"
#include "flashlight/Referee.h"
#include "flashlight/internal/FlashlightMoves.h"
#include "support/SeededProgram.h"

// In SeededWholeGames.cpp.
int playWholeHunt(unsigned seed);
int playWholeLavaGame(unsigned seed);

namespace gridgames {
namespace {

using Lines = std::vector<std::string>;

constexpr const char* MOVE_PROMPT = "Move (w up, a left, s down, d right): ";
constexpr const char* GUESS_PROMPT = "Please enter an x and y coordinate:";

// The lines of a full game, as a small program prints them. That echoes nothing after a prompt,
// and leaves out the `gridLines` that come before "You LOST!" or the hunt's "You WON!".
Lines asASmallProgram(const std::string& out, const std::string& prompt, int gridLines) {
    Lines lines;
    for (const std::string& line : split(out, "\n")) {
        if (line.find(prompt) != 0) {
            lines.push_back(line);
        }
    }
    const auto result = std::find_if(lines.begin(), lines.end(), [](const std::string& line) {
        return countIn(line, "You LOST!") + countIn(line, "You WON!") > 0;
    });
    if (result != lines.end()) {
        lines.erase(result - gridLines, result);
    }
    return lines;
}

TEST(WholeGames, AreOnTheDesignPageAsTheyAreCompiled) {
    const std::string page = replaceAll(contentsOf("../docs/design.md"), "\r", "");
    for (const std::string file : {"flashlight/WholeHunt.cpp", "lava/WholeLavaGame.cpp"}) {
        const std::string program = replaceAll(contentsOf("../docs/examples/" + file), "\r", "");
        EXPECT_THAT(page, HasSubstr("```cpp\n" + program + "```\n")) << file;
    }
}

// A run of steps up, which may meet the wall, and then those of the hints, which may win.
std::string keysOfAHunt(unsigned seed) {
    Random random(seed);
    Referee referee(Board(3, random), Mode::Puzzle, 50);
    std::string keys;
    for (unsigned step = 0; referee.state() == GameState::Playing; ++step) {
        const Direction direction = step < seed % 12 ? Direction::Up : advise(referee.knowledge());
        referee.play(direction);
        keys += {keyFor(direction), '\n'};
    }
    return keys;
}

TEST(WholeGames, TheHuntPlaysLikeTheFullGame) {
    std::string everything;
    for (unsigned seed = 1; seed <= 50; ++seed) {
        const std::string keys = keysOfAHunt(seed);
        const RunResult small = runSeeded(playWholeHunt, seed, keys);
        const RunResult full =
            runFlashlight({"--seed", std::to_string(seed), "--items=3", "--turns=50"}, keys);
        ASSERT_EQ(small.status, 0);
        ASSERT_EQ(split(replaceAll(small.out, MOVE_PROMPT, ""), "\n"),
                  asASmallProgram(full.out, MOVE_PROMPT, 18))
            << seed;
        everything += small.out;
    }
    EXPECT_THAT(everything, AllOf(HasSubstr("The wall"), HasSubstr("WON"), HasSubstr("LOST")));
}

TEST(WholeGames, TheLavaGamePlaysLikeTheFullGame) {
    Random random(1);
    std::string everything;
    for (unsigned seed = 1; seed <= 50; ++seed) {
        std::string guesses;
        for (int guess = 0; guess < 10; ++guess) {
            guesses += std::to_string(random.below(11)) + ' ';
            guesses += std::to_string(random.below(5)) + '\n';
        }
        const RunResult small = runSeeded(playWholeLavaGame, seed, guesses);
        std::string full =
            linesFrom("  0 1", runLava({"--seed", std::to_string(seed)}, guesses).out);
        for (int left = 1; left <= 10; ++left) {
            const std::string number = std::to_string(left);
            full = replaceAll(full, '\n' + number + (left == 1 ? " Guess left." : " Guesses left."),
                              "\nGuesses left: " + number);
        }
        ASSERT_EQ(small.status, 0);
        ASSERT_EQ(split(replaceAll(small.out, GUESS_PROMPT, ""), "\n"),
                  asASmallProgram(full, GUESS_PROMPT, 11))
            << seed;
        everything += small.out;
    }
    for (const char* const outcome : {"empty tile", "Rock", "LAVA", "outside", "WON", "LOST"}) {
        EXPECT_THAT(everything, HasSubstr(outcome));
    }
}

TEST(WholeGames, ChargeNothingForAWrongKeyAndStopWhenNoMoveCanBeRead) {
    const RunResult hunt = runSeeded(playWholeHunt, 7, "e\n");
    EXPECT_EQ(countIn(hunt.out, "Sorry, "), 1);
    EXPECT_EQ(countIn(hunt.out, "Turn: 0 of 50"), 2);
    EXPECT_EQ(hunt.status, 1);

    const RunResult lava = runSeeded(playWholeLavaGame, 7, "a b\n");
    EXPECT_THAT(lava.out, EndsWith("so the game stops here.\n"));
    EXPECT_EQ(lava.status, 1);
}

}  // namespace
}  // namespace gridgames
