// What F9 does in Homework3.cbp.
#pragma once

#include "course/judge/Assignment.h"

namespace course::homework3 {

Workshop workshop();

}  // namespace course::homework3
