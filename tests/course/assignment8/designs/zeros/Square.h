#pragma once

// One cell of the board.
class Square {
public:
    void mark() { value = 'X'; }
    char getValue() const { return value; }
    bool isLit() const { return lit; }
    void setLit(bool on) { lit = on || (lit && value == 'X'); }  // a found X stays lit
private:
    bool lit = false;
    char value = ' ';
};
