"""Marks a design as students zip it, and the faults that faults.txt plants."""

import itertools
import json
import os
import random
import re
import shutil
import subprocess
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.append(str(HERE.parent))
sys.dont_write_bytecode = True
from fairness import Judgement, broken_rules, wrongly_passed

CHECKER, SCRATCH = sys.argv[1], Path(sys.argv[2])
ONE_FAULT_IN = int(os.environ.get("ONE_FAULT_IN", 1))


def results_of(target, options):
    run = subprocess.run([CHECKER, "--json", *options, target], capture_output=True, text=True, check=False)
    return json.loads(run.stdout), run.returncode


def failed_in(results):
    return [test["extra_data"]["check"] for test in results["tests"] if test["extra_data"]["verdict"] == "failed"]


def judgement_of(results):
    costs = []
    for test in results["tests"]:
        penalty = re.search(r"This takes ([\d.]+) from the mark", test["output"])
        if test["extra_data"]["verdict"] in ("failed", "skipped"):
            costs.append(float(penalty[1]) if penalty else test["max_score"])
    verdicts = {test["name"]: test["extra_data"]["verdict"] for test in results["tests"]}
    only_comments_wait = results["extra_data"]["waiting"] == 10
    text = results["output"] + "".join(test["output"] for test in results["tests"])
    return Judgement(results["score"], results["extra_data"]["waiting"], 100, costs, verdicts, only_comments_wait, text)


def complaint_about(target, expected, options=("--assignment", "assignment8"), words=""):
    """Nothing if the mark and the failed checks are as expected, and the report has the words."""
    results, status = results_of(target, options)
    failed = failed_in(results)
    seen = " ".join([str(results["score"]), *failed])
    outputs = "".join(test["output"] for test in results["tests"])
    waits = any(test["extra_data"]["verdict"] == "could not check" for test in results["tests"])
    if seen != expected or status != (1 if failed else 3 if waits else 0) or (waits and expected == "90") or words not in " ".join(outputs.split()):
        return f"{target}: expected {expected} {words}, saw {seen}, status {status}\n{outputs}"
    return "\n".join(f"{target}: {rule}" for rule in broken_rules(judgement_of(results)))


def lines_of(name):
    return [line for line in (HERE / name).read_text().splitlines() if line and line[0] != "#"]


def planted(name, *faults):
    """A copy of a design, in which each fault's files have had its edit."""
    folder = shutil.copytree(HERE / "designs" / faults[0][0].split("/")[0], SCRATCH / f"fault{name}")
    for pattern, edit, *_ in faults:
        subprocess.run(["sed", "-i", edit, *folder.glob(pattern.split("/", 1)[1])], check=True)
    return folder


def sampled_groups(faults):
    """Two or three faults of one design, and a name for them."""
    numbered = [(number, fault) for number, fault in enumerate(faults, 1) if " " in fault[2] and "compiles" not in fault[2]]
    for size in 2, 3:
        groups = [group for group in itertools.combinations(numbered, size) if len({fault[0].split("/")[0] for _, fault in group}) == 1]
        for group in random.Random(1).sample(groups, 24 // ONE_FAULT_IN):
            yield "_".join(str(number) for number, _ in group), [fault for _, fault in group]


def complaint_about_group(name, faults):
    results = results_of(planted(name, *faults), ("--assignment", "assignment8"))[0]
    expected = set(" ".join(fault[2] for fault in faults).split())
    judgement = judgement_of(results)
    complaints = list(broken_rules(judgement))
    if invented := set(failed_in(results)) - expected:
        complaints.append(f"{invented} fails, and no fault was planted for that")
    sentences = [test["name"] for test in results["tests"] if test["extra_data"]["check"] in expected]
    if passed := wrongly_passed(judgement, sentences):
        complaints.append(f"{passed} passes, though a fault was planted for that")
    return "\n".join(f"faults {name}: {complaint}" for complaint in complaints)


def zipped(name, entries):
    with zipfile.ZipFile(SCRATCH / name, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, content in entries.items():
            archive.writestr(path, content)
    return SCRATCH / name


def zip_cases():
    conio = HERE / "designs" / "conio"
    files = {str(path.relative_to(conio)): path.read_bytes() for path in conio.rglob("*.*")}
    untidy = {f"Zoë/Assg8 (2)/{name}": text.replace(b'"board.h"', b'"Board.H"') for name, text in files.items()}
    untidy |= {"__MACOSX/Zoë/._main.cpp": b"\0\5", "Zoë/Assg8 (2)/bin/Debug/a.exe": b"MZ", "../outside.txt": b"x"}
    yield zipped("Assg8_zoe [1].zip.zip", untidy), "90", ()
    yield zipped("backslashes.zip", {"game\\" + name.replace("/", "\\"): text for name, text in files.items()}), "90", ()
    yield zipped("Assg8_twice.zip", {"inner.zip": zipped("inner.zip", files).read_bytes()}), "90", ()
    yield conio / "conio.cbp", "90", ()
    yield zipped("Assg8_many.zip", {f"{number}.h": b"" for number in range(5001)}), "0 compiles", (), "limit of 5000"
    yield zipped("Assg8_large.zip", {"main.cpp": bytes(201_000_000)}), "0 compiles", (), "200 MB"
    (SCRATCH / "Assg8_cut.zip").write_bytes((SCRATCH / "inner.zip").read_bytes()[:900])
    yield SCRATCH / "Assg8_cut.zip", "0 compiles", (), "it is damaged"
    (SCRATCH / "Assg8_a.rar").write_bytes(b"Rar!\x1a\7\0")
    yield SCRATCH / "Assg8_a.rar", "0 compiles", (), "Make a zip"


def main():
    SCRATCH.mkdir(parents=True)
    lines = lines_of("faults.txt")
    faults = list(zip(lines[::3], lines[1::3], lines[2::3]))
    # A false failure is worse than a missed fault, so every change that is no fault is tried.
    chosen = [(number, fault) for number, fault in enumerate(faults, 1) if number % ONE_FAULT_IN == 0 or fault[2] == "90"]
    habits = lines_of("windows.txt")
    cases = list(zip_cases())
    cases += [(planted(number, fault), fault[2]) for number, fault in chosen]
    cases += [(planted(f"_windows{start}", habits[start:start + 2]), "90") for start in range(0, len(habits), 2)]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        complaints = [text for text in pool.map(lambda case: complaint_about(*case), cases) if text]
        complaints += [text for text in pool.map(lambda case: complaint_about_group(*case), sampled_groups(faults)) if text]

    rubric = subprocess.run([CHECKER, "--assignment", "assignment8", "--show-rubric"], capture_output=True, text=True, check=True)
    unplanted = {line.split()[0] for line in rubric.stdout.splitlines()[1:]} - set(" ".join(lines[2::3]).split())
    if unplanted != {"comments", "private-data-penalty", "side", "most-items", "most-turns", "dark", "item"}:
        complaints.append(f"no fault is planted for {unplanted}")
    if (Path(os.environ.get("TMPDIR", "/tmp")) / "outside.txt").exists():
        complaints.append("a zip wrote outside its folder")
    print(f"Assignment 8: {len(cases)} projects, of which {len(chosen)} have a planted change, and some pairs and triples of faults")
    sys.exit("\n".join(complaints) or None)


if __name__ == "__main__":
    main()
