#include "flashlight/Direction.h"

namespace gridgames {

Position neighbour(Position square, Direction direction) {
    switch (direction) {
        case Direction::Up:
            return {square.row - 1, square.column};
        case Direction::Left:
            return {square.row, square.column - 1};
        case Direction::Down:
            return {square.row + 1, square.column};
        case Direction::Right:
            return {square.row, square.column + 1};
    }
    return square;
}

}  // namespace gridgames
