/// @file
/// The two numbers that the player chooses before a flashlight hunt.
#pragma once

#include <optional>

#include "core/Setup.h"
#include "flashlight/Board.h"

namespace gridgames {

/// How many items to hide.
/// @ingroup flashlight
constexpr Question ITEMS_QUESTION = {"items",
                                     "How many items should be hidden (1-25)? ",
                                     "hide N items, 1 to 25",
                                     /*minimum=*/1,
                                     /*maximum=*/Board::MAX_ITEMS,
                                     /*shapesBoard=*/true,
                                     /*askedInPuzzle=*/true};

/// How many turns to allow.
/// @ingroup flashlight
constexpr Question TURNS_QUESTION = {"turns",
                                     "How many turns do you get (1-50)? ",
                                     "allow N turns, 1 to 50",
                                     /*minimum=*/1,
                                     /*maximum=*/50,
                                     /*shapesBoard=*/false,
                                     /*askedInPuzzle=*/false};

/// The player's two answers.
/// @ingroup flashlight
struct Settings {
    int items = 1;  ///< The items to hide.
    int turns = 1;  ///< The turns of a classic game.
};

/// Asks for the number of items and then the number of turns, skipping each that is given.
///
/// **Example:**
/// @include flashlight/SettingsExample.cpp
/// @param items The number of items, or nothing to ask for it.
/// @param turns The number of turns, or nothing to ask for it.
/// @param asker Puts a question to the player.
/// @return Both numbers, or nothing if the player quits.
/// @throws std::invalid_argument if a number, given or answered, is outside its question's range.
/// @ingroup flashlight
std::optional<Settings> askSettings(std::optional<int> items, std::optional<int> turns,
                                    Asker& asker);

}  // namespace gridgames
