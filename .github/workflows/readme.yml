# Runs the README's commands on the systems that .ci/run cannot reach.
name: README
on: [push, pull_request]
permissions:
  contents: read

jobs:
  build-play-test:
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.os }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - {name: Linux, os: ubuntu-latest, generator: Unix Makefiles}
          - {name: macOS, os: macos-latest, generator: Unix Makefiles}
          - {name: MinGW, os: windows-latest, generator: MinGW Makefiles}
          - {name: Visual Studio, os: windows-2022, generator: Visual Studio 17 2022}
    env:
      CMAKE_GENERATOR: ${{ matrix.generator }}
    steps:
      - uses: actions/checkout@v4
      - run: cmake -B build
      - run: cmake --build build -j 4
      - run: echo quit | build/bin/escape_lava
      - run: echo quit | build/bin/flashlight_hunt
      - run: cmake --workflow --preset test
      - run: cmake --build build --target check_homework -j 4
      # Status 3 means "could not check", which is right where there is no GNU objdump.
      - run: build/bin/check_homework --unconfined tests/course/homework3/programs || [ "$?,$RUNNER_OS" = 3,macOS ]
        shell: bash
