"""What must hold of every mark, whatever is wrong with the program. Both marks.py test it."""

import re
from collections import namedtuple

# `verdicts` is by each check's sentence. `text` is all of the report, and `costs` are those that it lists.
Judgement = namedtuple("Judgement", "mark waiting total costs verdicts is_final text")


def checks_with(verdict, judgement):
    return {check for check, own in judgement.verdicts.items() if own == verdict}


def broken_rules(judgement):
    """Gives a sentence for each."""
    text = " ".join(judgement.text.split())
    failed = checks_with("failed", judgement)
    if abs(judgement.mark + judgement.waiting + sum(judgement.costs) - judgement.total) > 0.001:
        yield "the mark, what waits and the costs do not add up"
    if not failed and (judgement.costs or checks_with("skipped", judgement)):
        yield "points are lost, and no check fails"
    for reason in text.split("while another check fails: ")[1:]:
        if not reason.startswith(tuple(failed)):
            yield f"a check is put down to one that does not fail: {reason[:60]}"
    game = text.partition("One whole game. ")[2]
    if judgement.is_final and len(re.findall(r"\[typed: ", game)) < 2:
        yield "the mark is final, and no whole game is shown"
    if not game and checks_with("passed", judgement) and "One try to play it." not in text:
        yield "no game was played, and there is no output to look at"


def wrongly_passed(judgement, planted):
    """Those of the checks that fail for each fault alone which pass with the faults together."""
    # One fault may keep the program from the line where another would crash it, and then none does.
    about_lines = ("No index is outside", "No game crashes")
    return {check for check in checks_with("passed", judgement) & set(planted) if not check.startswith(about_lines)}
