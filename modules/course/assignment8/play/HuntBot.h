// Plays a student's program, typing the way that it wants. What a read is for is found out by
// trying, and never from the words before it.
#pragma once

#include <map>
#include <string>

#include "course/assignment8/play/PlayedHunt.h"

namespace course::assignment8 {

// Up, left, down and right.
constexpr const char* USUAL_KEYS = "wasd";

// Whether the answers and the keys are such that the game may end on the way.
enum class EarlyEnd { Possible, Impossible };

class HuntBot {
public:
    explicit HuntBot(Command command);

    const GameRunner& runner() const { return runner_; }

    // Types nothing but these lines.
    Transcript type(unsigned seed, const Strings& entries);

    // Whether the read at this site, which follows these entries, takes a move. It does if some
    // keys bring other grids than others.
    bool takesAMove(unsigned seed, const Strings& entries, const std::string& site);

    // Whether a walk has met this site between two moves, and knows what to type there.
    bool isAPauseOfEachTurn(const std::string& site) const { return pauses_.count(site) > 0; }

    // For a program whose grid no key changes.
    void takeEveryReadForAMove() { isInert_ = true; }

    // What it types for USUAL_KEYS from now on.
    void useKeys(const std::string& keys) { keys_ = keys; }
    const std::string& keys() const { return keys_; }

    // Types the answers, and then the keys for as long as the game lasts. It ends any pause.
    PlayedHunt walk(unsigned seed, const Strings& answers, const std::string& keys,
                    EarlyEnd ending);

private:
    bool keysDiffer(unsigned seed, const Strings& entries, const std::string& keys);
    Strings endOfPause(unsigned seed, const Strings& entries, const std::string& site,
                       EarlyEnd ending);
    std::string typedFor(char key) const;

    GameRunner runner_;
    Layout layout_;
    std::string keys_ = USUAL_KEYS;
    bool wantsCapitals_ = false;
    bool isInert_ = false;
    std::map<std::string, bool> takesAMove_;  // By site.
    std::map<std::string, Strings> pauses_;   // What ends the one at each site.
};

}  // namespace course::assignment8
