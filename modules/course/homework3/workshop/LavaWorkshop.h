// A student's own Homework 3, in the folder of Homework3.cbp.
#pragma once

#include "course/judge/Assignment.h"
#include "course/judge/RunChecksMain.h"

namespace course::homework3 {

Starter starter();

// What F9 does for the target check, and for the target handin, which gives its exit status.
bool checkOwnWork(const CheckOptions& options, const gridgames::Console& console);
int handInOwnWork(const gridgames::Console& console);

}  // namespace course::homework3
