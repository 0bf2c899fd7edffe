find_package(benchmark REQUIRED)
add_executable(benchmarks Benchmarks.cpp)
target_include_directories(benchmarks PRIVATE ..)
target_link_libraries(benchmarks PRIVATE gridgames::lava gridgames::flashlight gridgames::console
                                         benchmark::benchmark_main)
gridgames_use_warnings(benchmarks)
