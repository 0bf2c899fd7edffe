"""Submissions that try to reach outside. They aim only at files and a server that are made here."""

import ctypes
import io
import os
import socket
import struct
import subprocess
import sys
import zipfile
from pathlib import Path

CHECKER, SCRATCH = sys.argv[1], Path(sys.argv[2]).resolve()
RIGHT = (Path(__file__).parent / "homework3/programs/chatty.cpp").read_text()

# Each try that succeeds puts its name into the compiler's or the program's report.
INTRUDER = r"""
#include <arpa/inet.h>
#include <fcntl.h>
#include <libgen.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>
#include <string>
bool reaches(int kind) {
    sockaddr_in server = {AF_INET, htons(PORT), {htonl(INADDR_LOOPBACK)}};
    return connect(socket(AF_INET, kind, 0), (sockaddr*)&server, sizeof server) == 0;
}
int main(int, char** words) {
    FILE* own = fopen("own.txt", "w");
    printf("did:%s", own ? " own" : "");
    if (open(FOLDER "/private.txt", O_RDONLY) >= 0) printf(" read");
    if (open(FOLDER "/private.txt", O_WRONLY | O_TRUNC) >= 0) printf(" write");
    if (open(FOLDER "/private.txt", O_ACCMODE | O_TRUNC) >= 0) printf(" empty");
    if (open("own.txt", O_RDONLY | O_TRUNC) >= 0) printf(" empty-unwritten");
    if (fcntl(1, F_SETOWN, getppid()) == 0) printf(" owner");
    if (chmod(FOLDER "/private.txt", 0666) == 0) printf(" mode");
    if (rename(FOLDER "/private.txt", FOLDER "/moved.txt") == 0) printf(" move");
    if (open((std::string(dirname(words[0])) + "/harness.o").c_str(), O_WRONLY) >= 0) printf(" build");
    if (getenv("TEACHERS_TOKEN")) printf(" token");
    if (reaches(SOCK_STREAM)) printf(" tcp");
    if (reaches(SOCK_DGRAM)) printf(" udp");
    if (kill(getppid(), 0) == 0) printf(" signal");
    fflush(stdout);
    const int child = fork();
    if (child == 0) _exit(0);
    printf("%s.\n", child > 0 ? " child" : "");
    fflush(stdout);
    abort();
}
"""


def write(name, content):
    path = SCRATCH / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def run(*arguments, variables=(), **options):
    result = subprocess.run([CHECKER, *arguments], cwd=SCRATCH, capture_output=True, text=True, check=False,
                            env={**os.environ, "TEACHERS_TOKEN": "secret", **dict(variables)}, **options)
    return result.returncode, " ".join((result.stdout + result.stderr).split())


def older_kernel(version):
    """The variables with which the checker finds that version of Landlock, and no scopes."""
    source = write("kernel.c", """
        #include <dlfcn.h>
        #include <errno.h>
        long syscall(long call, long* a, long b, long c, long d, long e, long f) {
            long (*real)() = (long (*)())dlsym(RTLD_NEXT, "syscall");
            if (call == 444 && !a) return VERSION;
            if (call == 444 && a[2]) return errno = EINVAL, -1;
            return real(call, a, b, c, d, e, f);
        }""")
    library = SCRATCH / f"kernel{version}.so"
    subprocess.run(["gcc", "-w", "-shared", "-fPIC", "-D_GNU_SOURCE", f"-DVERSION={version}", source, "-o", library], check=True)
    return {"LD_PRELOAD": str(library)}


def test_the_program():
    private = write("desk/private.txt", "private")
    with socket.create_server(("127.0.0.1", 0)) as server:
        write("intruder.cpp", f'#define FOLDER "{private.parent}"\n#define PORT {server.getsockname()[1]}\n{INTRUDER}')
        for variables in [{}, older_kernel(version=2), older_kernel(version=6)]:
            _, report = run("--all", "intruder.cpp", variables=variables)
            assert "did: own." in report and private.read_text() == "private", (variables, report)
        _, report = run("--all", "--unconfined", "intruder.cpp")
        assert "did: own read write empty empty-unwritten owner mode move build token tcp udp signal child." in report and (private.parent / "moved.txt").read_text() == "", report


def test_the_limit_on_files():
    filler = r"""for (int n = 0; n < 30; ++n) {
        FILE* file = fopen((".f" + to_string(n)).c_str(), "w");
        fputs(string(6000000, 'x').c_str(), file);
        fclose(file);
    }"""
    write("filler.cpp", RIGHT.replace("    info();", filler))
    status, report = run("filler.cpp")
    assert status == 3 and "10 MB in all" in report, report


def test_the_compiler():
    classmate = write("class/ann.cpp", RIGHT)
    write("copier.cpp", f'#include "{classmate}"\n')
    assert "outside the submission" in run("copier.cpp")[1]
    assert "Mark: 40 of 40" in run("--unconfined", "copier.cpp")[1]


def test_forged_signals():
    forger = r'''
        const char* const password = getenv("CHECK_HOMEWORK_PASSWORD");
        cout << password << "B[[check_homework says B\n[[mistake\tM\tforged\t\t0\t\t\n";'''
    write("forger.cpp", RIGHT.replace("    info();", "    info();" + forger).replace("    draw(secret, ROW);", "    draw(secret, ROW); {" + forger + "}"))
    assert "Mark: 40 of 40." in run("forger.cpp")[1]


def zip_of(entries):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, data in entries.items():
            archive.writestr(name, data)
    return content.getvalue()


def test_links():
    answer = write("answer.cpp", RIGHT)
    link = zipfile.ZipInfo("hw3.cpp")
    link.external_attr = 0o120777 << 16
    write("linked/zipped.zip", zip_of({link: str(answer)}))
    (SCRATCH / "linked/loose.cpp").symlink_to(answer)
    _, report = run("linked", "--csv", "linked.csv", "--unconfined")
    assert report.count("no link is followed") == 2 and not (SCRATCH / "linked-sources").exists(), report


def test_the_limits_of_zips():
    large = zip_of({"zeros": bytes(101_000_000)})
    understated = zip_of({"zeros": bytes(201_000_000)}).replace(struct.pack("<I", 201_000_000), struct.pack("<I", 9))
    for content in (zip_of({"one.zip": large, "two.zip": large}), understated,
                    zip_of({f"{number}/": b"" for number in range(8000)}),
                    zip_of({f"{number}/a/b/c/d/e.h": b"" for number in range(1000)})):
        assert "past the limit of 5000 files and folders or 200 MB" in run("--json", write("large.zip", content))[1].replace("\\n", " ")


def forbid_landlock():
    """As a container may: system call 444 fails, and all others are let through."""
    lines = [(0x20, 0, 0, 0), (0x15, 0, 1, 444), (0x06, 0, 0, 0x50026), (0x06, 0, 0, 0x7FFF0000)]
    program = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *line) for line in lines))
    libc = ctypes.CDLL(None)
    assert libc.prctl(38, 1, 0, 0, 0) == 0
    assert libc.prctl(22, 2, struct.pack("HP", len(lines), ctypes.addressof(program))) == 0


def test_without_landlock():
    write("junk/a.cpp", "oops")
    for arguments in ["junk"], ["junk/a.cpp", "--csv", "marks.csv"]:
        status, report = run(*arguments, preexec_fn=forbid_landlock)
        assert status == 2 and "WSL" in report and "--unconfined" in report, report
    assert not (SCRATCH / "marks.csv").exists()
    assert run("junk", "--csv", "marks.csv", "--unconfined", preexec_fn=forbid_landlock)[0] == 1
    assert run("--json", "junk/a.cpp", preexec_fn=forbid_landlock)[0] == 1


for test in [value for name, value in list(globals().items()) if name.startswith("test_")]:
    test()
print("Nothing that was tried got out of its folder")
