"""What the tests of a whole class share. They take the checker and a scratch folder as arguments."""

import csv
import io
import subprocess
import sys
import zipfile
from pathlib import Path

TESTS = Path(__file__).resolve().parents[1]
CHECKER, SCRATCH = sys.argv[1], Path(sys.argv[2])
RIGHT = (TESTS / "course/homework3/programs/chatty.cpp").read_bytes()
FAULTY = RIGHT.replace(b"srand(", b"(void)(")
JUNK = b"#include <iostream>\nint main() {}\n"


def zip_of(entries):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, data in entries.items():
            archive.writestr(name, data)
    return content.getvalue()


def write(entries):
    for name, data in entries.items():
        (SCRATCH / name).parent.mkdir(parents=True, exist_ok=True)
        (SCRATCH / name).write_bytes(data)


def run(status, *arguments):
    result = subprocess.run([CHECKER, *arguments], cwd=SCRATCH, capture_output=True, text=True, check=False)
    assert result.returncode == status, result
    return result.stdout + result.stderr


def rows_of(name, delimiter=","):
    with open(SCRATCH / name, encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file, delimiter=delimiter))
    assert len({row["Student"] for row in rows}) == len(rows), rows
    return {row["Student"]: row for row in rows}


def marks_in(name):
    return {student: row["Mark"] for student, row in rows_of(name).items()}


def finals_in(name):
    return {student: row["Final mark"] for student, row in rows_of(name).items()}


def text_of(name):
    return (SCRATCH / name).read_text(encoding="utf-8")


def save(name, rows, encoding="utf-8-sig", delimiter=",", above=""):
    """As a spreadsheet would."""
    with open(SCRATCH / name, "w", encoding=encoding, errors="replace", newline="") as file:
        file.write(above)
        writer = csv.DictWriter(file, list(next(iter(rows.values()))), delimiter=delimiter)
        writer.writeheader()
        writer.writerows(rows.values())


def enter(name, student, cells):
    rows = rows_of(name)
    rows[student].update(cells)
    save(name, rows)


def run_the_tests(names):
    for name, test in list(names.items()):
        if name.startswith("test_"):
            test()
