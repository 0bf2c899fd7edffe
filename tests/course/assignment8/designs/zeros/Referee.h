#pragma once

// Collects the settings, counts turns and calls the result.
class Referee {
public:
    bool askSettings();
    void runGame() const;

private:
    int items = 0, turns = 0;
};
