#pragma once

// One cell of the grid.
class Square {
public:
    void hideItem();
    void setLit(bool on);
    char getValue() const { return value; }
    bool isFound() const { return found; }
    char face() const;

private:
    bool lit = false;
    bool found = false;
    char value = ' ';
};
