#include "classroom/marking/Task.h"

#ifdef _WIN32
#include <process.h>

#include "core/internal/system/WindowsText.h"
#else
#include <sched.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#endif
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <algorithm>
#include <utility>

#include "core/Errors.h"

namespace course {

void Task::run() const {
    try {
        work_();
    } catch (...) {
        // Whoever started it finds no result.
    }
}

#ifdef _WIN32

Task::Task(std::function<void()> work) : work_(std::move(work)) {
    struct ThreadEntry {
        static unsigned __stdcall start(void* task) {
            static_cast<Task*>(task)->run();
            return 0;
        }
    };
    handle_ = reinterpret_cast<HANDLE>(_beginthreadex(
        nullptr, 0, ThreadEntry::start, this, 0, nullptr));  // NOLINT(performance-no-int-to-ptr)
    if (handle_ == nullptr) {
        throw gridgames::IoError("cannot start another thread");
    }
}

Task::~Task() {
    WaitForSingleObject(handle_, INFINITE);
    CloseHandle(handle_);
}

bool Task::isDone() {
    return WaitForSingleObject(handle_, 2) == WAIT_OBJECT_0;
}

std::size_t countOfCores() {
    SYSTEM_INFO system = {};
    GetSystemInfo(&system);
    return system.dwNumberOfProcessors;
}

#else

Task::Task(std::function<void()> work) : work_(std::move(work)), handle_(fork()) {
    if (handle_ < 0) {
        throw gridgames::IoError("cannot start another process");
    }
    if (handle_ == 0) {
#ifdef __linux__
        prctl(PR_SET_PDEATHSIG, SIGTERM);
#endif
        run();
        _exit(0);  // All that the first process holds is for that one to tidy up.
    }
}

Task::~Task() {
    if (handle_ > 0) {
        kill(handle_, SIGTERM);
        waitpid(handle_, nullptr, 0);
    }
}

bool Task::isDone() {
    if (handle_ > 0 && waitpid(handle_, nullptr, WNOHANG) == 0) {
        usleep(2000);
        return false;
    }
    handle_ = 0;
    return true;
}

std::size_t countOfCores() {
#ifdef __linux__
    if (cpu_set_t cores; sched_getaffinity(0, sizeof cores, &cores) == 0) {
        return static_cast<std::size_t>(CPU_COUNT(&cores));
    }
#endif
    return static_cast<std::size_t>(std::max(sysconf(_SC_NPROCESSORS_ONLN), 1L));
}

#endif

}  // namespace course
