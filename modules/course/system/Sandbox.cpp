#include "course/system/Sandbox.h"

#if defined(__linux__) && (defined(__x86_64__) || defined(__aarch64__)) && \
    __has_include(<linux/seccomp.h>)

#include <fcntl.h>
#include <linux/audit.h>
#include <linux/capability.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstddef>
#include <cstdint>
#include <cstdlib>

#include "core/internal/system/System.h"
#include "course/system/FilesAndFolders.h"

namespace course {
namespace {

// Landlock's numbers are given here, since a system that has it may lack its header.
namespace landlock {

enum Call { MakeRuleset = 444, AddRule, RestrictSelf };

constexpr std::uint64_t EXECUTE = 1 << 0;
constexpr std::uint64_t WRITE_FILE = 1 << 1;
constexpr std::uint64_t READ_FILE = 1 << 2;
constexpr std::uint64_t READ_FOLDER = 1 << 3;
constexpr std::uint64_t REMOVE = 1 << 4 | 1 << 5;
constexpr std::uint64_t MAKE_FOLDER_OR_FILE = 1 << 7 | 1 << 8;  // Not links, pipes or devices.
constexpr std::uint64_t ALL_OF_VERSION_1 = (1 << 13) - 1;
constexpr std::uint64_t TRUNCATE = 1 << 14;  // From version 3.
constexpr std::uint64_t SIGNALS = 1 << 1;    // From version 6.

struct Ruleset {
    std::uint64_t rightsToFiles;
    std::uint64_t rightsToTheNetwork;
    std::uint64_t scopes;
};

struct __attribute__((packed)) PathRule {
    std::uint64_t rights;
    std::int32_t file;
};

// A path that is not there is passed over.
void allow(long ruleset, const std::string& path, std::uint64_t rights) {
    const PathRule rule = {rights, open(path.c_str(), O_PATH | O_CLOEXEC)};
    syscall(AddRule, ruleset, 1, &rule, 0);
    close(rule.file);
}

bool restrictFiles(const Strings& readable, const std::string& folder) {
    const long version = syscall(MakeRuleset, nullptr, 0, 1);
    const std::uint64_t write = WRITE_FILE | (version >= 3 ? TRUNCATE : 0);
    Ruleset denied = {ALL_OF_VERSION_1 | write, 0, SIGNALS};
    long ruleset = syscall(MakeRuleset, &denied, sizeof denied, 0);
    // Some kernels refuse scopes whatever their version. The filter of calls stops signals too.
    if (ruleset < 0) {
        denied.scopes = 0;
        ruleset = syscall(MakeRuleset, &denied, sizeof denied, 0);
    }
    const Strings system = {"/usr",         "/bin",        "/lib",     "/lib64", "/etc/ld.so.cache",
                            "/dev/urandom", "/dev/random", "/dev/zero"};
    for (const std::string& path : joined({system, readable})) {
        const bool isFolder = gridgames::fileKind(path) == gridgames::FileKind::Folder;
        allow(ruleset, path, EXECUTE | READ_FILE | (isFolder ? READ_FOLDER : 0));
    }
    allow(ruleset, "/dev/null", READ_FILE | write);
    allow(ruleset, folder, READ_FILE | READ_FOLDER | write | REMOVE | MAKE_FOLDER_OR_FILE);
    return syscall(RestrictSelf, ruleset, 0) == 0;
}

}  // namespace landlock

// Landlock leaves some ways out open, such as UDP and a file's mode. A filter of system calls shuts
// those. It is a small program for the kernel, in which a test skips some lines if it is false.
class CallFilter {
public:
    CallFilter() {
#ifdef __x86_64__
        constexpr unsigned MACHINE = AUDIT_ARCH_X86_64;
#else
        constexpr unsigned MACHINE = AUDIT_ARCH_AARCH64;
#endif
        // Libraries can do without the calls since Linux 5.1, and we cannot know those yet to come.
        constexpr unsigned FIRST_NEW_CALL = 424;
        load(offsetof(seccomp_data, arch));
        lines_.push_back({BPF_JMP | BPF_JEQ | BPF_K, 1, 0, MACHINE});
        fail(ENOSYS);
        load(offsetof(seccomp_data, nr));
        lines_.push_back({BPF_JMP | BPF_JGE | BPF_K, 0, 1, FIRST_NEW_CALL});
        fail(ENOSYS);
    }

    void refuse(std::initializer_list<unsigned> calls) {
        for (const unsigned call : calls) {
            lines_.push_back({BPF_JMP | BPF_JEQ | BPF_K, 0, 1, call});
            fail(EPERM);
        }
    }

    // `test` compares the call's first argument with `value`.
    void refuseUnless(unsigned call, std::uint16_t test, unsigned value) {
        lines_.push_back({BPF_JMP | BPF_JEQ | BPF_K, 0, 4, call});
        load(offsetof(seccomp_data, args));
        lines_.push_back({static_cast<std::uint16_t>(BPF_JMP | test | BPF_K), 1, 0, value});
        fail(EPERM);
        letThrough();
    }

    // If the argument with this index has `value` in the bits of `mask`.
    void refuseIf(unsigned call, unsigned argument, unsigned mask, unsigned value) {
        lines_.push_back({BPF_JMP | BPF_JEQ | BPF_K, 0, 5, call});
        load(offsetof(seccomp_data, args) + argument * sizeof(std::uint64_t));
        lines_.push_back({BPF_ALU | BPF_AND | BPF_K, 0, 0, mask});
        lines_.push_back({BPF_JMP | BPF_JEQ | BPF_K, 0, 1, value});
        fail(EPERM);
        load(offsetof(seccomp_data, nr));
    }

    bool install() {
        letThrough();
        const sock_fprog filter = {static_cast<unsigned short>(lines_.size()), lines_.data()};
        return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) == 0;
    }

private:
    void load(std::size_t offset) {
        lines_.push_back({BPF_LD | BPF_W | BPF_ABS, 0, 0, static_cast<std::uint32_t>(offset)});
    }
    void fail(unsigned error) {
        lines_.push_back({BPF_RET, 0, 0, SECCOMP_RET_ERRNO | error});
    }
    void letThrough() {
        lines_.push_back({BPF_RET, 0, 0, SECCOMP_RET_ALLOW});
    }

    std::vector<sock_filter> lines_;
};

bool restrictCalls(bool isForCompiler) {
    CallFilter filter;
    filter.refuse({SYS_socket, SYS_socketpair});
    // All that a tool starts then stays in its process group, and is ended with that.
    filter.refuse({SYS_setsid, SYS_setpgid, SYS_prctl});
    // These change a file without opening it to write.
    filter.refuse({SYS_truncate, SYS_fchown, SYS_fchownat, SYS_utimensat, SYS_setxattr,
                   SYS_lsetxattr, SYS_fsetxattr, SYS_removexattr, SYS_lremovexattr,
                   SYS_fremovexattr});
    // So does O_TRUNC, in any mode but the two that Landlock takes for writing before Linux 6.2.
    for (const unsigned mode : {unsigned{O_RDONLY}, unsigned{O_ACCMODE}}) {
        filter.refuseIf(SYS_openat, 2, O_TRUNC | O_ACCMODE, O_TRUNC | mode);
#ifdef __x86_64__
        filter.refuseIf(SYS_open, 1, O_TRUNC | O_ACCMODE, O_TRUNC | mode);
#endif
    }
    // These reach what other programs keep in the kernel, or leave something there.
    filter.refuse({SYS_shmget, SYS_shmat, SYS_shmctl, SYS_msgget, SYS_msgsnd, SYS_msgrcv,
                   SYS_msgctl, SYS_semget, SYS_semop, SYS_semtimedop, SYS_semctl, SYS_mq_open,
                   SYS_mq_unlink, SYS_add_key, SYS_request_key, SYS_keyctl});
    filter.refuse({SYS_tkill, SYS_rt_sigqueueinfo, SYS_rt_tgsigqueueinfo});
    // These have the kernel send a signal to any program, when something happens to a file.
    filter.refuseIf(SYS_fcntl, 1, ~0U, F_SETOWN);
    filter.refuseIf(SYS_fcntl, 1, ~0U, F_SETOWN_EX);
    filter.refuseUnless(SYS_kill, BPF_JEQ, static_cast<unsigned>(getpid()));
    filter.refuseUnless(SYS_tgkill, BPF_JEQ, static_cast<unsigned>(getpid()));
    filter.refuseUnless(SYS_prlimit64, BPF_JEQ, 0);
#ifdef __x86_64__  // It has older twins of some calls.
    filter.refuse({SYS_chown, SYS_lchown, SYS_utime, SYS_utimes, SYS_futimesat});
    if (!isForCompiler) {
        filter.refuse({SYS_chmod, SYS_fork, SYS_vfork});
    }
#endif
    if (!isForCompiler) {
        filter.refuse({SYS_fchmod, SYS_fchmodat, SYS_ioctl});
        filter.refuse({SYS_fallocate});  // It could fill a disk between two looks at the folder.
        filter.refuseUnless(SYS_clone, BPF_JSET, CLONE_THREAD);
    }
    return filter.install();
}

// The user root would otherwise keep its powers.
bool dropPrivileges() {
    __user_cap_header_struct self = {_LINUX_CAPABILITY_VERSION_3, 0};
    __user_cap_data_struct none[2] = {};
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && syscall(SYS_capset, &self, none) == 0;
}

// Any files that we were started with are closed when the next program starts.
void dropOpenFiles() {
    constexpr long CLOSE_RANGE = 436;
    constexpr unsigned ON_EXEC = 4;
    syscall(CLOSE_RANGE, STDERR_FILENO + 1, ~0U, ON_EXEC);
}

bool getsOut(const std::string& file) {
    return open(file.c_str(), O_RDONLY) >= 0 || open(file.c_str(), O_WRONLY) >= 0 ||
           open(file.c_str(), O_ACCMODE | O_TRUNC) >= 0 || chmod(file.c_str(), S_IRWXU) == 0 ||
           unlink(file.c_str()) == 0 || socket(AF_INET, SOCK_DGRAM, 0) >= 0 ||
           kill(getppid(), 0) == 0 || fork() >= 0;
}

}  // namespace

bool enterSandbox(const Sandbox& sandbox, const std::string& folder) {
    dropOpenFiles();
    return clearenv() == 0 && dropPrivileges() &&
           landlock::restrictFiles(sandbox.readable, folder) &&
           restrictCalls(sandbox.isForCompiler);
}

std::string whyNoSandbox() {
    enum Status { Held, NotConfined, GotOut };
    const TempFolder inside;
    const TempFolder outside;
    writeFile(outside.file("private.txt"), "private");
    const pid_t child = fork();
    if (child == 0) {
        if (!enterSandbox({}, inside.path())) {
            _exit(NotConfined);
        }
        _exit(getsOut(outside.file("private.txt")) ? GotOut : Held);
    }
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) != child || !WIFEXITED(status) ||
        WEXITSTATUS(status) == NotConfined) {
        return "this Linux has no Landlock, or a container forbids it";
    }
    return WEXITSTATUS(status) == Held ? "" : "a trial program got out of its folder";
}

}  // namespace course

#else

namespace course {

bool enterSandbox(const Sandbox& /*sandbox*/, const std::string& /*folder*/) {
    return false;
}

std::string whyNoSandbox() {
    return "that needs a build for a recent Linux, on x86-64 or ARM64";
}

}  // namespace course

#endif
