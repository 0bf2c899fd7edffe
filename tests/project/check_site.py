"""Checks the Doxygen site in docs/html/, from the project's folder.

usage: check_site.py CHECK...   Each is the name of a function in CHECKS, at the end of this file.
"""
import json
import os
import re
import subprocess
import sys
import tempfile
from html import unescape
from pathlib import Path

SITE = Path("docs/html").resolve()
HTML = {page.name: page.read_text() for page in SITE.glob("*.html")}
HTML["doxygen_crawl.html"] = ""  # A hidden list of every file, which no reader finds.
MANUAL = [Path("README.md"), *Path("docs").glob("[!.]*.md"),
          *(page for top in ["apps", "docs", "tests"] for page in Path(top).rglob("README.md"))]


def text_of(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", "", html)).split())


def body_of(page):
    return HTML[page].partition('<div class="contents">')[2].partition("<!-- contents -->")[0]


def links_in(html):
    """Each link within the site, as its page, its anchor and its words."""
    for address, words in re.findall(r'<a [^>]*href="([^":]*)"[^>]*>(.*?)</a>', html, re.S):
        page, _, anchor = address.partition("#")
        yield page, anchor, text_of(words)


def page_of(markdown):
    parts = markdown.resolve().relative_to(Path.cwd()).with_suffix("").parts
    return "index.html" if parts == ("README",) else "md_" + "_2".join(parts) + ".html"


def reachable():
    """Links lead from the front page to every page and every public class, with any Doxygen."""
    found = set()
    waiting = {"index.html", *re.findall(r'url:"([^"#]+)', (SITE / "menudata.js").read_text())}
    while waiting:
        page = waiting.pop()
        found.add(page)
        waiting |= {target for target, _, _ in links_in(HTML[page]) if target in HTML} - found
    titles = {text_of(title) for page in found for title in re.findall(r'<div class="title">(.*?)<(?:div|/div)', HTML[page])}
    for markdown in MANUAL:
        if markdown.read_text().splitlines()[0].lstrip("# ") not in titles:
            yield f"no link leads to {markdown}"
    for header in Path("modules").rglob("[!.]*.h"):
        for kind, name in re.findall(r"@ingroup \w+\n(class|struct) (\w+)", header.read_text()):
            if f"{kind}gridgames_1_1{name}.html" not in found:
                yield f"no link leads to {name}"


def links():
    """No link is dead, and each link to a section of the manual reaches that section."""
    anchors = {page: {"", *re.findall(r' (?:id|name)="([^"]*)"', html)} for page, html in HTML.items()}
    for page in HTML:
        for target, anchor, words in links_in(body_of(page)):
            if anchor not in anchors.get(target or page, ()):
                yield f"{page}: '{words}' leads to {target}#{anchor}, which is not there"
    for markdown in MANUAL:
        found = {(target or page_of(markdown), anchor) for target, anchor, _ in links_in(body_of(page_of(markdown)))}
        for file, section in re.findall(r"\]\(([^):]*)#([^)]*)\)", markdown.read_text()):
            if (page_of(markdown.parent / (file or markdown.name)), section) not in found:
                yield f"{markdown}: the link to {file}#{section} does not reach it"


def text():
    """Each page says what its Markdown says. Doxygen may put a group's title in place of its name."""
    for markdown in MANUAL:
        shown = text_of(body_of(page_of(markdown)))
        for mark in re.findall(r"</?tt>|@(?:section|ref|anchor|cond|endcond)\b|`|\]\(", shown):
            yield f"{markdown} shows {mark} on the site"
        prose = " ".join(re.sub(r"```.*?```", "", markdown.read_text(), flags=re.S).split())
        for code, next_word in re.findall(r"`([^`]+)`([,.]? [a-z]+|)", prose):
            if code + next_word not in shown:
                yield f"{markdown}: the site has lost `{code}`{next_word}"


def destinations():
    """A name leads to what it names, and nothing in a workshop leads to our answer."""
    for page in ["md_docs_2tour.html", "md_docs_2rubric.html", "md_docs_2requirements.html"]:
        unlinked = re.sub(r'<a [^>]*href=.*?</a>|<div class="line">.*?</div>', "", body_of(page), flags=re.S)
        for name in re.findall(r"[\w/-]+\.(?:h|cpp|cbp|md)\b|gridgames::\S+", text_of(unlinked)):
            yield f"{page}: {name} is not a link"

    row = next(row for row in body_of("md_docs_2rubric.html").split("<tr") if "Revealed X" in row)
    leads = {words: target for target, anchor, words in links_in(row) if anchor or "Test" in target}
    if leads.get("gridgames::Square::shown") != "classgridgames_1_1Square.html" or \
            "AFoundItemShowsForGood" not in HTML.get(leads.get("Square.AFoundItemShowsForGood"), ""):
        yield "the rubric's row of 20 points does not lead to its function and its test"

    adts = ["Square", "Board", "Player", "Referee", "LavaBoard"]
    for name in adts:
        if "md_docs_2design.html" not in body_of(f"classgridgames_1_1{name}.html"):
            yield f"{name} has no link to the design"
    for page in HTML:
        is_in_a_workshop = re.match(r"(md_)?(apps_2)?workshop_2", page)
        for target, _, words in links_in(body_of(page)):
            is_misled = words in adts and target not in ("", f"classgridgames_1_1{words}.html")
            if is_misled or (is_in_a_workshop and re.match("class|group|handin|modules|namespace", target)):
                yield f"{page}: {words} leads to {target}"

    functions = [(page, member) for page in HTML if page.startswith(("class", "struct", "group", "namespace"))
                 for member in HTML[page].split('<h2 class="memtitle">')[1:] if "()" in member.partition("</h2>")[0]]
    if not functions:
        yield "the site has no functions"
    for page, member in functions:
        if not re.search(r'_source\.html#l|class="mlabel[^>]*>(pure virtual|delete|default)<', member):
            yield f"{page}: {text_of(member.partition('</h2>')[0])} does not lead to its source"

    index = "".join(path.read_text() for path in SITE.glob("search/all_*.js"))
    for word in ["rubric", "gradescope", "processguess", "confinement", "workshop", "handing", "board"]:
        if f"['{word}" not in index:
            yield f"a search for {word} finds nothing"


def browser():
    """What check_site.js finds in Chromium."""
    kinds = r"((md_|classgrid|group__|functions).*(?<!-members)|index|annotated|classes|hierarchy|topics|namespaces|pages)\.html"
    pages = [page for page in sorted(HTML) if re.fullmatch(kinds, page)]
    script = Path(__file__).resolve().with_suffix(".js").as_uri()
    with tempfile.TemporaryDirectory() as folder:
        probe = Path(folder, "probe.html")
        probe.write_text(f'<base href="{SITE.as_uri()}/"><body data-pages="{" ".join(pages)}"><script src="{script}"></script>')
        as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
        dom = subprocess.run(
            ["chromium", "--headless", "--disable-gpu", "--disable-background-networking",
             "--disable-component-update", "--no-first-run", "--allow-file-access-from-files",
             "--virtual-time-budget=600000", f"--user-data-dir={folder}/profile", *as_root,
             "--dump-dom", probe.as_uri()],
            check=True, capture_output=True, text=True, timeout=600).stdout
    return json.loads(text_of(dom))


CHECKS = {check.__name__: check for check in [reachable, links, text, destinations, browser]}
if len(sys.argv) < 2:
    sys.exit(__doc__)
sys.exit("\n".join(fault for name in sys.argv[1:] for fault in CHECKS[name]()) or 0)
