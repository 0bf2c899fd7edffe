add_executable(fill_in EXCLUDE_FROM_ALL FillIn.cpp)
target_include_directories(fill_in PRIVATE ..)
target_link_libraries(fill_in PRIVATE gridgames::core)
gridgames_use_warnings(fill_in)

add_custom_target(handin
    COMMAND ${CMAKE_COMMAND} -DFILL_IN=$<TARGET_FILE:fill_in> -DBUILD_FOLDER=${PROJECT_BINARY_DIR}
            -DGENERATOR=${CMAKE_GENERATOR} -DCOMPILER=${CMAKE_CXX_COMPILER}
            -DMAKE_PROGRAM=${CMAKE_MAKE_PROGRAM} -P ${CMAKE_CURRENT_SOURCE_DIR}/Handin.cmake
    DEPENDS fill_in
    VERBATIM)
