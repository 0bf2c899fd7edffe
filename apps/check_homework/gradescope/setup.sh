#!/usr/bin/env bash
# Gradescope runs this once, when the zip is uploaded. docs/gradescope.md says how to make the zip.
set -eu
cd "${AUTOGRADER:-/autograder}/source"
if ! type g++ jq unzip; then
    apt-get update
    apt-get install -y g++ jq unzip
fi
mkdir -p build/bin
g++ -std=c++17 -Imodules modules/{course,classroom}/groups/*.cpp apps/check_homework/main.cpp -o build/bin/check_homework
