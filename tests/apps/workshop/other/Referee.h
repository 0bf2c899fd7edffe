#pragma once

#include "Board.h"
#include "Player.h"

enum class Outcome { HitWall, Moved, FoundItem };

class Referee {
public:
    Referee(Board* board, Player* player, int turnLimit)
        : board_(*board), player_(*player), limit_(turnLimit), left_(turnLimit) {}
    Outcome play(Direction direction);
    bool isWon() const { return board_.foundCount() >= board_.itemCount(); }
    bool isOver() const { return left_ == 0 || isWon(); }
    void printStatus() const;

private:
    const Board& board_;
    Player& player_;
    const int limit_;
    int left_;
    int announced_ = 0;
};
