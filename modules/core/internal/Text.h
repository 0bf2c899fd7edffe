/// @file
/// Small helpers for words and numbers. Internal: not installed.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace gridgames {

/// Whether @p character is one of `0` to `9`.
bool isDigit(char character);

/// The text without spaces and tabs at either end.
std::string trim(const std::string& text);

/// The text with `A` to `Z` made lower case.
std::string lowerCase(std::string text);

/// The pieces of @p text between any of the @p separators. No piece is empty.
std::vector<std::string> split(const std::string& text, const std::string& separators);

/// Breaks each line that is wider than @p columns at a space, or anywhere if it has none.
std::string wrap(const std::string& text, int columns);

/// Reads digits with an optional sign, or gives nothing for any other text.
/// A number past a million million is read as that, so it is still too large for any range.
std::optional<long long> parseInteger(const std::string& text);

/// As parseInteger(), but also gives nothing for a number outside the range.
std::optional<long long> parseInRange(const std::string& text, long long minimum,
                                      long long maximum);

/// Says what parseInRange() accepts: "a whole number from 1 to 25".
std::string describeRange(long long minimum, long long maximum);

/// A count with its noun: "1 turn", "3 turns".
std::string countOf(int count, const std::string& noun);

/// How @p moves compares with @p par: "2 under par", "exactly par".
std::string compareWithPar(int moves, int par);

/// A share from 0 to 1 as a percentage with about four significant digits: "68.94%", "0.04715%".
std::string percent(double share);

}  // namespace gridgames
