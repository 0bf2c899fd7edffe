# Sourced by every step: stops at the first error, moves to the top of the project, and gives the
# step an empty folder, $scratch, that is removed afterwards.
# shellcheck shell=bash
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
root=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export LC_ALL=C.UTF-8
export GRIDGAMES_WERROR=ON # The presets read this.
CMAKE_BUILD_PARALLEL_LEVEL=$(nproc)
export CMAKE_BUILD_PARALLEL_LEVEL
# shellcheck disable=SC2034 # For the steps that call the compiler themselves.
strict=(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Werror)

# With WIDE set, as in .ci/release, a step tries all that it has. Otherwise it tries a sample.
export ONE_FAULT_IN=12
[ -z "${WIDE:-}" ] || ONE_FAULT_IN=1

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# A step's output is shown when it ends, so that two steps do not talk over each other.
step() {
    local output verdict=passed
    output=$(bash ".ci/$1" 2>&1 </dev/null) || verdict=FAILED
    printf '=== %s %s in %s s\n%s\n' "$1" $verdict $SECONDS "$output"
    [ $verdict = passed ]
}

# usage: run_steps STEP...   Installs what they need, and then runs one on each core.
run_steps() {
    local compiler
    step install
    # Many steps build the same files with the same options, in a copy of their own. With this cache,
    # which starts empty, only the first one compiles them.
    export CCACHE_DIR=$scratch/ccache CCACHE_BASEDIR=${scratch%/*} CCACHE_NOHASHDIR=1
    export IDE_TOOLCHAIN=$scratch/toolchain PATH=$scratch/toolchain/bin:$PATH
    mkdir -p "$IDE_TOOLCHAIN/bin"
    for compiler in gcc g++ c++; do
        ln -s "$(command -v ccache)" "$IDE_TOOLCHAIN/bin/$compiler"
    done
    export -f step
    printf '%s\n' "$@" | xargs -P "$(nproc)" -I{} bash -c 'step {}' || fail "see the steps above that say FAILED"
    echo "=== all steps passed in $SECONDS s"
}

# Shows a command's output only if it fails.
quietly() {
    "$@" >"$scratch/last.log" 2>&1 || {
        cat "$scratch/last.log" >&2
        fail "$*"
    }
}

# usage: must_exit STATUS COMMAND...   The output is left in $scratch/report.
must_exit() {
    local status=0
    "${@:2}" >"$scratch/report" 2>"$scratch/errors" </dev/null || status=$?
    [ $status = "$1" ] || fail "${*:2} exited with $status, not $1: $(cat "$scratch"/{report,errors})"
}

# usage: must_say WORDS...   Looks in what must_exit left, where a line may have been broken.
must_say() {
    local words
    for words in "$@"; do
        grep -qF -- "$words" "$scratch"/{report,errors} <(tr '\n' ' ' <"$scratch/report") || fail "expected '$words' in: $(cat "$scratch"/{report,errors})"
    done
}

# Code::Blocks adds three lines of its own to a window of 80 by 24.
must_fit_a_screen() {
    if [ "$(wc -l <"$scratch/report")" -gt 21 ] || [ "$(wc -L <"$scratch/report")" -gt 79 ]; then
        fail "more than one screen: $(<"$scratch/report")"
    fi
}

need_micromamba() {
    command -v micromamba >/dev/null ||
        fail "some steps fetch tools from conda-forge. Install micromamba and put it on the PATH:" \
            "https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html"
}

# usage: conda_install FOLDER PACKAGES...   For versions that Debian does not have.
conda_install() {
    need_micromamba
    quietly micromamba create --yes --prefix "$1" --channel conda-forge "${@:2}"
}

# What a checkout would hold, with any uncommitted changes.
project_files() {
    git ls-files --cached --others --exclude-standard "$@"
}

copy_project_to() {
    mkdir -p "$1"
    project_files . | tar -c -T - | tar -x -C "$1"
}

copy_workshop_to() {
    mkdir -p "$1"
    (cd "$root/apps/workshop/assignment8" && copy_project_to "$1")
}

# usage: must_name_the_lines COMMAND...   The command runs run_checks.
must_name_the_lines() (
    local edit expected
    copy_workshop_to "$scratch/lines"
    cd "$scratch/lines"
    cp solution/*.cpp .
    while IFS='|' read -r edit expected; do
        if [[ $1 == wine && $edit == move* ]]; then
            echo "Endless recursion is left out: wine ends a thread that has no stack left."
            continue
        fi
        sed "s/^    if (!board_->contains/$edit &/" solution/Player.cpp >Player.cpp
        must_exit 1 "$@" --task 3
        must_say "Player.cpp:81: $expected"
    done <<'END'
int steps[3] = {}; row += steps[row];|index 6 is outside an array of 3
board_ = nullptr;|this uses a pointer
waitingKeys_.at(5);|a position for at
move(direction);|a function calls itself
for (volatile int busy = 1; busy;) {}|this is part of a loop that never ends
END
    rm -r "$scratch/lines"
)

# usage: run_from_page PAGE WORD   Runs the first block of commands on the page that has the word in it.
run_from_page() {
    local block
    block=$(awk -v RS='```' -v word="$2" 'NR % 2 == 0 && index($0, word) { print; exit }' "$root/$1")
    [ -n "$block" ] || fail "$1 has no commands with '$2' in them"
    quietly bash -ec "$block"
}

# usage: build_games_in_ide PROJECT_FOLDER [TOOLCHAIN]
build_games_in_ide() {
    local game
    for game in flashlight_hunt escape_lava; do
        "$root/.ci/ide-build" "$1/Assg8.cbp" $game "${@:2}"
    done
}

# From here on, `doxygen` is conda-forge's, and not Debian's.
use_current_doxygen() {
    conda_install "$scratch/doxygen" doxygen
    PATH=$scratch/doxygen/bin:$PATH
    echo "Doxygen $(doxygen --version)"
}

# usage: build_site COMMAND...   Builds it afresh, in the current folder.
build_site() {
    rm -rf docs/html
    quietly "$@"
    if grep -iE 'warning|error:' "$scratch/last.log"; then
        fail "$* gave warnings"
    fi
}

check_site() {
    python3 "$root/tests/project/check_site.py" "$@" || fail "the site in $PWD has those faults"
}

# It warns of the settings that it does not know.
old_doxygen_reaches_everything() {
    rm -rf docs/html
    quietly /usr/bin/doxygen
    check_site reachable
}

# usage: play_transcripts FOLDER_OF_GAMES [SUFFIX [EMULATOR]]
play_transcripts() {
    local folder game count=0
    for folder in "$root"/tests/transcripts/*/*; do
        game=$(basename "$(dirname "$folder")")
        quietly cmake -DCASE="$game/$(basename "$folder")" -DPROGRAM="$1/$game${2:-}" \
            -DEMULATOR="${3:-}" -P "$root/tests/project/RunTranscript.cmake"
        count=$((count + 1))
    done
    echo "$count transcripts match with the games in $1"
}
