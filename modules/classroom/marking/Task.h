// Work that goes on beside our own. CMake may use the MinGW of Code::Blocks, which lacks <thread>.
#pragma once

#include <cstddef>
#include <functional>

namespace course {

// On Windows it is a thread, and elsewhere a copy of this process. So it must change nothing that
// it shares, and leave its result in a file.
class Task {
public:
    // Throws IoError if it cannot be started. If `work` throws, the task simply ends.
    explicit Task(std::function<void()> work);
    Task(const Task&) = delete;
    Task& operator=(const Task&) = delete;

    // Interrupts it where that can be done, and waits for it to tidy up.
    ~Task();

    // It waits a moment if not.
    bool isDone();

private:
    void run() const;

    std::function<void()> work_;
#ifdef _WIN32
    void* handle_ = nullptr;
#else
    int handle_ = 0;
#endif
};

// Those that this program may use.
std::size_t countOfCores();

}  // namespace course
