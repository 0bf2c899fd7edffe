"""Takes downloads like those of Canvas, Blackboard and Moodle to a table and a grade book."""

import json
import os
import re
import signal
import subprocess
from urllib.parse import unquote

from teacher import *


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
        "typed_17_text.html": b"<p>Sorry</p>",
        "linked_LATE_18_link.html": b"<a>",
        "quiz_name20_question_777001_509_HW3.cpp": JUNK,
        "anon_Ab3dE_508_HW3": RIGHT,
    })})
    book = ('\ufeffStudent;ID;Section;Homework 30 (7);Homework #3 (8);Total\r\nPoints Possible;;;5,00;40,00;\r\n'
            '"First; A";11;001;4,50;;=D3\r\nSecond;12;001;;1,00;\r\nFourth;14;001;;;\r\nAbsent;19;001;;;\r\n')
    write({"book.csv": book.encode()})
    report = run(1, "canvas.zip", "--csv", "marks.csv", "--gradebook", "book.csv")
    lower = marks_in("marks.csv")["fourth"]
    assert 30 <= float(lower) < 40
    assert marks_in("marks.csv") == {
        "first": "40", "second": "", "third": "40", "fourth": lower, "fifth": "40", "sixth": "", "Ab3dE": "40",
        "typed": "", "linked": "", "quiz_name": "0"}
    rows = rows_of("marks.csv")
    assert "design.pdf" in rows["second"]["Notes"] and "HW3.cpp" in rows["third"]["Notes"]
    assert [rows[name]["Late"] for name in ("fifth", "sixth")] == ["no", "yes"]
    assert [rows[name]["Design document"] for name in ("first", "fifth")] == ["missing", "yes"]
    assert "Mark: 40 of 40" in (SCRATCH / "marks-feedback/third_13_560_feedback.txt").read_text()
    assert (SCRATCH / "marks-sources/fifth_15/main.cpp").read_bytes() == RIGHT
    filled = f'\ufeffStudent;ID;Section;Homework #3 (8)\r\n"First; A";11;001;40\r\nFourth;14;001;{lower.replace(".", ",")}\r\n'
    assert (SCRATCH / "book-filled.csv").read_bytes() == filled.encode()
    assert "not in the table:\n  Absent\n" in report and "no final mark:\n  second, who has 1,00 there\n" in report
    assert "not found in the grade book:\n  Ab3dE\n  fifth\n" in report


def test_marking_one_again():
    rows = rows_of("marks.csv")
    rows["second"]["Teacher's mark"] = "12,5"
    write({"book.csv": (SCRATCH / "book.csv").read_bytes().replace(b"1,00", b"")})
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
    assert b"Second;12;001;12,5\r" in (SCRATCH / "book-filled.csv").read_bytes()


def test_blackboard():
    design = TESTS / "course/assignment8/designs/plain"
    files = {f"game/{path.name}": path.read_bytes() for path in design.iterdir()}
    start = "bb/Assignment 8_seventh_attempt_2020-03-"
    write({start + "28-10-00-00_Assg8_seventh.zip": zip_of({"main.cpp": JUNK}),
           start + "29-23-10-05_Assg8_seventh.zip": zip_of(files),
           start + "29-23-10-05.txt": b"Name: Seventh\r\n\r\nComments:\r\nI had an <extension>.\r\n\r\nFiles:",
           "bb/Assignment 8_ninth_attempt_2020-03-29-23-10-05.txt": b"Name: Ninth",
           "bb.xls": '"Username"\t"Assignment 8 [Total Pts: 100 Score] |13"\r\n"seventh"\t"Needs Grading"\r\n'.encode("utf-16")})
    assert "has 0 marks" in run(3, "bb", "--csv", "bb-marks.csv", "--gradebook", "bb.xls")
    assert marks_in("bb-marks.csv") == {"ninth": "", "seventh": "90"}
    assert rows_of("bb-marks.csv")["seventh"]["Waiting on a person"] == "10"
    assert "I had an <extension>." in rows_of("bb-marks.csv")["seventh"]["Notes"]
    assert "I had an &lt;extension>." in text_of("bb-marks-pages/seventh.html")
    # The table knows its assignment without the columns of the checks.
    rows = {name: {**dict(list(row.items())[:16]), "Added by hand": "8", "Student": f"Dear {name}"} for name, row in rows_of("bb-marks.csv").items()}
    save("bb-marks.csv", rows)
    run(0, "--csv", "bb-marks.csv", "--gradebook", "bb.xls")
    export = (SCRATCH / "bb.xls").read_bytes().decode("utf-16")
    assert (SCRATCH / "bb-filled.xls").read_bytes() == export.replace('"Needs Grading"', "98").encode("utf-16")
    write({"bb2/Assignment 8_seventh_attempt_2020-03-30-09-00-00.txt": b"Name: Seventh"})
    assert "30-09-00-00.txt does not look like" in run(0, "bb2", "--csv", "bb-marks.csv")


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


def test_a_student_is_known_by_their_folder():
    write({"sec1/first/a.cpp": JUNK, "sec2/first/b.cpp": JUNK + b"// Other.\n", "mail/ann/hw3.cpp": JUNK,
           "mail/bo/hw3.cpp": JUNK, "mail/bo/plan.pdf": b"%PDF"})
    os.utime(SCRATCH / "sec2/first/b.cpp", (0, 0))
    reports = [run(3, folder, "--csv", "sections.csv") for folder in ("sec1", "sec2", "mail/ann", "mail/bo")]
    assert ["replaces" in report for report in reports] == [False, True, False, False]
    assert {name: row["Design document"] for name, row in rows_of("sections.csv").items()} == {
        "first": "missing", "ann/hw3.cpp": "missing", "bo/hw3.cpp": "yes"}
    assert "Other" in text_of("sections-sources/first/b.cpp")


def test_what_came_in_beside_the_code():
    starter = (TESTS.parent / "apps/workshop/homework3/design.txt").read_bytes()
    write({"beside/ann/a.cpp": JUNK, "beside/ann/design.txt": b"\xef\xbb\xbf" + starter.replace(b"\n", b"\r\n"),
           "beside/bo/a.cpp": JUNK, "beside/bo/design.txt": starter + b"My plan.", "beside/cy.docx": b"PK"})
    run(3, "beside", "--csv", "beside.csv", "--assignment", "homework3")
    assert {name: row["Design document"] for name, row in rows_of("beside.csv").items()} == {
        "ann": "missing", "bo": "yes", "cy.docx": "yes"}
    assert text_of("beside-pages/index.html").count("class=reported>missing") == 1
    (link,) = re.findall(r'href="([^"]*)"', text_of("beside-pages/bo.html"))
    assert text_of(f"beside-pages/{unquote(link)}").endswith("My plan.")
    write({"one/hw3.cpp": RIGHT, "one/design.txt": starter})
    assert json.loads(run(0, "one", "--json"))["score"] == 40


def test_a_file_that_canvas_has_renamed():
    files = {path.name: path.read_bytes() for path in (TESTS / "course/assignment8/designs/plain").iterdir()}
    write({f"renamed/ann_11_5{number:02}_{name}": text for number, (name, text) in enumerate(files.items())})
    write({"renamed/ann_11_600_Board-7.cpp": b"oops oops",
           "renamed/ann_11_601_Board-6b3c1e0a-52f1-4c7d-9a3e-0d41b7c2e9f5.cpp": files["Board.cpp"]})
    assert "90 of 100" in run(0, "renamed")
    write({"header/bo_12_501_sizes.h": b"oops oops", "header/bo_12_502_sizes-1.h": b"",
           "header/bo_12_503_HW3-1.cpp": b'#include "sizes.h"\n' + RIGHT})
    assert "40 of 40" in run(0, "header")


def test_a_download_that_was_cut_short():
    whole = zip_of({f"student_{number}_50{number}_HW3.zip": zip_of({"a.cpp": RIGHT}) for number in range(3)})
    write({"cut.zip": whole[:-2000]})
    assert "damaged" in run(2, "cut.zip", "--csv", "cut.csv") and not (SCRATCH / "cut.csv").exists()


def test_projects_in_folders():
    files = {f"{folder}/{path.name}": path.read_bytes() for folder in "ab" for path in (TESTS / "course/assignment8/designs/plus").iterdir()}
    files["a/Board.cpp"] += b"oops oops"
    write({"projects/cy/work.zip": zip_of(files), "projects/di/notes.pdf": b"%PDF"})
    run(3, "projects", "--csv", "projects.csv")
    assert marks_in("projects.csv") == {"cy": "90", "di": ""}
    assert "The best counts, which is b/plus.cbp" in rows_of("projects.csv")["cy"]["Notes"]
    stub = {"main.cpp": b"int main() { oops oops }", "game.cbp": b'<Unit filename="main.cpp" />'}
    write({f"loose/{folder}{name}": text for folder in ("", "ed/", "flo/") for name, text in stub.items()})
    run(1, "loose", "--csv", "loose.csv", "--assignment", "assignment8")
    assert marks_in("loose.csv").keys() == {"ed", "flo", "loose project"}


def test_the_counts_cover_every_check():
    write({"counted/a.cpp": RIGHT.replace(b"ROW", b"HEIGHT")})
    run(1, "counted", "--csv", "counted.csv")
    row = rows_of("counted.csv")["counted/a.cpp"]
    assert [row[heading] for heading in ("Result", "Passed", "Failed")] == ["failed", "54", "1"], row


def test_refusals():
    write({"torn.csv": b'Student,Canvas ID,File\r\n"Doe\r\n'})
    for table, reason in ("torn.csv", "never closed"), ("bb-marks.csv", "another assignment"), ("book.csv", "not a table"):
        before = (SCRATCH / table).read_bytes()
        assert reason in run(2, "late", "--csv", table) and (SCRATCH / table).read_bytes() == before
    assert run(2, "late", "--csv", "nowhere/marks.csv").startswith("check_homework: cannot write")
    assert "--column" in run(2, "late", "--csv", "new.csv", "--gradebook", "book.csv", "--column", "Homework")


def test_the_next_homework():
    write({"next/first_11_901_HW4.cpp": JUNK, "next/third_13_903_HW4.cpp": JUNK})
    before = marks_in("plain/marks.csv")
    assert "2 of the 2 submissions" in run(2, "next", "--csv", "plain/marks.csv", "--assignment", "homework3")
    assert "do not look like Homework 3" in run(2, "next", "--csv", "next.csv") and not (SCRATCH / "next-records").exists()
    write({"essays/ann/essay.pdf": b"%PDF", "essays/Eighth Student_18_assignsubmission_file/essay.pdf": b"%PDF"})
    assert "2 of the 2 submissions" in run(2, "essays", "--csv", "plain/marks.csv")
    # One such file alone leaves the earlier result, until the right one is given again.
    write({"other/ann/hw4.cpp": JUNK})
    assert "earlier result stays" in run(0, "other", "--csv", "plain/marks.csv")
    assert marks_in("plain/marks.csv") == before and finals_in("plain/marks.csv")["ann"] == ""
    run(0, "plain/ann", "--csv", "plain/marks.csv")
    assert finals_in("plain/marks.csv")["ann"] == "40"


def test_interruption():
    write({"stopped/a.cpp": RIGHT, "stopped/b.cpp": b"int main() { for (;;) {} }"})
    with subprocess.Popen([CHECKER, "stopped", "--csv", "stopped.csv"], cwd=SCRATCH, stdout=subprocess.PIPE,
                          preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
    (SCRATCH / "stopped/b.cpp").unlink()
    run(0, "--csv", "stopped.csv")
    assert finals_in("stopped.csv") == {"a.cpp": "40"}


run_the_tests(globals())
print("Downloads from Canvas, Blackboard and Moodle reach the table and the grade book")
