"""Hands in one right Assignment 8 in many untidy ways, and tests that what the files hold decides."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

HERE = Path(__file__).resolve().parent
CHECKER, SCRATCH = sys.argv[1], Path(sys.argv[2])
PLAIN = {path.name: path.read_text() for path in (HERE / "assignment8/designs/plain").iterdir()}
LAVA = (HERE / "homework3/programs/chatty.cpp").read_text()
UNITS = ["main.cpp", "Board.cpp", "Player.cpp", "Square.cpp"]
OTHER_MAIN = '#include "Board.h"\nint main() { Board(1).print(0); }\n'


def cbp(units, more=""):
    return "".join(f'<Unit filename="{unit}" />' for unit in units) + more


def in_folders(files):
    """As File > New > Class lays them out."""
    return {("" if name == "main.cpp" else "include/" if name.endswith(".h") else "src/") + name: text
            for name, text in files.items()}


# Each has its files, the argument, the mark and its total, and words that the report must have.
CASES = {
    "a file of a project": ({**in_folders(PLAIN), "game.cbp": cbp(in_folders(PLAIN), '<Compiler><Add directory="$(PROJECT_DIR)include" /></Compiler>')},
                            "src/Board.cpp", "90 of 100", ""),
    "a file of a set of classes": (PLAIN, "main.cpp", "90 of 100", ""),
    "an unsaved project": ({**in_folders(PLAIN), "src/Board old.cpp": PLAIN["Board.cpp"], "game.cbp": cbp(["main.cpp"])},
                           ".", "90 of 100", "Save everything"),
    "an unlisted function whose prototype has two lines": (
        {**PLAIN, "main.cpp": "int one(\n    int unused);\nint first = one(0);\n" + PLAIN["main.cpp"],
         "more.cpp": "int one(int) { return 1; }\n", "game.cbp": cbp(UNITS)}, ".", "90 of 100", "does not list more.cpp"),
    "a unit that was given up, beside one that is unlisted": (
        {**PLAIN, "main.cpp": '#include "One.h"\n' + PLAIN["main.cpp"], "One.h": "inline int one() { return 1; }\n",
         "One.cpp": '#include "One.h"\nint one() { return 1; }\n', "game.cbp": cbp([*UNITS[:3], "One.h"])},
        ".", "90 of 100", "does not list Square.cpp, which"),
    "a stale project beside a classmate's": (
        {**{f"own/{name}": text.replace('"Square.h"', '"../Square.h"') for name, text in PLAIN.items()},
         "own/test.cpp": OTHER_MAIN, "other/board.h": "oops", "Square.h": "oops",
         "own/game.cbp": cbp([*UNITS[::2], "../../Downloads/Board.cpp", "Square.cpp", "../Square.h"],
                             '<Unit filename="test.cpp"><Option link="0" /></Unit>')},
        "own/game.cbp", "90 of 100", "so Board.cpp was taken"),
    "a game that its project lacks": ({**PLAIN, "game.cpp": PLAIN["main.cpp"], "main.cpp": "int main() {}", "game.cbp": cbp(["main.cpp"])},
                                      ".", "90 of 100", "Not marked: game.cbp"),
    "a second main": ({**PLAIN, "a_test.cpp": OTHER_MAIN}, ".", "90 of 100", "a_test.cpp"),
    "one file": ({"hw3.cpp": "".join(PLAIN[name].replace('#include "', '// "') for name in ["Square.h", "Board.h", "Player.h", *UNITS])},
                 "hw3.cpp", "80 of 100", ""),
    "a Homework 3 with a project": ({"main.cpp": LAVA, "Assg8.cbp": cbp(["main.cpp"]), **{f"other/{name}": PLAIN[name] for name in PLAIN}},
                                    "main.cpp", "40 of 40", ""),
    "a comment about Windows": ({"a.cpp": "// No windows.h here.\n" + LAVA.replace("top--;", "top-- +;")},
                                "a.cpp", "0 of 40", "a.cpp:55"),
    "a name of Windows that we lack": ({**PLAIN, "main.cpp": "#include <windows.h>\nint key = GetAsyncKeyState(1);\n" + PLAIN["main.cpp"]},
                                       ".", "0 of 100", "needs more of its own system"),
    "options in single quotes, and a header in angle brackets": (
        {**PLAIN, "main.cpp": PLAIN["main.cpp"].replace('"Player.h"', "<player.h>").replace('"hidden items", 25', "WHAT, MOST"),
         "game.cbp": cbp(UNITS, """<Compiler><Add option='-DMOST=25 -DWHAT="\\"hidden items\\""' /><Add directory='.' /></Compiler>""")},
        ".", "90 of 100", ""),
    "a Homework 3 with a header": ({"hw3.cpp": '#include "sizes.h"\n' + LAVA.replace("const int ROW = 10, COLUMN = 5;", ""),
                                    "sizes.h": "const int ROW = 10, COLUMN = 5;\n"}, "hw3.cpp", "40 of 40", "asks for one file"),
    "another homework of the course": (
        {"hw3.cpp": '#include <iostream>\nchar board[3][3] = {{\'X\'}};\nint main() { std::cout << "CSCE 1030"; std::cin >> board[1][1]; }\n'},
        "hw3.cpp", "0 of 40", "does not look like Homework 3"),
    "any two classes": ({"Assg8.cbp": cbp(["main.cpp"]), "main.cpp": "class Ship {}; class Board { Ship ship; };\nint main() { Board board; }\n"},
                        ".", "0 of 100", "does not look like Assignment 8"),
    "another program": ({"hw3.cpp": '#include <cstdio>\nint main() { for (volatile int n = 0; n < 50000000; ++n) {} puts("Done"); }\n'},
                        "hw3.cpp", "0 of 40", "does not look like Homework 3"),
}


def complaint_about(name):
    files, argument, mark, words = CASES[name]
    for file, text in files.items():
        (SCRATCH / name / file).parent.mkdir(parents=True, exist_ok=True)
        (SCRATCH / name / file).write_text(text)
    run = subprocess.run([CHECKER, "--all", SCRATCH / name / argument], capture_output=True, text=True, check=False)
    report = " ".join((run.stdout + run.stderr).split())
    return "" if f"Mark: {mark}" in report and words in report else f"{name}: expected {mark} {words}\n{run.stdout}{run.stderr}"


with ThreadPoolExecutor(os.cpu_count()) as pool:
    complaints = [text for text in pool.map(complaint_about, CASES) if text]
print(f"{len(CASES)} ways of handing in")
sys.exit("\n".join(complaints) or None)
