"""Takes downloads like those of Canvas, Blackboard and Moodle to a table and a grade book."""

import csv
import io
import signal
import subprocess
import sys
import zipfile
from pathlib import Path

TESTS = Path(__file__).resolve().parents[1]
CHECKER, SCRATCH = sys.argv[1], Path(sys.argv[2])
RIGHT = (TESTS / "homework3/programs/chatty.cpp").read_bytes()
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


def test_canvas():
    write({"canvas.zip": zip_of({
        "first_11_501_HW3.cpp.txt": RIGHT,
        "second_12_502_design.pdf": b"%PDF",
        "third_13_99_HW3.cpp": FAULTY,
        "third_13_560_HW3-1.cpp": RIGHT,
        "fourth_14_504_HW3.cpp": FAULTY,
        "fourth_14_505_scratch.cpp": JUNK,
        "fifth_15_506_HW3.cpp": zip_of({"HW3/main.cpp": RIGHT, "__MACOSX/HW3/._main.cpp": b"\0", "plan.docx": b""}),
        "sixth_LATE_16_507_HW3.rar": b"Rar!",
        "anon_Ab3dE_508_HW3": RIGHT,
    })})
    book = ('\ufeffStudent;ID;Section;Homework 30 (7);Homework #3 (8);Total\r\nPoints Possible;;;5,00;40,00;\r\n'
            '"First; A";11;001;4,50;;=D3\r\nSecond;12;001;;1,00;\r\nFourth;14;001;;;\r\nAbsent;19;001;;;\r\n')
    write({"book.csv": book.encode()})
    report = run(1, "canvas.zip", "--csv", "marks.csv", "--gradebook", "book.csv")
    lower = marks_in("marks.csv")["fourth"]
    assert 30 <= float(lower) < 40
    assert marks_in("marks.csv") == {
        "first": "40", "second": "", "third": "40", "fourth": lower, "fifth": "40", "sixth": "", "Ab3dE": "40"}
    rows = rows_of("marks.csv")
    assert "design.pdf" in rows["second"]["Notes"] and "HW3.cpp" in rows["third"]["Notes"]
    assert [rows[name]["Late"] for name in ("fifth", "sixth")] == ["no", "yes"]
    assert [rows[name]["Design document"] for name in ("first", "fifth")] == ["missing", "yes"]
    assert "Mark: 40 of 40" in (SCRATCH / "marks-feedback/third_13_560_feedback.txt").read_text()
    assert (SCRATCH / "marks-sources/fifth_15/main.cpp").read_bytes() == RIGHT
    filled = book.replace("4,50;;", "4,50;40;").replace("14;001;;;", f"14;001;;{lower.replace('.', ',')};")
    assert (SCRATCH / "book-filled.csv").read_bytes() == filled.encode()
    assert "handed in nothing:\n  Absent\n" in report and "Teacher's mark:\n  second\n" in report
    assert "not in the grade book:\n  Ab3dE\n  fifth\n" in report


def test_marking_one_again():
    rows = rows_of("marks.csv")
    rows["second"]["Teacher's mark"] = "12,5"
    with open(SCRATCH / "marks.csv", "w", encoding="latin-1", newline="") as file:
        writer = csv.DictWriter(file, ["Mine", *rows["first"]], delimiter=";")
        writer.writeheader()
        writer.writerows({**row, "Mine": "Zoë;\n=1", "Mark": row["Mark"].replace(".", ",")} for row in rows.values())
    before = rows.keys()
    write({"late/fourth_14_600_HW3.cpp": RIGHT})
    run(0, "late/fourth_14_600_HW3.cpp", "--csv", "marks.csv")
    rows = rows_of("marks.csv", ";")
    assert rows.keys() == before and rows["fourth"]["Mark"] == "40"
    assert rows["fourth"]["Design document"] == "missing" and rows["fifth"]["Design document"] == "yes"
    assert all(row["Mine"] == "Zoë;\n=1" for row in rows.values())
    run(0, "--csv", "marks.csv", "--gradebook", "book.csv")
    assert b"Second;12;001;;12,5;" in (SCRATCH / "book-filled.csv").read_bytes()


def test_blackboard():
    design = TESTS / "assignment8/designs/plain"
    files = {f"game/{path.name}": path.read_bytes() for path in design.iterdir()}
    start = "bb/Assignment 8_seventh_attempt_2020-03-"
    write({start + "28-10-00-00_Assg8_seventh.zip": zip_of({"main.cpp": JUNK}),
           start + "29-23-10-05_Assg8_seventh.zip": zip_of(files),
           start + "29-23-10-05.txt": b"Name: Seventh",
           "bb/Assignment 8_ninth_attempt_2020-03-29-23-10-05.txt": b"Name: Ninth",
           "bb.xls": '"Username"\t"Assignment 8 [Total Pts: 100 Score] |13"\r\n"seventh"\t""\r\n'.encode("utf-16")})
    run(3, "bb", "--csv", "bb-marks.csv", "--gradebook", "bb.xls")
    assert marks_in("bb-marks.csv") == {"ninth": "", "seventh": "90"}
    assert rows_of("bb-marks.csv")["seventh"]["Waiting on a person"] == "10"
    assert (SCRATCH / "bb-filled.csv").read_bytes().endswith(b'|13"\r\n"seventh"\t90\r\n')


def test_folders():
    write({"plain/Eighth Student_18_assignsubmission_file/HW3.cpp": RIGHT, "plain/loose.cpp": JUNK,
           "plain/ann/hw3.cpp": FAULTY, "plain/ann/scratch.cpp": JUNK, "plain/ann/a.cpp": FAULTY.replace(b"top--", b"top"),
           "plain/bo/design.pdf": b"%PDF"})
    run(1, "plain", "--csv", "plain/marks.csv")
    first = marks_in("plain/marks.csv")
    assert first.keys() == {"Eighth Student", "ann", "bo", "loose.cpp"}
    write({"plain/ann/hw3.cpp": RIGHT})
    run(0, "plain/ann/hw3.cpp", "--csv", "plain/marks.csv")
    assert marks_in("plain/marks.csv") == {**first, "ann": "40"}
    run(0, "plain/ann", "--csv", "plain/marks.csv")
    run(0, "plain/Eighth Student_18_assignsubmission_file", "--csv", "plain/marks.csv")
    run(3, "plain", "--csv", "plain/marks.csv")
    assert marks_in("plain/marks.csv") == {**first, "ann": "40"}


def test_projects_in_folders():
    files = {f"{folder}/{path.name}": path.read_bytes() for folder in "ab" for path in (TESTS / "assignment8/designs/plus").iterdir()}
    files["a/Board.cpp"] += b"oops oops"
    write({"projects/cy/work.zip": zip_of(files), "projects/di/notes.pdf": b"%PDF"})
    run(3, "projects", "--csv", "projects.csv")
    assert marks_in("projects.csv") == {"cy": "90", "di": ""}
    assert "The best counts, which is b/plus.cbp" in rows_of("projects.csv")["cy"]["Notes"]
    stub = {"main.cpp": b"int main() { oops oops }", "game.cbp": b'<Unit filename="main.cpp" />'}
    write({f"loose/{folder}{name}": text for folder in ("", "ed/", "flo/") for name, text in stub.items()})
    run(1, "loose", "--csv", "loose.csv", "--assignment", "assignment8")
    assert marks_in("loose.csv").keys() == {"ed", "flo", "loose project"}


def test_a_table_of_the_last_release():
    write({"old.csv": (TESTS / "classroom/marks-1.1.0.txt").read_bytes(),
           "old/ann/hw3.cpp": RIGHT, "old/first_11_600_HW3.cpp": RIGHT})
    before = rows_of("old.csv")
    run(0, "old", "--csv", "old.csv")
    assert marks_in("old.csv") == {"ann": "40", "first": "40", "second": ""}
    assert list(rows_of("old.csv")["second"].items())[:48] == list(before["second"].items())
    assert list(rows_of("old.csv")["first"].items())[3:48] == list({**before["second"], "Passed": "55"}.items())[3:]
    assert list(rows_of("marks.csv", ";")["first"])[1:49] == list(before["second"])


def test_the_counts_cover_every_check():
    write({"counted/a.cpp": RIGHT.replace(b"ROW", b"HEIGHT")})
    run(1, "counted", "--csv", "counted.csv")
    row = rows_of("counted.csv")["a.cpp"]
    assert [row[heading] for heading in ("Result", "Passed", "Failed")] == ["failed", "54", "1"], row


def test_refusals():
    write({"torn.csv": b'Student,Canvas ID,File\r\n"Doe\r\n'})
    for table, reason in ("torn.csv", "never closed"), ("bb-marks.csv", "another assignment"), ("book.csv", "not a table"):
        before = (SCRATCH / table).read_bytes()
        assert reason in run(2, "late", "--csv", table) and (SCRATCH / table).read_bytes() == before
    assert run(2, "late", "--csv", "nowhere/marks.csv").startswith("check_homework: cannot write")
    assert "--column" in run(2, "late", "--csv", "new.csv", "--gradebook", "book.csv", "--column", "Homework")


def test_interruption():
    write({"stopped/a.cpp": RIGHT, "stopped/b.cpp": b"int main() { for (;;) {} }"})
    with subprocess.Popen([CHECKER, "stopped", "--csv", "stopped.csv"], cwd=SCRATCH, stdout=subprocess.PIPE,
                          preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
    assert marks_in("stopped.csv") == {"a.cpp": "40"}


for test in (test_canvas, test_marking_one_again, test_blackboard, test_folders, test_projects_in_folders,
             test_a_table_of_the_last_release, test_the_counts_cover_every_check, test_refusals, test_interruption):
    test()
print("Downloads from Canvas, Blackboard and Moodle reach the table and the grade book")
