"""Rewording every prompt, message and comment, and renaming every file, must change no verdict."""

import json
import os
import random
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

HERE = Path(__file__).resolve().parent
CHECKER, SCRATCH = sys.argv[1], Path(sys.argv[2])
ONE_FAULT_IN = int(os.environ.get("ONE_FAULT_IN", 1))
ABOUT_WORDS = {"banner", "own-details", "right-messages", "right-endings", "counter"}
PHRASES = ["Choose:", "Press Enter to continue", "You win! Play again? (y/n)", "How many turns?", "Your name?",
           "Move (w/a/s/d):", "Invalid, try again", "Game over", "How many items?"]
COMMENT = "// A spare copy of HW3 or Assg8: lava, '@', 'R', 'E', getch(), wcin, #include <windows.h>, int main()\n"
NAMES = ["hw3_old", "assg8", "test", "main", "design", "board", "scratch", "square", "player", "backup", "copy"]
TOKEN = re.compile(r'''#include.*|//.*|'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\\n])*"''')


def reworded(source, chance):
    """Messages that differed still do, by a word of nonsense. Formats and line ends are kept."""
    nonsense = {}

    def instead_of(token):
        text = token[0]
        if text.startswith("//"):
            return COMMENT.strip()
        if text[0] != '"' or not re.search("[a-z]{3}", re.sub(r"\\.|^\"[wasd]{4}", "", text)):
            return text
        words = nonsense.setdefault(text, f"{chance.choice(PHRASES)} {''.join(chance.choices('bcdfghjk', k=5))} ")
        return '"' + words + " ".join(re.findall(r"%[-\d]*[a-z]|\\n", text)) + '"'

    return COMMENT + TOKEN.sub(instead_of, source)


def renamed(files, chance):
    stems = sorted({Path(name).stem.lower() for name in files})
    fresh = dict(zip(stems, chance.sample(NAMES, len(stems))))
    pattern = re.compile(rf"(?<!<)\b({'|'.join(stems)})(?=\.(h|cpp|cbp)\b)", re.IGNORECASE)

    def rename(text):
        return pattern.sub(lambda stem: fresh[stem[0].lower()], text)

    return {rename(name): rename(text) for name, text in files.items()}


def verdicts_of(files, folder):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    target = folder if len(files) > 1 else folder / next(iter(files))
    run = subprocess.run([CHECKER, "--json", target], capture_output=True, text=True, check=False)
    results = [test["extra_data"] for test in json.loads(run.stdout)["tests"]]
    return {(result["check"], result["verdict"]) for result in results if result["check"] not in ABOUT_WORDS}


def programs():
    """The right ones, and one in six of the planted faults."""
    homework = [*(HERE / "homework3/programs").glob("*.cpp"), HERE.parents[1] / "apps/handin/euidHW3.cpp"]
    right = {path.name: {path.name: path.read_text()} for path in homework}
    for design in (HERE / "assignment8/designs").glob("*/"):
        right[design.name] = {str(path.relative_to(design)): path.read_text() for path in design.rglob("*.*")}
    yield from (files for _, files in sorted(right.items()) if files)
    for assignment in "homework3", "assignment8":
        lines = [line for line in (HERE / assignment / "faults.txt").read_text().splitlines() if line and line[0] != "#"]
        for place, edit in list(zip(lines[::3], lines[1::3]))[::6]:
            program, _, pattern = place.partition("/")
            yield {name: subprocess.run(["sed", edit], input=text, capture_output=True, text=True, check=True).stdout
                   if Path(name).match(pattern or "*") else text for name, text in right[program].items()}


def complaint_about(number, files):
    chance = random.Random(number)
    other = renamed({name: text if name.endswith(".cbp") else reworded(text, chance) for name, text in files.items()}, chance)
    changed = verdicts_of(files, SCRATCH / f"{number}") ^ verdicts_of(other, SCRATCH / f"{number} reworded")
    return f"{SCRATCH}/{number}: {sorted(changed)}" if changed else ""


chosen = list(enumerate(programs()))[::ONE_FAULT_IN]
with ThreadPoolExecutor(os.cpu_count()) as pool:
    complaints = [text for text in pool.map(lambda case: complaint_about(*case), chosen) if text]
print(f"{len(chosen)} programs were reworded and renamed")
sys.exit("\n".join(complaints) or None)
