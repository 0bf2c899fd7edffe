// What makes a second build of a student's program stop at a beginner's mistake. The first build,
// which is played for the mark, has none of it.
#pragma once

#include <string>
#include <vector>

namespace course {

// A file to link beside the harness. It prints what mistakes::mistakeIn() reads.
std::string trapsSource();

struct TrapOptions {
    const char* options;    // With spaces between. A compiler may lack them.
    const char* condition;  // For #if: the systems on which they work.
};

std::vector<TrapOptions> trapOptions();

}  // namespace course
