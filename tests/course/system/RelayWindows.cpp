// Lets a program under wine use a tool that runs only on Linux, such as a cross compiler. This runs
// the shell script that RELAY_SCRIPT names, with its own name and arguments. Wine can start that
// but cannot wait for it, so its output and its status come back in files.

#include <process.h>
#include <windows.h>

#include <cstdio>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

int main(int count, char** words) {
    const std::string name = "relay" + std::to_string(GetCurrentProcessId());
    std::vector<const char*> arguments = {
        "sh", "-c", R"("sh $RELAY_SCRIPT $@ >$0.out 2>&1; echo $? >$0.status")", name.c_str()};
    arguments.insert(arguments.end(), words, words + count + 1);
    _spawnv(_P_NOWAIT, "Z:/bin/sh", arguments.data());
    int status = 0;
    while (!(std::ifstream(name + ".status") >> status)) {
        Sleep(20);
    }
    std::cout << std::ifstream(name + ".out").rdbuf() << std::flush;
    std::remove((name + ".status").c_str());
    return status;
}
