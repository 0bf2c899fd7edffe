#!/usr/bin/env bash
# Times the builds that a student waits for, on two cores. The unit is the time that this computer
# takes, just before and after each, to compile a one-line program. It needs what .ci/install installs.
# shellcheck source=.ci/common.sh
source "$(dirname "$0")/../../.ci/common.sh"

taskset --pid --cpu-list 0,1 $$ >/dev/null
copy_project_to "$scratch/project"
cd "$scratch/project"
printf '#include <iostream>\nint main() { std::cout << "Hello"; }\n' >hello.cpp

milliseconds() {
    local start=${EPOCHREALTIME/./}
    quietly "$@"
    echo $(((${EPOCHREALTIME/./} - start) / 1000))
}
four_units() { for _ in 1 2 3 4; do g++ -O2 hello.cpp; done; }

# usage: measure TITLE MILLISECONDS_TO_TAKE_OFF COMMAND...
measure() {
    local before taken after
    before=$(milliseconds four_units)
    taken=$(milliseconds "${@:3}")
    after=$(milliseconds four_units)
    awk -v title="$1" -v taken=$((taken - $2)) -v unit=$(((before + after) / 8)) 'BEGIN {
        printf "%-52s %5.1f units (%.1f s; the unit is %d ms)\n", title, taken / unit, taken / 1000, unit }'
}

# The IDE is already open when a student presses F9, so a run with nothing to build is taken off.
f9() { .ci/ide-build "$PWD/$1" "$2"; }
quietly f9 Assg8.cbp no_such_target
opening=$(milliseconds f9 Assg8.cbp no_such_target)
measure "First F9 of escape_lava" "$opening" f9 Assg8.cbp escape_lava
rm -r build
measure "First F9 of flashlight_hunt" "$opening" f9 Assg8.cbp flashlight_hunt

# In a workshop, F9 is not over until the report is there. The starter fails, as it should.
# usage: f9_and_run PROJECT TARGET PROGRAM
f9_and_run() {
    f9 "$1" "$2"
    [[ $(env -C "$(dirname "$1")" "build/$3" </dev/null) == *'This check fails'* ]]
}
while read -r project target program file; do
    measure "First F9 of ${project#*/}" "$opening" f9_and_run "apps/workshop/$project" "$target" "$program"
    echo '// An edit.' >>"apps/workshop/${project%/*}/$file"
    measure "F9 after an edit to $file" "$opening" f9_and_run "apps/workshop/$project" "$target" "$program"
done <<'END'
homework3/Homework3.cbp check run_checks euidHW3.cpp
assignment8/Workshop.cbp checks run_checks Board.cpp
END
measure "Clean CMake build" 0 bash -c 'cmake -B build && cmake --build build -j 4'

# An ADT, and then a file of each of the three largest groups.
for file in flashlight/Player core/Match console/dialogue/Dialogue console/live/LivePlay; do
    touch modules/$file.cpp
    measure "F9 after an edit to $file.cpp" "$opening" f9 Assg8.cbp flashlight_hunt
    measure "CMake after the same edit" 0 cmake --build build -j 4
done
