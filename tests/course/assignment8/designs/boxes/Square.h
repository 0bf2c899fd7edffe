#pragma once

// One cell. Once lit, it stays lit.
class Square {
public:
    void stash() { value = 'x'; }
    char getValue() const { return value; }
    bool isLit() const { return lit; }
    void light() { lit = true; }

private:
    bool lit = false;
    char value = ' ';
};
