// Which of a student's files is Homework 3.
#pragma once

#include "course/judge/Assignment.h"

namespace course::homework3 {

bool isOneStudents(const Files& files);

// The latest that looks like the homework, under any name.
Choice choose(const Files& files);

}  // namespace course::homework3
