"""Marks a design as students zip it, and the faults that faults.txt plants."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

HERE = Path(__file__).resolve().parent
CHECKER, SCRATCH = sys.argv[1], Path(sys.argv[2])
ONE_FAULT_IN = int(os.environ.get("ONE_FAULT_IN", 1))


def complaint_about(target, expected, options=("--assignment", "assignment8"), words=""):
    """Nothing if the mark and the failed checks are as expected, and the report has the words."""
    run = subprocess.run([CHECKER, "--json", *options, target], capture_output=True, text=True, check=False)
    results = json.loads(run.stdout)
    failed = [test for test in results["tests"] if test["extra_data"]["verdict"] == "failed"]
    seen = " ".join([str(results["score"])] + [test["extra_data"]["check"] for test in failed])
    outputs = "".join(test["output"] for test in results["tests"])
    if seen != expected or run.returncode != (1 if failed else 0) or words not in " ".join(outputs.split()):
        return f"{target}: expected {expected} {words}, saw {seen}, status {run.returncode}\n{outputs}"
    return ""


def lines_of(name):
    return [line for line in (HERE / name).read_text().splitlines() if line and line[0] != "#"]


def planted(number, pattern, edit):
    design, files = pattern.split("/", 1)
    folder = shutil.copytree(HERE / "designs" / design, SCRATCH / f"fault{number}")
    subprocess.run(["sed", "-i", edit, *folder.glob(files)], check=True)
    return folder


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
    starts = range(0, len(lines), 3 * ONE_FAULT_IN)
    cases = list(zip_cases())
    cases += [(planted(start // 3 + 1, *lines[start:start + 2]), lines[start + 2]) for start in starts]
    habits = lines_of("windows.txt")
    cases += [(planted(f"_windows{start}", *habits[start:start + 2]), "90") for start in range(0, len(habits), 2)]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        complaints = [text for text in pool.map(lambda case: complaint_about(*case), cases) if text]

    rubric = subprocess.run([CHECKER, "--assignment", "assignment8", "--show-rubric"], capture_output=True, text=True, check=True)
    unplanted = {line.split()[0] for line in rubric.stdout.splitlines()[1:]} - set(" ".join(lines[2::3]).split())
    if unplanted != {"comments"}:
        complaints.append(f"no fault is planted for {unplanted}")
    if (Path(os.environ.get("TMPDIR", "/tmp")) / "outside.txt").exists():
        complaints.append("a zip wrote outside its folder")
    print(f"Assignment 8: {len(cases)} projects, of which {len(starts)} have a planted fault")
    sys.exit("\n".join(complaints) or None)


if __name__ == "__main__":
    main()
