// What the steps, which are linked with a student's classes, and the tool that runs them agree on.
#pragma once

namespace course {

// It holds the number of the one step to run, or LIST_STEPS. Under a debugger it holds the number
// of a task, or 0 for all three.
constexpr const char* STEP_VARIABLE = "CHECK_HOMEWORK_STEP";
constexpr const char* LIST_STEPS = "list";

// It holds the side that the grid is to have.
constexpr const char* SIDE_VARIABLE = "CHECK_HOMEWORK_SIDE";

// After this come, with tabs between, a step's task, its sentence, its functions and its hint.
constexpr const char* STEP_LISTED = "\n[[step\t";

// What follows this must not be the same for every seed, unless it is nothing.
constexpr const char* STEP_PASSED = "\n[[passed\t";

// After this comes the evidence, and then perhaps OWN_HINT and a hint that fits it better.
constexpr const char* STEP_FAILED = "\n[[failed\t";
constexpr const char* OWN_HINT = "[[hint\t";

}  // namespace course
