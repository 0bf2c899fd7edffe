#pragma once

// A single spot, which may hold an X.
class Square {
public:
    void bury() { value = 'X'; }
    char contents() const { return value; }
    bool isLit() const { return lit; }
    bool shine();
    void leave();

private:
    bool lit = false;
    char value = ' ';
};
