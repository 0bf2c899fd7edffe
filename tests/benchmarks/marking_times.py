"""usage: marking_times.py CHECK_HOMEWORK

Gives the processor time of marking Homework 3, over that of `g++ FILE` for the same programs.
"""

import os
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.append(str(Path(__file__).resolve().parents[1] / "course/homework3"))
import marks  # noqa: E402

CHECKER = str(Path(sys.argv[1]).resolve())


def processor_seconds(*command):
    before = os.times()
    subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=False)
    after = os.times()
    return after.children_user + after.children_system - before.children_user - before.children_system


def measure(title, sources):
    folder = Path(tempfile.mkdtemp(dir="."))
    for number, source in enumerate(sources):
        (folder / f"student{number}.cpp").write_bytes(source)
    files = sorted(folder.iterdir())
    plain = sum(processor_seconds("g++", file) for file in files)
    marking = processor_seconds(CHECKER, folder if len(files) > 1 else files[0])
    print(f"{title:45} {marking / plain:4.1f} plain compiles ({marking / len(files):.2f} s each)")
    return files[0]


def slowest_answer_to_ctrl_c(file):
    """Interrupts one run after 1 second, the next after 2, and so on until one ends by itself."""
    slowest = 0
    for delay in range(1, 600):
        # A job in the background would ignore it.
        with subprocess.Popen(["env", "--default-signal=INT", CHECKER, file], stdout=subprocess.DEVNULL) as run:
            time.sleep(delay)
            if run.poll() is not None:
                break
            start = time.monotonic()
            run.send_signal(signal.SIGINT)
        slowest = max(slowest, time.monotonic() - start)
    return slowest


def main():
    programs = marks.right_programs()
    faulty = [marks.edited(programs[fault.program], fault.edit) for fault in marks.read_faults()]
    functions = "".join(f"int extra{n}(int a) {{\n    int b = a + {n};\n    return b * 2;\n}}\n\n" for n in range(10_000))
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        measure("One right program", [programs["chatty.cpp"]])
        measure("A class of 24 right programs", list(programs.values()) * 6)
        uneven = list(programs.values()) * 2 + faulty[::4]
        measure(f"A class of {len(uneven)}, most with a planted fault", uneven)
        longest = measure("A program of 50,000 lines", [programs["chatty.cpp"] + functions.encode()])
        print(f"Its slowest answer to Ctrl-C takes {slowest_answer_to_ctrl_c(longest):.2f} s")


if __name__ == "__main__":
    main()
