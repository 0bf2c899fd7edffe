#pragma once

// One cell: what it holds, and whether it can be seen.
struct Square {
    void plant() { value = 'X'; }
    char peek() const { return value; }
    char look() const { return lit || collected ? value : '@'; }
    void darken() { lit = false; }

    // Lights the cell; true if that uncovers a new X.
    bool light() {
        lit = true;
        if (value != 'X' || collected)
            return false;
        collected = true;
        return true;
    }

private:
    bool lit = false, collected = false;
    char value = ' ';
};
