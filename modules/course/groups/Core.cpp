// The core library again, so that a project needs only this folder's files to build a tool.
#include "groups/Core.cpp"
