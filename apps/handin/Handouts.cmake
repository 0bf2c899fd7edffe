# Makes the two hand-outs and the zip for Gradescope. The target `handouts` runs this.
set(TOOL make_handouts)
include("${CMAKE_CURRENT_LIST_DIR}/Handin.cmake")
