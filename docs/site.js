// What the Doxygen site needs besides site.css. All of it works when the site is opened as files.

// A narrow window stacks a table's cells, so site.css needs to know each one's heading.
for (const cell of document.querySelectorAll("table.markdownTable td")) {
    const heading = cell.closest("table").rows[0].cells[cell.cellIndex].textContent.trim();
    if (heading) {
        cell.dataset.heading = heading;
    }
}

// On Windows, where page-links.sh does not run, the README's links still start at the top folder.
for (const link of document.querySelectorAll('a[href^="modules/"]')) {
    link.href = "../../" + link.getAttribute("href");
}

if (location.pathname.endsWith("_source.html")) {
    // Several folders have a file of the same name, so a source's title says which it is in.
    const crumbs = [...document.querySelectorAll('#nav-path a[href^="dir_"]')];
    const folder = crumbs.map(link => link.textContent + "/").join("");
    document.querySelector(".title").prepend(folder);

    // Doxygen links a name to any function that has it, which would lead from a starter to our answer.
    if (folder.includes("apps/workshop/")) {
        for (const link of document.querySelectorAll(".fragment a[href]")) {
            if (link.pathname !== location.pathname) {
                link.replaceWith(link.textContent);
            }
        }
    }
}

// Doxygen's search knows only how names and titles start, so the manual's pages are searched here.
// One file may not read another, but a page in a frame may send its text to the page around it.
const manual = new Map();
const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
const matches = element("div", {id: "page-matches"});
let query = "";

// Case and punctuation make no difference, so "codeblocks" finds Code::Blocks.
const plain = text => text.toLowerCase().replace(/[^\w\s]/g, "");

function showMatches() {
    // Each word may go on, so "hand in" finds "handing in" too.
    const words = new RegExp("\\b" + query.split(/\s+/).join("\\w*\\s+"), "g");
    const count = text => (text.match(words) || []).length;
    for (const page of manual.values()) {
        page.score = query ? 1000 * count(plain(page.title)) + count(page.text) : 0;
    }
    const best = [...manual.values()].filter(page => page.score).sort((one, other) => other.score - one.score);
    matches.replaceChildren(
        best.length ? "Pages that mention it:" : "No page mentions it.",
        ...best.slice(0, 6).map(page => element("a", {href: page.file, textContent: page.title})),
        element("p", {textContent: "Names that start with it:"}));
}

function loadManual() {
    document.getElementById("MSearchResultsWindow").prepend(matches);
    const pages = NAVTREE[0][2].map(entry => entry[1]).filter(file => /^(page|md)_[^#]*$/.test(file));
    for (const file of ["index.html", ...pages]) {
        document.body.append(element("iframe", {src: file + "?text", className: "page-text"}));
    }
}

if (location.search === "?text") {
    const textOf = part => document.querySelector(part).textContent;
    parent.postMessage({file: location.pathname, title: textOf(".title"), text: plain(textOf(".contents"))}, "*");
}
addEventListener("message", ({source, data}) => {
    if (source.parent === window && data.file) {
        manual.set(data.file, data);
        showMatches();
    }
});
addEventListener("input", ({target}) => {
    if (target.id === "MSearchField") {
        query = plain(target.value).trim();
        if (!matches.isConnected) {
            loadManual();
        }
        showMatches();
    }
});
