#!/usr/bin/env bash
# Gradescope runs this once, when the zip is uploaded. docs/gradescope.md says how to make the zip.
set -eu
cd "${AUTOGRADER:-/autograder}/source"
if ! type g++ make cmake jq unzip; then
    apt-get update
    apt-get install -y g++ make cmake jq unzip
fi
cmake -B build
cmake --build build --target check_homework -j 2
