find_package(benchmark REQUIRED)
add_executable(benchmarks Benchmarks.cpp CheckerBenchmarks.cpp)
target_include_directories(benchmarks PRIVATE ..)
target_link_libraries(benchmarks PRIVATE gridgames::lava gridgames::flashlight gridgames::console
                                         course benchmark::benchmark_main)
target_compile_definitions(benchmarks PRIVATE CHECK_HOMEWORK="$<TARGET_FILE:check_homework>"
    CHECKER_TESTS="${PROJECT_SOURCE_DIR}/tests/course/")
add_dependencies(benchmarks check_homework)
gridgames_use_warnings(benchmarks)
gridgames_optimize(benchmarks)  # Its bare loop is compared with the lava library.
