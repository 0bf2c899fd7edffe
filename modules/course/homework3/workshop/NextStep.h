// The step of Homework 3 that a student has come to.
#pragma once

#include "course/homework3/play/LavaProgram.h"

namespace course::homework3 {

// If the first step that does not work is not yet written, or nothing calls its function, then that
// step's check says so, and becomes the scorecard's first cause.
void nameTheFirstCause(Scorecard& scorecard, LavaProgram& subject);

}  // namespace course::homework3
