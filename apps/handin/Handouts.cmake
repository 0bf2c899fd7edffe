# Makes the two hand-outs and the zip for Gradescope. The target `handouts` runs this.
set(PACKER_ARGUMENT --handouts)
include("${CMAKE_CURRENT_LIST_DIR}/Handin.cmake")
