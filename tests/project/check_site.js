// Uses the site as a reader in dark mode would, and leaves a list of faults for check_site.py.
const faults = [];
const settle = () => new Promise(done => setTimeout(done, 3000));  // The browser's clock is virtual.

async function visit(file, width = 1200) {
    const frame = Object.assign(document.createElement("iframe"), {src: file, width, height: 600});
    document.body.replaceChildren(frame);
    await new Promise(done => frame.onload = done);
    await settle();
    return frame.contentDocument;
}

// A block of code may scroll by itself. A table or a picture may not, nor may the page.
async function checkWidth(file) {
    const parts = (await visit(file, 390)).querySelectorAll(
        "#doc-content, .contents :is(.markdownTable, .memberdecls, .directory, .classindex, .image img)");
    const width = Math.max(...[...parts].map(part => part.getBoundingClientRect().left + part.scrollWidth));
    if (!(0 < width && width <= 390)) faults.push(`${file} is ${width} pixels wide`);
}

async function checkSearch() {
    const page = await visit("index.html");
    const field = page.getElementById("MSearchField");
    for (const [words, expected] of Object.entries({"checker": "checker", "grading": "teaching",
            "hand in": "handing-in", "codeblocks": "codeblocks", "ADT": "design", "moodle": "teaching"})) {
        field.value = words;
        field.dispatchEvent(new Event("input", {bubbles: true}));
        await settle();
        const first = page.querySelector("#page-matches a")?.href;
        if (!first?.endsWith(`docs_${expected}.html`)) faults.push(`a search for ${words} finds ${first}`);
    }
}

async function checkArrival() {
    const page = await visit("page_docs_tour.html#to_docs_tour");
    if (page.getElementById("doc-content").scrollTop > 0) faults.push("a link scrolls the title away");
}

async function checkWorkshop(file) {
    for (const link of (await visit(file)).querySelectorAll(".contents a[href]")) {
        if (/^(group|class|namespace)/.test(link.getAttribute("href"))) faults.push(`${file} leads to ${link.href}`);
    }
}

// The contrast is that of the Web Content Accessibility Guidelines.
async function checkSource() {
    const page = await visit("modules_2flashlight_2Board_8cpp_source.html");
    const lightOf = (part, property) => {
        const [red, green, blue] = getComputedStyle(page.querySelector(part))[property].match(/\d+/g)
            .map(value => ((value / 255 + 0.055) / 1.055) ** 2.4);
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
    };
    const ratio = lightOf(".charliteral", "color") / lightOf("div.fragment", "backgroundColor");
    if (Math.max(ratio, 1 / ratio) < 4.5) faults.push(`characters have a contrast of ${ratio}`);
    if (page.querySelector(".ttc")) faults.push("a tooltip would cover its link");
}

async function checkAll() {
    for (const file of document.body.dataset.pages.split(" ")) await checkWidth(file);
    for (const file of ["workshop_2homework3_2euidHW3_8cpp_source", "page_apps_workshop_homework3_README",
        "apps_2workshop_2assignment8_2main_8cpp_source", "page_apps_workshop_assignment8_README"]) {
        await checkWorkshop(file + ".html");
    }
    await checkSearch();
    await checkArrival();
    await checkSource();
}
checkAll().catch(error => faults.push(error.stack)).then(() => document.body.textContent = JSON.stringify(faults));
