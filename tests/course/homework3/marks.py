"""Plants the faults of faults.txt in right programs, and tests the marks that they get."""

import argparse
import csv
import functools
import itertools
import os
import random
import re
import subprocess
import sys
from collections import namedtuple
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.append(str(HERE.parent))
sys.dont_write_bytecode = True
from fairness import Judgement, broken_rules, wrongly_passed

HANDIN = HERE.parents[2] / "apps" / "handin"
SIGNED = 's/"Student Name";/"A Student";/; s/"EUID";/"as0004";/; s/euid@my.unt.edu/as0004@example.org/'
# These leave no game to play, so the rest of the game cannot be seen, and waits for a person.
UNPLAYABLE = ("s/int tries = 10, top", "s/    Introduce();/while", "s/left >= 1 && !free", "s/^        out = turn(")
# What these do hangs on timing or on luck, unless the checker takes that away.
UNSTEADY = ('s/%d %d"/', "s/int depth = 0;/")
# One floods a row too few and the other sometimes a row too many, so together they do less harm.
CANCELLING = ("s/r = rows - depth;", "s/} else if (tile == 'L')")
# Beside one of these, another fault's line may never run, or what it does may never be shown.
HIDING = (
    "s/show(b, ROW);/show(a",  # The visible array is never printed.
    "s/draw(shown, ROW)/draw(shown, 9)",  # Nor is the bottom row.
    r"s/if (hidden\[x\]\[y\]/if (visible",  # No guess finds a rock or an exit.
    r"s/secret\[top\]\[j\] = 'L';//",  # No guess finds lava.
    r"s/shown\[r\]\[c\] = 'R';//",  # No rock is put in view.
    "s/^void info() {/int info",  # That is then not one of the five functions, called or not.
)
# Each of these leaves nothing to see of one more rule, so its check may not pass.
UNSEEN = {"s/draw(shown, ROW)/draw(shown, 9)": "An empty tile floods the bottom row.",
          "s/tries > 0/tries != 0/": "A game that is lost to lava is called lost too."}
ONE_FAULT_IN = int(os.environ.get("ONE_FAULT_IN", 1))
SAMPLED = 40 // ONE_FAULT_IN
RUNS_UNDER_LOAD = max(2, 10 // ONE_FAULT_IN)

Fault = namedtuple("Fault", "name program edit check")
Result = namedtuple("Result", "mark waiting failed")
complaints = []
judgements = {}  # The latest, by the name of the program.


def expect(holds, complaint):
    if not holds:
        complaints.append(complaint)


def edited(source, edit):
    return subprocess.run(["sed", edit], input=source, capture_output=True, check=True).stdout


def read_faults():
    text = (HERE / "faults.txt").read_text(encoding="utf-8")
    lines = [line for line in text.splitlines() if line and not line.startswith("#")]
    return [Fault(f"fault{start // 3 + 1}", *lines[start:start + 3]) for start in range(0, len(lines), 3)]


def right_programs():
    programs = {path.name: path.read_bytes() for path in (HERE / "programs").glob("*.cpp")}
    programs["euidHW3.cpp"] = edited((HANDIN / "euidHW3.cpp").read_bytes(), SIGNED)
    return programs


def grade(checker, folder, sources, seed):
    """Checks the sources as one class, and gives each name's Result."""
    folder.mkdir(parents=True)
    for name, source in sources.items():
        (folder / f"{name}.cpp").write_bytes(source)
    table = folder.with_suffix(".csv")
    subprocess.run([checker, "--seed", seed, "--csv", table, folder], stdout=subprocess.DEVNULL, check=False)
    results = {}
    with open(table, encoding="utf-8-sig") as rows:
        for row in csv.DictReader(rows):
            name = Path(row["File"]).stem
            report = Path(f"{folder}-feedback/{name}.cpp_feedback.txt").read_text(encoding="utf-8")
            costs = [float(cost) for cost in re.findall(r"^  (?:FAILED|skipped) .* \(-([\d.]+)\)$", report, re.MULTILINE)]
            verdicts = {check: row[check] for check in row if check.endswith(".")}
            judgement = Judgement(float(row["Mark"]), float(row["Waiting on a person"]), 40, costs, verdicts, row["Final mark"] != "", report)
            complaints.extend(f"{name}: {rule}" for rule in broken_rules(judgement))
            judgements[name] = judgement
            results[name] = Result(judgement.mark, judgement.waiting, [check for check in verdicts if verdicts[check] == "failed"])
    return results


def test_single_faults(results, programs, faults):
    for name in programs:
        expect(results[Path(name).stem] == (40, 0, []), f"{name}: {results[Path(name).stem]}")
    for fault in faults:
        result = results[fault.name]
        if fault.check == "Nothing":
            expect(result == (40, 0, []), f"{fault}: {result}")
        else:
            is_unplayable = fault.edit.startswith(UNPLAYABLE)
            expect(not (is_unplayable and judgements[fault.name].is_final), f"{fault}: the mark is final")
            for start, check in UNSEEN.items():
                if fault.edit.startswith(start):
                    expect(judgements[fault.name].verdicts[check] == "skipped", f"{fault}: {check} is not skipped")
            lowest = 0 if is_unplayable else 30
            expect(" + ".join(result.failed) == fault.check and lowest <= result.mark < 40, f"{fault}: {result}")
    expect(results["starter"].mark <= 6.6, f"the starter: {results['starter']}")


def test_steadiness(checker, scratch, source):
    """Several runs, while every processor has other work too."""
    load = [subprocess.Popen(["yes"], stdout=subprocess.DEVNULL) for _ in range(os.cpu_count())]
    try:
        results = grade(checker, scratch, {f"run{number}": source for number in range(RUNS_UNDER_LOAD)}, "1")
    finally:
        for process in load:
            process.kill()
    expect(len(results) == RUNS_UNDER_LOAD and all(one == results["run0"] for one in results.values()), f"{scratch}: {results}")


def together(programs, faults):
    """The program with all these faults. Edits of one place make another fault, and give nothing."""
    def with_each(order):
        return functools.reduce(lambda source, fault: edited(source, fault.edit), order, programs[faults[0].program])

    source = with_each(faults)
    fewer = itertools.combinations(faults, len(faults) - 1)
    return source if source == with_each(faults[::-1]) and source not in map(with_each, fewer) else None


def sample_of(programs, faults, size, count, seed):
    """Up to `count` programs that have `size` faults each."""
    groups = [group for group in itertools.combinations([fault for fault in faults if fault.check != "Nothing"], size)
              if len({fault.program for fault in group}) == 1]
    random.Random(seed).shuffle(groups)
    planted = (("_".join(fault.name for fault in group), together(programs, group)) for group in groups)
    return dict(itertools.islice(((name, source) for name, source in planted if source), count))


def test_several_faults(results, singles, faults):
    edits = {fault.name: fault.edit for fault in faults}
    for name, result in results.items():
        alone = [singles[fault] for fault in name.split("_")]
        own = [edits[fault] for fault in name.split("_")]
        do_cancel = all(any(edit.startswith(start) for edit in own) for start in CANCELLING)
        does_hide = any(edit.startswith(HIDING) for edit in own)
        if not do_cancel and not does_hide:
            expect(result.mark <= min(one.mark for one in alone), f"{name}: {result} is more than one of {alone}")
            passed = wrongly_passed(judgements[name], [check for one in alone for check in one.failed])
            expect(not passed, f"{name}: {passed} passes, though a fault was planted for that")
        invented = set(result.failed).difference(*(one.failed for one in alone))
        # With no way left to end a game, the wrong check may be charged. A person must then look.
        is_left_open = does_hide and not judgements[name].is_final
        expect(is_left_open or not invented, f"{name}: {invented} fails, and no fault was planted for that")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checker")
    parser.add_argument("scratch", type=Path)
    parser.add_argument("seeds", nargs="*", default=["1"])
    parser.add_argument("--all-pairs", action="store_true", help=f"and not {SAMPLED} for each seed")
    parser.add_argument("--triples", type=int, default=SAMPLED, help="how many for each seed")
    options = parser.parse_intermixed_args()

    programs = right_programs()
    # A false failure is worse than a missed fault, so every change that is no fault is tried.
    faults = [fault for number, fault in enumerate(read_faults())
              if number % ONE_FAULT_IN == 0 or fault.check == "Nothing" or fault.edit.startswith(UNSTEADY)]
    sources = {Path(name).stem: source for name, source in programs.items()}
    sources["starter"] = (HERE.parents[2] / "apps/workshop/homework3/euidHW3.cpp").read_bytes()
    for fault in faults:
        sources[fault.name] = edited(programs[fault.program], fault.edit)
        expect(sources[fault.name] != programs[fault.program], f"{fault} changes nothing")

    for start in UNSTEADY:
        (fault,) = (fault for fault in faults if fault.edit.startswith(start))
        test_steadiness(options.checker, options.scratch / fault.name, sources[fault.name])
    for seed in options.seeds:
        singles = grade(options.checker, options.scratch / f"singles{seed}", sources, seed)
        test_single_faults(singles, programs, faults)
        pairs = sample_of(programs, faults, 2, None if options.all_pairs else SAMPLED, seed)
        triples = sample_of(programs, faults, 3, options.triples, seed)
        test_several_faults(grade(options.checker, options.scratch / f"several{seed}", pairs | triples, seed), singles, faults)
        print(f"Seed {seed}: {len(programs)} right programs, {len(faults)} changes, {len(pairs)} pairs, {len(triples)} triples")
    sys.exit("\n".join(complaints) or None)


if __name__ == "__main__":
    main()
