// The two numbers that the player chooses before the game.
#pragma once

const int MAX_ITEMS = 25;
const int MAX_TURNS = 50;

// Asks these two questions, and puts the answers in the caller's variables (that is what & does):
//     "How many items should be hidden (1-25)? "
//     "How many turns do you get (1-50)? "
// It repeats a question until a line holds just one whole number in range, spaces aside. Any other
// line that is not empty gets a message that starts "Sorry, ". It gives false if cin runs out.
bool askSettings(int& items, int& turns);
