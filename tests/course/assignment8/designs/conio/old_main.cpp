// Early check of Task 1. No longer part of the project.
#include "board.h"

int main() {
    Board(10).printContents();
}
