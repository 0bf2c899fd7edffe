"""For random settings in range, our answer earns every point, the usual one fails, and faults are named.

usage: settings.py BIN_FOLDER SCRATCH [COUNT [SEED]]
"""

import json
import os
import random
import shutil
import string
import subprocess
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BIN, SCRATCH = Path(sys.argv[1]), Path(sys.argv[2])
COUNT, SEED = (int(word) for word in (sys.argv[3:] + ["1", "1"])[:2])
USUAL = {"homework3": dict(rows=10, columns=5, rocks=10, exits=5, guesses=10, empty="X", rock="R", exit="E", lava="L"),
         "assignment8": {"side": 15, "most-items": 25, "most-turns": 50, "dark": "@", "item": "X"}}
# The check that a program with the usual value fails, if that one setting has changed.
CHECK_OF = {"rows": "grid", "columns": "grid", "rocks": "counts", "exits": "counts", "guesses": "ten-guesses",
            "empty": "fresh-grid", "rock": "counts", "exit": "counts", "lava": "empty-floods",
            "side": "reach", "most-items": "ranges", "most-turns": "ranges", "dark": "hidden", "item": "count"}
# Each is a file of the answer, some of its text, what takes its place, and the only checks that may then fail.
FAULTS = {"homework3": [
    ("euidHW3.cpp", "guessesLeft >= 2 ? guessesLeft - 2 : 0", "guessesLeft - 1", "lava-cost"),
    ("euidHW3.cpp", "visible[x][y] = ROCK;", "", "rock-shown"),
    ("euidHW3.cpp", "rand() % rows", "rand() % (rows - 1)", "everywhere"),
    ("euidHW3.cpp", "x < 0 ||", "x < 1 ||", "edges"),
    ("euidHW3.cpp", "hidden[row][column] = LAVA;", "", "hidden-lava"),
    ("euidHW3.cpp", "cin >> x >> y", "cin >> y >> x", "coordinates"),
    ("euidHW3.cpp", "placed < ROCK_COUNT ?", "placed < ROCK_COUNT - 1 ?", "counts"),
], "assignment8": [
    ("Square.cpp", "lit_ || found_ ?", "lit_ ?", "stays"),
    ("Board.cpp", "symbol == ITEM || ", "", "under-border"),
    ("Board.cpp", "row = rand() % SIDE", "row = rand() % (SIDE - 1)", "spread"),
    ("Referee.cpp", ">= turnLimit_", "> turnLimit_", "turn-limit"),
    ("main.cpp", "time(0)", "1", "varies"),
]}
CORNERS = [("homework3", dict(rows=6, columns=3, rocks=4, exits=1, guesses=5)), ("homework3", dict(rows=6, columns=3, rocks=5, exits=4, guesses=15)),
           ("homework3", dict(rows=14, columns=9, rocks=4, exits=1, guesses=15)), ("homework3", dict(rows=14, columns=3, rocks=20, exits=1, guesses=14)),
           ("assignment8", {"side": 9, "most-items": 10, "most-turns": 24}), ("assignment8", {"side": 9, "most-items": 27, "most-turns": 30}),
           ("assignment8", {"side": 19, "most-items": 10, "most-turns": 49}), ("assignment8", {"side": 18, "most-items": 99, "most-turns": 200})]


def random_settings(assignment, dice):
    if assignment == "homework3":
        rows, columns = dice.randint(6, 14), dice.randint(3, 9)
        exits = dice.randint(1, min(30, rows * columns // 4))
        rocks = dice.randint(4, min(60, rows * columns // 2 - exits))
        return dict(zip(USUAL[assignment], [rows, columns, rocks, exits, dice.randint(5, 15), *dice.sample(string.ascii_uppercase, 4)]))
    side = dice.randint(9, 19)
    items = dice.randint(10, min(99, side * side // 3))
    dark = dice.choice("@.*%&$~")
    item = dice.choice((string.ascii_uppercase + "*%&$!").replace(dark, ""))
    return dict(zip(USUAL[assignment], [side, items, dice.randint(max(items + 3, 5 * side // 2 + 2), 200), dark, item]))


def rubric_in(folder, settings):
    folder.mkdir(parents=True)
    (folder / "rubric.txt").write_text("".join(f"{name} {value}\n" for name, value in settings.items()))
    return folder / "rubric.txt"


def handouts(folder, assignment, settings):
    """Gives the teacher's answer. make_handouts fails unless that passes every check."""
    environment = {**os.environ, "HANDIN_RUBRIC": str(rubric_in(folder, settings)), "HANDIN_BUILD_FOLDER": str(folder)}
    run = subprocess.run([BIN / "make_handouts"], cwd=ROOT, env=environment, capture_output=True, text=True, check=False)
    assert ("Mark: 40 of 40" if assignment == "homework3" else "Mark: 90 of 100") in run.stdout, run.stdout + run.stderr
    return folder / "answer" / assignment


def failed_checks(program, rubric):
    target = program / "euidHW3.cpp" if (program / "euidHW3.cpp").exists() else program
    run = subprocess.run([BIN / "check_homework", "--json", "--rubric", rubric, target], capture_output=True, text=True, check=False)
    return [test["extra_data"]["check"] for test in json.loads(run.stdout)["tests"] if test["extra_data"]["verdict"] == "failed"]


def try_settings(folder, assignment, settings, fault):
    answer = handouts(folder, assignment, settings)
    file, old, new, check = fault
    faulty = shutil.copytree(answer, folder / "faulty")
    (faulty / file).write_text((answer / file).read_text().replace(old, new))
    failed = failed_checks(faulty, folder / "rubric.txt")
    assert failed == [check], f"{fault} fails {failed}"
    if assignment == "assignment8":
        zipfile.ZipFile(folder / "handouts/assignment8.zip").extractall(folder / "workshop")
        for unit in answer.glob("*.cpp"):
            shutil.copy(unit, folder / "workshop")
        report = subprocess.run([BIN / "run_checks"], cwd=folder / "workshop", capture_output=True, text=True, check=False).stdout
        assert "All 31 of" in report and "Mark: 90 of 100" in report, report


def try_the_usual_answer(folder, assignment, settings, usual_answer):
    (name,) = settings
    failed = failed_checks(usual_answer, rubric_in(folder, settings))
    assert CHECK_OF[name] in failed, f"the usual answer fails {failed}"


def complaint_about(numbered):
    number, (test, assignment, settings, *more) = numbered
    try:
        test(SCRATCH / str(number), assignment, settings, *more)
        return ""
    except AssertionError as error:
        return f"{number} {settings}: {error}"


def main():
    dice = random.Random(SEED)
    chosen = [(assignment, random_settings(assignment, dice)) for assignment in USUAL for _ in range(COUNT)]
    cases = [(try_settings, *each, dice.choice(FAULTS[each[0]])) for each in chosen + (CORNERS if COUNT > 1 else [])]
    others = dict(rows=12, columns=6, rocks=8, exits=3, guesses=7, empty="O", rock="B", exit="D", lava="W",
                  side=11, dark=".", item="T", **{"most-items": 20, "most-turns": 60})
    for assignment, usual in USUAL.items():
        answer = handouts(SCRATCH / assignment, assignment, usual)
        cases += [(try_the_usual_answer, assignment, {name: others[name]}, answer) for name in (usual if COUNT > 1 else dice.sample(list(usual), 2))]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        complaints = [text for text in pool.map(complaint_about, enumerate(cases)) if text]
    print(f"Seed {SEED}: {len(cases)} cases of other settings")
    sys.exit("\n".join(complaints) or None)


main()
