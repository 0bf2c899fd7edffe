# A sanitizer would need more memory than a student's program may have, and would catch its crash.
add_executable(misbehave run/Misbehave.cpp)
gridgames_use_warnings(misbehave)
if(NOT MSVC)
    target_compile_options(misbehave PRIVATE -fno-sanitize=all)
    target_link_options(misbehave PRIVATE -fno-sanitize=all)
endif()
