// What is checked, and how much each check counts.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/TextFile.h"
#include "course/judge/Variant.h"

namespace course {

// All of a check but its body.
struct Rule {
    std::string name;  // Teachers' rubric files have it, so it never changes.
    std::string sentence;
    double points = 0;
    std::string needs = {};  // Checks whose fault would fail this one too, with spaces between.
    std::string hint = {};
    double penalty = 0;  // What its failure costs in all, if that is more than its points.
    bool isOff = false;
    bool canApply = true;  // If the settings rule it out, a check that it needs gets its points.
};

inline Rule withPenalty(double penalty, Rule rule) {
    rule.penalty = penalty;
    return rule;
}

using Rubric = std::vector<Rule>;

// The words of a line of a teacher's file, without any comment. The first is in lower case.
Strings wordsOf(const gridgames::Line& line);

// The settings with a teacher's changes. Throws InputError for a value that is out of its range.
Variant withChanges(Variant variant, const gridgames::TextFile& file);

// The rubric with a teacher's changes. Each line of the file is one of the settings, or else a
// check's name and then points or "off". With -penalty after the name, the points are the check's
// penalty. Throws InputError for any other.
Rubric withChanges(Rubric rubric, const gridgames::TextFile& file, const Variant& variant = {});

double totalOf(const Rubric& rubric);

// A file for withChanges() that changes nothing, for a teacher to edit.
std::string rubricFileOf(const Rubric& rubric, const Variant& variant = {});

// From 0 to 10,000, with at most two decimals after a point, or after a comma as half the world
// writes it.
std::optional<double> parsePoints(const std::string& text);

// To the hundredth, and with no needless digits: "40", "38.5", "0.25".
std::string pointsText(double points);

}  // namespace course
