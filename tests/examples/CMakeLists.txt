# Each example of the API reference is built with the one game's library that its reader would have.
function(gridgames_test_examples library)
    foreach(example IN LISTS ARGN)
        get_filename_component(name ${example} NAME)
        set(source ${PROJECT_SOURCE_DIR}/docs/examples/${example}Example.cpp)
        add_executable(example_${name} ${source})
        target_link_libraries(example_${name} PRIVATE gridgames::${library})
        gridgames_use_warnings(example_${name})
        add_test(NAME Examples.${name}
                 COMMAND ${CMAKE_COMMAND} -DSOURCE=${source} -DPROGRAM=$<TARGET_FILE:example_${name}>
                         -DEMULATOR=${CMAKE_CROSSCOMPILING_EMULATOR}
                         -P ${CMAKE_CURRENT_SOURCE_DIR}/RunExample.cmake)
    endforeach()
endfunction()

gridgames_test_examples(flashlight flashlight/Square flashlight/Board flashlight/Player
                        flashlight/Referee flashlight/Settings flashlight/FlashlightAdvisor)
gridgames_test_examples(lava lava/LavaBoard lava/LavaReferee lava/LavaAdvisor
                        core/Random core/Match core/Record)
