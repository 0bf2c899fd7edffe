/// @file
/// Your details. Fill them in once, and they go on everything that you hand in from this project.
/// Accents such as é and ñ are fine. Inside the quotes, write \" for a quote.
#pragma once

namespace gridgames {

// For Homework 3. The first three also appear in the box that opens Escape the Lava.
constexpr const char* STUDENT_NAME = "Student Name";
constexpr const char* STUDENT_EUID = "EUID";
constexpr const char* STUDENT_EMAIL = "euid@my.unt.edu";
constexpr const char* STUDENT_SECTION = "Section";

// For Assignment 8, with your name.
constexpr const char* STUDENT_LOGIN = "cslogin";

// Every other person and source that helped you. This project is the finished answer that comes
// with Grid Games, and all that you hand in from it says so first.
constexpr const char* OUTSIDE_HELP = "None";

}  // namespace gridgames
