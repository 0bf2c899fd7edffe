"""Checks the Doxygen site in docs/html/, from the project's folder. .ci/docs runs it.

Every file, class and test that the tour, the requirements and the rubric name must be a link, and
lead to the right place. Every page must say what its Markdown says, and fit a window 390 pixels wide.
check_site.js has the checks that need a browser.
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


def text_of(html):
    return unescape(re.sub(r"<[^>]*>", "", html))


def unlinked_names(page):
    headers = "".join(path.read_text() for path in Path("modules").rglob("*.h"))
    classes = re.findall(r"^(?:class|struct) (\w+)", headers, re.M)
    html = (SITE / page).read_text().partition('<div class="textblock">')[2]
    html = html.partition("<!-- contents -->")[0]
    if "<a " not in html:
        yield f"{page} has no links at all"
    html = re.sub(r'<a [^>]*href=.*?</a>|<div class="line">.*?</div>', "", html, flags=re.S)
    files_and_tests = r"[\w/-]+\.(?:h|cpp|cbp|cmake|txt|md)\b|(?:\.ci|escape_lava|flashlight_hunt)/\w+|\b[A-Z]\w+\.[A-Z]\w+"
    for name in re.findall(files_and_tests, text_of(html)):
        yield f"{page}: {name} is not a link"
    for code in re.findall(r"<code>(.*?)</code>", html, re.S):
        if re.search(rf"gridgames::|\b(?:{'|'.join(classes)})\b", code):
            yield f"{page}: {text_of(code)} is not a link"


def functions_without_source():
    count = 0
    for page in sorted(SITE.glob("*.html")):
        if not page.name.startswith(("class", "struct", "group", "namespace")):
            continue
        for member in page.read_text().split('<h2 class="memtitle">')[1:]:
            title = text_of(member.partition("</h2>")[0])
            has_body = not re.search(r'class="mlabel">(pure virtual|delete|default)<', member)
            if "()" in title and has_body:
                count += 1
                if "_source.html#l" not in member:
                    yield f"{page.name}: {title} does not lead to its source"
    if count == 0:
        yield "the site has no functions"


def garbled_pages():
    for source in [Path("README.md"), *Path("docs").glob("*.md"), *Path(".").glob("*/**/README.md")]:
        name = "page_" + "_".join(source.with_suffix("").parts) + ".html"
        html = (SITE / ("index.html" if name == "page_README.html" else name)).read_text()
        text = " ".join(text_of(html.partition("<!-- contents -->")[0]).split())
        for mark in re.findall(r"</?tt>|@(?:section|ref|anchor|cond|endcond)\b|`|\]\(", text):
            yield f"{source} shows {mark} on the site"
        for code in re.findall(r"`([^`]+)`", re.sub(r"```.*?```", "", source.read_text(), flags=re.S)):
            if " ".join(code.split()) not in text:
                yield f"{source}: the site has lost `{code}`"


def wrong_destinations():
    for page in SITE.glob("namespace*.html"):
        if not re.match(r"namespace(gridgames\.|members|s\.)", page.name):
            yield f"{page.name} is for a namespace that is not ours"
    adt = r"Square|Board|Player|Referee|LavaBoard"
    for name in adt.split("|"):
        if "page_docs_design.html#to" not in (SITE / f"classgridgames_1_1{name}.html").read_text():
            yield f"{name} has no link to the design"
    for page in SITE.glob("*.html"):
        for target, name in re.findall(r'<a [^>]*href="([^"#]*)[^>]*>([^<]*)</a>', page.read_text()):
            if re.fullmatch(adt, name) and target and target != f"classgridgames_1_1{name}.html":
                yield f"{page.name}: {name} leads to {target}"
            if page.name.startswith("page_") and re.search(r"\.(h|cpp|cbp)$", name):
                folder = re.match(r"page_(apps_workshop_\w+)_README", page.name)
                crumbs = re.findall(r'href="dir_[^>]*>([^<]*)', (SITE / target).read_text())
                if "_source" not in target or (folder and not "_".join(crumbs).startswith(folder[1])):
                    yield f"{page.name}: {name} leads to {target}"
    index = "".join(path.read_text() for path in SITE.glob("search/all_*.js"))
    for word in ["rubric", "gradescope", "processguess", "tour", "workshop", "handing", "board"]:
        if f"['{word}" not in index:
            yield f"a search for {word} finds nothing"


def faults_in_a_browser():
    kinds = r"((page_|classgrid|group__|functions).*(?<!-members)|index|annotated|classes|hierarchy|modules|namespaces|pages)\.html"
    pages = [page.name for page in sorted(SITE.glob("*.html")) if re.fullmatch(kinds, page.name)]
    script = Path(__file__).resolve().with_suffix(".js").as_uri()
    with tempfile.TemporaryDirectory() as folder:
        probe = Path(folder, "probe.html")
        probe.write_text(f'<base href="{SITE.as_uri()}/"><body data-pages="{" ".join(pages)}"><script src="{script}"></script>')
        as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
        dom = subprocess.run(
            ["chromium", "--headless", "--disable-gpu", "--disable-background-networking",
             "--disable-component-update", "--no-first-run", "--allow-file-access-from-files",
             "--blink-settings=preferredColorScheme=0", "--virtual-time-budget=600000",  # 0 is dark.
             f"--user-data-dir={folder}/profile", *as_root, "--dump-dom", probe.as_uri()],
            check=True, capture_output=True, text=True, timeout=600).stdout
    return json.loads(text_of(dom))


problems = [*unlinked_names("page_docs_tour.html"), *unlinked_names("page_docs_requirements.html"),
            *unlinked_names("page_docs_rubric.html"), *functions_without_source(), *garbled_pages(),
            *wrong_destinations(), *faults_in_a_browser()]
sys.exit("\n".join(problems) or 0)
