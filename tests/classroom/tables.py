"""Edits a table and the files beside it as a teacher would, and tests that nothing is lost or guessed."""

import csv
import os
import re
import shutil
import signal
import subprocess
import zipfile

from teacher import *

OWN = "Teacher's mark"
ADDED = "Added by hand"
BROKEN = RIGHT.replace(b"top--;", b"top-- +;")
MARKUP = b'// </pre><script>alert("&amp;")</script>\n'
BOOK = ("Student,ID,SIS Login ID,Homework 3 (8)\r\n    Points Possible,,,40.00\r\n"
        '"First, A",11,12,\r\n"Second, B",12,sb,\r\n"Third, Š",13,ts,\r\n"Other, D",14,od,\r\n')

write({"week1/first_11_501_HW3.zip": zip_of({"hw3.cpp": MARKUP + RIGHT}), "week1/second_12_502_HW3.cpp": BROKEN,
       "week1/thirdš_13_503_HW3.cpp": RIGHT.replace(b"j < 5", b"j <= 5"), "week2/second_12_600_HW3.cpp": RIGHT})
shutil.copytree(SCRATCH / "week1", SCRATCH / "start/week1")
run(1, "start/week1", "--csv", "start/marks.csv")
START = marks_in("start/marks.csv")


def fresh(name):
    """A copy of that graded class. Gives its table."""
    shutil.copytree(SCRATCH / "start", SCRATCH / name)
    return f"{name}/marks.csv"


def filled(table, book=BOOK, status=0, *options):
    """The report, and the mark that the filled copy has for each student."""
    write({"book.csv": book.encode("cp1252")})
    (SCRATCH / "book-filled.csv").unlink(missing_ok=True)
    report = run(status, "--csv", table, "--gradebook", "book.csv", *options)
    if not (SCRATCH / "book-filled.csv").exists():
        return report, None
    with open(SCRATCH / "book-filled.csv", encoding="cp1252", newline="") as file:
        marks = {row[1]: row[-1] for row in csv.reader(file)}
    return report, [marks.get(number, "") for number in ("11", "12", "13", "14")]


def test_the_final_mark():
    table = fresh("final")
    assert list(rows_of(table)["first"])[:9] == [
        "Student", "Final mark", "Mark", "Waiting on a person", "Why it waits", ADDED, "Key", "Remarks", "Late"]
    assert filled(table)[1] == ["40", "", START["thirdš"], ""]
    enter(table, "first", {ADDED: "-2,5", "Remarks": "Tidy <b>it</b>.\nNext time."})
    enter(table, "second", {ADDED: "3", OWN: "12"})
    assert filled(table)[1][:2] == ["37.5", "12"]
    assert rows_of(table)["first"]["Remarks"] == "Tidy <b>it</b>.\nNext time."
    page = text_of("final/marks-pages/first_11.html")
    assert "Final mark: 37.5 of 40." in page and "Tidy &lt;b>it&lt;/b>." in page and "<script" not in page
    assert 'reported" data-number=' in text_of("final/marks-pages/thirdš_13.html") and ' reported"' not in page
    with zipfile.ZipFile(SCRATCH / "final/marks-canvas.zip") as files:
        assert zipfile.ZipFile(files.open("first_11_501_feedback.zip")).read("feedback.html").decode() == page
        assert files.read("second_12_502_feedback.txt").startswith(b"Final mark: 12 of 40.")

    # New work makes the teacher's points wait, and older work does not come back.
    seen = rows_of(table)
    run(0, "week2", "--csv", table)
    assert "older than" in run(1, "week1", "--csv", table)
    assert marks_in(table)["second"] == "40" and finals_in(table)["second"] == "" and finals_in(table)["first"] == "37.5"
    assert len(list((SCRATCH / "final/marks-feedback").glob("second*"))) == 1
    assert "no final mark yet" in text_of("final/marks-pages/second_12.html")
    assert not any("second" in name for name in zipfile.ZipFile(SCRATCH / "final/marks-canvas.zip").namelist())
    # So do points that were typed into a copy that still showed the earlier work.
    seen["second"][OWN] = "13"
    save(table, seen)
    assert filled(table)[1][1] == "" and marks_in(table)["second"] == "40"
    enter(table, "second", {OWN: "13 ok"})
    assert filled(table)[1][1] == "13"


def test_later_work_with_no_code():
    table = fresh("nothing")
    write({"rar/first_11_700_HW3.rar": b"Rar!"})
    assert "earlier result stays" in run(0, "rar", "--csv", table)
    run(1, "week1", "--csv", table)
    assert marks_in(table) == START and finals_in(table)["first"] == "" and "HW3.rar" in rows_of(table)["first"]["Why it waits"]


def test_entries_that_are_no_marks():
    table = fresh("refused")
    for cells in {OWN: "350"}, {OWN: "3.5."}, {OWN: "."}, {OWN: "-1"}, {OWN: "", ADDED: "1"}, {ADDED: "-41"}:
        enter(table, "first", cells)
        report, marks = filled(table, BOOK, 2)
        assert "Row 2, first" in report and marks[0] == "" and marks[2] == START["thirdš"], report


def test_what_a_waiting_row_says_to_type_is_accepted():
    table = fresh("advice")
    for entry, points in ("1", 1), ("1 ok", 1), ("OK 1", 1), ("-2", -2), ("ok -2", -2), ("ok", 0), ("", 0):
        enter(table, "thirdš", {ADDED: entry, "Final mark": "3"})
        (advice,) = re.findall(f"type (.*) under {ADDED}", run(0, "--csv", table))
        enter(table, "thirdš", {ADDED: advice})
        run(0, "--csv", table)
        assert float(finals_in(table)["thirdš"]) == float(START["thirdš"]) + points, (entry, advice)
    enter(table, "second", {ADDED: "20"})
    assert f"Type a number from -40 to 0 under {ADDED}" in run(0, "week2", "--csv", table)


def test_edits_are_copied_and_named():
    table = fresh("edits")
    enter(table, "first", {"Mark": "35", "Notes": "Spoke to them."})
    enter(table, "thirdš", {"Final mark": "20"})
    edits = {"feedback/first_11_501_feedback.txt": b"Mine.", "pages/second_12.html": b"Mine.", "sources/second_12/HW3.cpp": b"// Mine."}
    write({f"edits/marks-{name}": text for name, text in edits.items()} | {"edits/marks-sources/first_11/hw3.cpp": b"// Half mended."})
    report = run(0, "week2", "--csv", table)
    assert all(f"marks-{name}" in report and text_of(f"edits/marks-old/{name}") == text.decode() for name, text in edits.items())
    assert "Row 2, first: Notes was 'Spoke to them.'" in report and "Spoke to them." in text_of("edits/marks-old/marks.csv")
    assert text_of("edits/marks-sources/second_12/HW3.cpp") == RIGHT.decode()
    assert text_of("edits/marks-sources/first_11/hw3.cpp") == "// Half mended." and "first_11/hw3.cpp" in report
    assert [rows_of(table)["first"][name] for name in ("Mark", "Notes", "Final mark")] == ["40", "", ""]
    assert filled(table)[1] == ["", "40", "", ""] and "20 under Final mark" in rows_of(table)["thirdš"]["Why it waits"]
    enter(table, "first", {ADDED: "ok"})
    enter(table, "thirdš", {OWN: "20"})
    assert filled(table)[1] == ["40", "40", "20", ""]


def test_a_lost_table_comes_back_with_the_teachers_own_columns():
    table = fresh("lost")
    save(table, {name: {**row, "Tutor": f"for {name}", ADDED: "ok -1", "Remarks": "=1\nTwo."} for name, row in rows_of(table).items()})
    run(0, "--csv", table)
    before = rows_of(table)
    (SCRATCH / table).unlink()
    run(0, "--csv", table)
    assert rows_of(table) == {name: {**row, "Remarks": "'=1\nTwo."} for name, row in before.items()}
    assert before["first"]["Final mark"] == "39"
    save(table, {name: {heading: cell for heading, cell in row.items() if heading != "Tutor"} for name, row in before.items()})
    run(0, "--csv", table)
    assert "Tutor" not in rows_of(table)["first"]


def test_a_mended_copy():
    table = fresh("mended")
    write({"mended/marks-sources/second_12/HW3.cpp": RIGHT})
    run(0, "mended/marks-sources/second_12", "--csv", table)
    run(1, "week1", "--csv", table)
    run(0, "week1/second_12_502_HW3.cpp", "--csv", table)
    assert finals_in(table)["second"] == "" and "mended" in rows_of(table)["second"]["Why it waits"]
    enter(table, "second", {ADDED: "ok"})
    run(0, "--csv", table)
    assert finals_in(table) == {**START, "second": "40"} and text_of("mended/marks-sources/second_12/HW3.cpp") == RIGHT.decode()
    write({"mended/marks-sources/second_12/HW3.cpp": BROKEN})
    run(1, "mended/marks-sources/second_12", "--csv", table)
    assert marks_in(table) == START and "mended" not in rows_of(table)["second"]["Notes"]


def test_the_rubric_is_the_tables():
    table = fresh("rubric")
    write({"rubric.txt": b"comments 6\ndesign-document 4\nrocks 10\n"})
    run(0, "week1/first_11_501_HW3.zip", "--csv", table, "--rubric", "rubric.txt")
    run(0, "week2", "--csv", table)
    assert {row["Out of"] for row in rows_of(table).values()} == {"50"} and set(finals_in(table).values()) == {""}
    enter(table, "first", {ADDED: "9"})
    report, marks = filled(table, BOOK, 2)
    assert marks is None and "--scale" in report
    assert filled(table, BOOK, 0, "--scale")[1][0] == "39.2"
    run(0, "--csv", table)
    assert "49 of 50, which is 39.2 of 40" in text_of("rubric/marks-pages/first_11.html")
    columns = len(rows_of(table)["first"])
    write({"rubric.txt": b"rocks 9\n"})
    run(0, "--csv", table, "--rubric", "rubric.txt")
    assert rows_of(table)["first"]["Every board has exactly 9 rocks and 5 exits."] == "failed" and len(rows_of(table)["first"]) == columns


def test_the_grade_book_keeps_its_marks():
    table = fresh("book")
    report, marks = filled(table, BOOK.replace("11,12,", "11,12,EX").replace("ts,", "ts,7"))
    assert marks == ["", "", "", ""] and "first has EX, and not 40" in report
    assert "The grade book has EX" in text_of("book/marks-pages/first_11.html") and not (SCRATCH / "book/marks-canvas.zip").exists()
    for status in "In Progress", "Needs Grading(20.00)":
        report, marks = filled(table, BOOK.replace("11,12,", f"11,12,{status}"))
        assert marks[0] == "" and status in report and "Final mark: 40" in text_of("book/marks-pages/first_11.html")
    # Two rows for one student, and a group whose name holds that of the member whose ID it has.
    report, marks = filled(table, BOOK.replace("D\",14", "First\",11").replace("Third, Š", "Hi, Ed"))
    assert marks == ["", "", "", ""] and "may be a group's" in report and "thirdš has the ID of Hi, Ed" in report
    enter(table, "thirdš", {"Student": "Hi, Ed"})
    assert filled(table, BOOK.replace("Third, Š", "Hi, Ed"))[1][2] == START["thirdš"]


def test_which_column_is_filled():
    table = fresh("columns")
    for heading in "Homework 3 [Total Pts: 40 Percentage] |8", "Homework 3 [Total Pts: 40 Letter] |8":
        assert "not in points" in filled(table, BOOK.replace("Homework 3 (8)", heading), 2)[0]
    for cell in "B+", "complete", "85%":
        assert f"it has '{cell}'" in filled(table, BOOK.replace("sb,", f"sb,{cell}"), 2)[0]
    report = filled(table, BOOK.replace("Homework 3 (8)", "Homework 3 Design Document (7),Escape the Lava (8),Quiz (9)"), 2)[0]
    assert report.endswith("--column. These may fit: Homework 3 Design Document (7); Escape the Lava (8)\n"), report
    assert "--column" in filled(table, BOOK.replace("Homework 3", "Homework 3 Design Document"), 2)[0]
    for heading in "HW 3: Escape the Lava (8)", "Escape the Lava (8)", "Homework 3 [Total Pts: 40 Score] |8":
        assert filled(table, BOOK.replace("Homework 3 (8)", heading))[1][0] == "40"


def test_a_computer_with_no_zip():
    write({"plain.csv": BOOK.encode()})
    result = subprocess.run([CHECKER, "--csv", fresh("nozip"), "--gradebook", "plain.csv"], cwd=SCRATCH, capture_output=True,
                            text=True, check=True, env={**os.environ, "PATH": "/nowhere"})
    assert "needs the program zip" in result.stdout and ",40\n" in text_of("plain-filled.csv")


def test_rows_that_a_teacher_adds():
    table = fresh("rows")
    rows = rows_of(table)
    blank = dict.fromkeys(rows["first"], "")
    average = {**blank, "Student": "Average", OWN: "15.125"}
    save(table, {"first": rows["first"], "own": {**blank, "Student": "Other, D", OWN: "0"}, "average": average,
                 "again": {**blank, "Student": "A's email", "Canvas ID": "11", OWN: "30"}})
    report, marks = filled(table, BOOK, 2)
    assert marks == ["", "", START["thirdš"], "0"] and "5 students" in report and rows_of(table)["Average"] == average
    assert any("15.125" in path.read_text() for path in (SCRATCH / "rows/marks-records").glob("run-*"))
    enter(table, "first", {OWN: "skip"})
    assert filled(table)[1][0] == "30"
    with zipfile.ZipFile(SCRATCH / "rows/marks-canvas.zip") as files:
        assert zipfile.ZipFile(files.open("first_11_501_feedback.zip")).read("feedback.txt").startswith(b"Final mark: 30")
    # A copy that takes the place of its original.
    enter(table, "thirdš", {"Student": "Fifth", "Canvas ID": "15", OWN: "0"})
    assert "empty the Key" in filled(table, BOOK, 2)[0] and "no final mark" in text_of("rows/marks-pages/thirdš_13.html")


def test_a_username_that_is_corrected():
    table = fresh("username")
    book = "Last Name,Username,Homework 3 [Total Pts: 40 Score] |8\r\nA,11x,\r\nB,12x,\r\n"
    rows = rows_of(table)
    save(table, {**rows, "own": {**dict.fromkeys(rows["first"], ""), "Student": "Absent", "Other ID": "12x", OWN: "12"}})
    run(0, "--csv", table)
    enter(table, "Absent", {"Other ID": "11x"})
    filled(table, book)
    assert text_of("book-filled.csv").splitlines()[1:] == ["A,11x,12"]
    enter(table, "Absent", {"Student": "Another", "Other ID": "12x"})
    assert "empty the Key" in filled(table, book, 2)[0] and text_of("book-filled.csv").splitlines()[1:] == []


def test_a_name_and_an_id_that_disagree():
    for number, cells in enumerate(({"Student": "Other, D"}, {"Student": "B Second"}, {"Canvas ID": "14"})):
        table = fresh(f"disagree{number}")
        enter(table, "first", {**cells, OWN: "0", "Remarks": "Absent."})
        report, marks = filled(table, BOOK, 2)
        assert marks == ["", "", START["thirdš"], ""] and "Correct its name or its ID" in report
        run(0, "--csv", table)
        assert "Absent." not in text_of(f"disagree{number}/marks-pages/first_11.html")


def test_as_spreadsheets_save_it():
    table = fresh("saved")
    rows = rows_of(table)
    rows["first"].update({"Remarks": "It’s Š", "Canvas ID": "11.00", OWN: "38,50"})
    renamed = {name: {"Teacher’s Mark " if heading == OWN else heading: cell for heading, cell in row.items() if heading != "Why it waits"}
               for name, row in reversed(rows.items())}
    for encoding, delimiter, above in ("cp1252", ",", "Week 9,,\r\n,,\r\n"), ("utf-16", "\t", ""), ("utf-16-be", ";", "sep=;\r\n"):
        save(table, renamed, encoding, delimiter, above)
        report, marks = filled(table)
        assert marks == ["38.5", "", START["thirdš"], ""] and "afresh" not in report and "3 students" in report, report
        assert ("read as Windows-1252" in report and "Remarks: It’s Š" in report) == (encoding == "cp1252")
        assert "It’s Š" in text_of(table) and "It’s Š" in text_of("saved/marks-pages/first_11.html")
    save(table, {name: {"Mine" if heading == OWN else heading: cell for heading, cell in row.items()} for name, row in rows.items()})
    assert f"no column {OWN}" in filled(table, BOOK, 2)[0]


def test_two_runs_and_a_save_meanwhile():
    table = fresh("busy")
    write({"slow/first_11_501_HW3.zip": (SCRATCH / "week1/first_11_501_HW3.zip").read_bytes(), "slow/fourth_14_504_HW3.cpp": RIGHT})
    with subprocess.Popen([CHECKER, "slow", "--csv", table], cwd=SCRATCH, stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGSTOP)
        enter(table, "second", {OWN: "5"})
        assert "another run" in run(2, "week2", "--csv", table)
        process.send_signal(signal.SIGCONT)
        process.stdout.read()
    assert finals_in(table) == {**START, "second": "5", "fourth": "40"}


def without_room(table, target, *options):
    """With a linker that finds the disk full."""
    compiler = SCRATCH / "bin/cramped"
    write({"bin/cramped": b'#!/bin/sh\ncase "$*" in *homework.exe*) echo "ld: error: No space left on device"; exit 1;; esac\nexec g++ "$@"\n'})
    compiler.chmod(0o755)
    return subprocess.run([CHECKER, target, "--csv", table, "--compiler", compiler, *options], cwd=SCRATCH, capture_output=True, text=True, check=False).stdout


def test_unchanged_work_and_trouble_of_ours():
    table = fresh("trouble")
    # With this compiler nothing can be linked, so these marks can only have come from the records.
    assert "earlier result stays" not in without_room(table, "week1") and marks_in(table) == START
    assert "earlier result stays" in without_room(table, "week1", "--seed", "2")
    assert marks_in(table) == START and finals_in(table)["first"] == ""
    run(0, "--csv", table, "--seed", "1")
    assert finals_in(table)["first"] == "40"


def test_a_table_without_its_records():
    table = fresh("alone")
    enter(table, "first", {ADDED: "-1"})
    shutil.rmtree(SCRATCH / "alone/marks-records")
    assert "folder alone/marks-records/ is missing" in filled(table, BOOK, 2)[0]
    save(table, {name: {heading: cell for heading, cell in row.items() if heading != "Key"} for name, row in rows_of(table).items()})
    assert filled(table)[1] == ["39", "", START["thirdš"], ""]
    assert text_of("alone/marks-feedback/first_11_501_feedback.txt").count("Final mark") == 1


def holds_all_of(table, before):
    renewed = ("Why it waits", "Key")
    return all(rows_of(table)[name][heading] == cell
               for name, row in before.items() for heading, cell in row.items() if heading not in renewed)


def test_a_table_of_release_1_1():
    write({"1.1.csv": (TESTS / "classroom/marks-1.1.0.txt").read_bytes(), "1.1/ann/hw3.cpp": RIGHT, "1.1/first_11_600_HW3.cpp": RIGHT})
    before = rows_of("1.1.csv")
    run(0, "--csv", "1.1.csv")
    assert holds_all_of("1.1.csv", before)
    run(0, "1.1", "--csv", "1.1.csv")
    assert finals_in("1.1.csv") == {"ann/hw3.cpp": "40", "first": "40", "second": ""}
    assert holds_all_of("1.1.csv", {"second": before["second"]})


def test_tables_of_release_1_2():
    feedback = (TESTS / "classroom/marks-1.2.0-feedback.txt").read_bytes() + b"See me.\n"
    write({"1.2.csv": (TESTS / "classroom/marks-1.2.0.txt").read_bytes(), "1.2-feedback/second_LATE_12_502_feedback.txt": feedback,
           "1.2-sources/first_11/HW3.cpp": RIGHT, "1.2/first_11_501_HW3.cpp": RIGHT, "1.2/second_12_400_HW3.cpp": JUNK, "1.2/ann/hw3.cpp": BROKEN})
    enter("1.2.csv", "first", {OWN: "33"})
    enter("1.2.csv", "third", {OWN: "4"})
    enter("1.2.csv", "second", {OWN: marks_in("1.2.csv")["second"]})  # It was late, and would wait.
    before, old_bytes = rows_of("1.2.csv"), (SCRATCH / "1.2.csv").read_bytes()
    marks = ["33", before["second"]["Mark"], "4", ""]
    assert filled("1.2.csv")[1] == marks and holds_all_of("1.2.csv", before)
    assert "See me." in text_of("1.2-pages/second_12.html") and (SCRATCH / "1.2-old/1.2.csv").read_bytes() == old_bytes
    assert (SCRATCH / "1.2-old/feedback/second_LATE_12_502_feedback.txt").read_bytes() == feedback
    run(1, "1.2", "--csv", "1.2.csv")
    assert filled("1.2.csv")[1] == marks and rows_of("1.2.csv").keys() == before.keys() and marks_in("1.2.csv")["ann"] == "0"

    enter("1.2-old/1.2.csv", "second", {"Mark": "0", OWN: ""})
    assert filled("1.2-old/1.2.csv")[1][1] == ""  # That is what it gave for a compile error.

    write({"a8.csv": (TESTS / "classroom/marks-1.2.0-assignment8.txt").read_bytes()})
    save("bare.csv", {"first": {heading: cell for heading, cell in rows_of("a8.csv")["first"].items() if not heading.endswith(".")}})
    assert "--assignment" in filled("bare.csv", BOOK, 2)[0]
    book = BOOK.replace("Homework 3", "Assignment 8").replace("40.00", "100")
    assert filled("a8.csv", book)[1][0] == ""
    enter("a8.csv", "first", {ADDED: "7"})
    assert filled("a8.csv", book)[1][0] == "97"


def stored(release, name):
    """A copy of a table that this release wrote, with its records."""
    shutil.copytree(TESTS / f"classroom/marks-{release}", SCRATCH / name)
    # They are kept as .txt, or the target handin would take them for a student's own files.
    for path in list((SCRATCH / name).rglob("*.txt")):
        if path.stem in ("marks.csv", "terms", "ledger"):
            path.rename(path.with_suffix(""))
    return f"{name}/marks.csv"


def test_a_table_of_release_2_0():
    stored("2.0.0", "2.0")
    before = rows_of("2.0/marks.csv")
    assert filled("2.0/marks.csv")[1][0] == "7" and holds_all_of("2.0/marks.csv", before)
    assert "oops" in text_of("2.0/marks-pages/first_11.html")


def test_an_entry_that_waited_in_release_2_0():
    table = stored("2.0.0", "stale")
    (first,) = (SCRATCH / "stale/marks-records").glob("k*-1.txt")
    later = first.read_bytes().replace(b"edition\t1", b"edition\t2").replace(b"oops %p", b"more %p")
    write({str(first).replace("-1.txt", "-2.txt"): later})
    enter(table, "first", {"Key": first.stem[:-1] + "2", "Final mark": "", "Notes": "Mine."})
    report, marks = filled(table)
    assert marks[0] == "" and "Notes was 'Mine.'" in report and "Mine." in text_of("stale/marks-old/marks.csv")
    enter(table, "first", {ADDED: "7 ok"})
    assert filled(table)[1][0] == "7"


def test_a_table_of_release_3_0():
    table = stored("3.0.0", "3.0")
    before = rows_of(table)
    (SCRATCH / table).unlink()
    assert filled(table)[1][0] == "7" and holds_all_of(table, before)
    assert "See me." in text_of("3.0/marks-pages/first_11.html")


run_the_tests(globals())
print("A teacher's work is kept, and only final marks reach the grade book")
