// Uses the site as a reader would, and leaves a list of faults for check_site.py.
const faults = [];
const settle = () => new Promise(done => setTimeout(done, 3000));  // The browser's clock is virtual.

// Does something that loads a page into the frame, and gives that page.
async function load(frame, action) {
    await new Promise(done => {
        frame.onload = done;
        action();
    });
    await settle();
    return frame.contentDocument;
}

async function visit(file, width = 1200, colorScheme = "light") {
    const frame = Object.assign(document.createElement("iframe"), {src: file, width, height: 600});
    frame.style.colorScheme = colorScheme;
    await load(frame, () => document.body.replaceChildren(frame));
    return frame;
}

// On a phone, a block of code may scroll by itself. A table or a picture may not, nor may the page.
async function checkWidth(file) {
    const page = (await visit(file, 390)).contentDocument;
    const parts = [...page.querySelectorAll(
        ".contents, .contents :is(.markdownTable, .memberdecls, .directory, .classindex, .image img)")];
    const width = Math.max(...parts.map(part => part.getBoundingClientRect().left + part.scrollWidth));
    if (!(0 < width && width <= 390)) faults.push(`${file} is ${width} pixels wide`);
}

// The design's picture is drawn in text, which must neither scroll nor wrap.
async function checkPicture() {
    const picture = (await visit("md_docs_2design.html", 390)).contentDocument.querySelector(".fragment");
    const heights = [...picture.querySelectorAll(".line")].map(line => line.offsetHeight);
    const wraps = Math.max(...heights) > 1.5 * Math.min(...heights);
    if (wraps || picture.scrollWidth > picture.clientWidth) faults.push("the design's picture is too wide");
}

async function checkArrivalAndReturn() {
    const frame = await visit("md_docs_2tour.html");
    const findLink = () => [...frame.contentDocument.querySelectorAll(".contents a[href*='design.html#']")].pop();
    findLink().scrollIntoView();
    await settle();
    const place = findLink().getBoundingClientRect().top;

    const section = (await load(frame, () => findLink().click())).querySelector(":target");
    const top = section.getBoundingClientRect().top;
    if (top < -1 || top > 100) faults.push(`a link leaves its section ${top} pixels down the window`);

    await load(frame, () => frame.contentWindow.history.back());
    if (Math.abs(findLink().getBoundingClientRect().top - place) > 1) faults.push("Back loses the place in the tour");
}

// The relative luminance of the Web Content Accessibility Guidelines. A canvas reads any form of a colour.
function luminanceOf(color) {
    const canvas = Object.assign(document.createElement("canvas").getContext("2d"), {fillStyle: color});
    canvas.fillRect(0, 0, 1, 1);
    const [red, green, blue] = [...canvas.getImageData(0, 0, 1, 1).data]
        .map(value => ((value / 255 + 0.055) / 1.055) ** 2.4);
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

async function checkContrast(colorScheme) {
    const page = (await visit("modules_2flashlight_2Board_8cpp_source.html", 1200, colorScheme)).contentDocument;
    const background = luminanceOf(getComputedStyle(page.querySelector("div.fragment")).backgroundColor);
    if ((background < 0.5) !== (colorScheme === "dark")) faults.push(`the page is not ${colorScheme}`);
    for (const kind of [".comment", ".keyword", ".keywordtype", ".keywordflow", ".preprocessor",
        ".stringliteral", ".charliteral", "a.code"]) {
        const ink = luminanceOf(getComputedStyle(page.querySelector("div.fragment " + kind)).color);
        const ratio = (Math.max(ink, background) + 0.05) / (Math.min(ink, background) + 0.05);
        if (ratio < 4.5) faults.push(`${kind} has a contrast of ${ratio} on a ${colorScheme} page`);
    }
    if (page.querySelector(".ttc")) faults.push("a tooltip would cover its link");
}

async function checkAll() {
    for (const file of document.body.dataset.pages.split(" ")) await checkWidth(file);
    await checkPicture();
    await checkArrivalAndReturn();
    await checkContrast("light");
    await checkContrast("dark");
}
checkAll().catch(error => faults.push(error.stack)).then(() => document.body.textContent = JSON.stringify(faults));
