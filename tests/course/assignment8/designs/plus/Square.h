#pragma once

// A floor tile. A tile with an X stays lit once stepped on.
class Square {
public:
    void putX() { value = 'X'; }
    bool hasX() const { return value == 'X'; }
    char getValue() const { return value; }
    bool isLit() const { return lit; }
    void enter() { lit = true; }
    void leave() { lit = hasX(); }

private:
    bool lit = false;
    char value = ' ';
};
