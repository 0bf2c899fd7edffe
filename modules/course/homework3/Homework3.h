// Homework 3, Escape the Lava. Only this folder knows its rules.
#pragma once

#include "course/judge/Assignment.h"

namespace course::homework3 {

Assignment assignment();

}  // namespace course::homework3
