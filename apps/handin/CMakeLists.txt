gridgames_add_tool(packer main.cpp course)
target_include_directories(packer PRIVATE ..)

set(GRIDGAMES_RUBRIC "" CACHE FILEPATH "A teacher's rubric, which the target handouts then follows")

# The packer tries each submission with g++'s options, which Visual Studio's compiler does not take.
file(GENERATE OUTPUT Compiler.cmake CONTENT
     "set(ENV{HANDIN_COMPILER} [==[$<IF:$<BOOL:${MSVC}>,g++,${CMAKE_CXX_COMPILER}>]==])
      set(ENV{HANDIN_RUBRIC} [==[${GRIDGAMES_RUBRIC}]==])")

gridgames_add_job(handin apps/handin/Handin.cmake)
gridgames_add_job(handouts apps/handin/Handouts.cmake)
if(TARGET handin)
    add_dependencies(handin packer)
    add_dependencies(handouts make_handouts)
endif()
