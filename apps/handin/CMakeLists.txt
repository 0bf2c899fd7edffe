add_executable(fill_in EXCLUDE_FROM_ALL FillIn.cpp)
target_include_directories(fill_in PRIVATE ..)
target_link_libraries(fill_in PRIVATE gridgames::core)
gridgames_use_warnings(fill_in)

# Handin.cmake builds each zip with the tools that this build uses.
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/Tools.cmake
     "set(FILL_IN [==[${PROJECT_BINARY_DIR}/bin/fill_in${CMAKE_EXECUTABLE_SUFFIX}]==])\n"
     "set(GENERATOR [==[${CMAKE_GENERATOR}]==])\n"
     "set(COMPILER [==[${CMAKE_CXX_COMPILER}]==])\n"
     "set(MAKE_PROGRAM [==[${CMAKE_MAKE_PROGRAM}]==])\n")
gridgames_add_job(handin apps/handin/Handin.cmake)
if(TARGET handin)
    add_dependencies(handin fill_in)
endif()
