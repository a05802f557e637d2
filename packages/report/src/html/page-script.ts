/** Filters the page, and renders results 200 at a time so that it stays responsive with 100,000. */
export const PAGE_SCRIPT = `
const getElement = (id) => document.getElementById(id);
const results = JSON.parse(getElement("data").textContent);
const blocks = [...document.querySelectorAll("[data-row]")].map((node) => [node, node.textContent.toLowerCase()]);
const tones = { passed: "good", failed: "bad", error: "bad", skipped: "warn" };
let texts, matchingResults, renderedCount;

function renderNextPage() {
  for (const result of matchingResults.slice(renderedCount, (renderedCount += 200))) {
    const row = getElement("rows").insertRow();
    for (const text of result) row.insertCell().textContent = text;
    row.cells[0].className = tones[result[0]];
  }
  getElement("more").hidden = renderedCount >= matchingResults.length;
}

function applyFilter() {
  const words = getElement("filter").value.toLowerCase().split(/\\s+/).filter(Boolean);
  const matchesFilter = (text) => words.every((word) => text.includes(word));
  for (const [node, text] of blocks) node.hidden = !matchesFilter(text);
  if (words.length > 0) texts ??= results.map((result) => result.join(" ").toLowerCase());
  const status = getElement("status").value;
  matchingResults = results.filter((result, index) => (!status || tones[result[0]] === status) && (!words.length || matchesFilter(texts[index])));
  getElement("shown").textContent = matchingResults.length.toLocaleString("en") + " of " + results.length.toLocaleString("en");
  getElement("rows").replaceChildren();
  renderedCount = 0;
  renderNextPage();
}

getElement("results").hidden = results.length < 2;
if (results.some((result) => tones[result[0]] === "bad")) getElement("status").value = "bad";
getElement("filter").addEventListener("input", applyFilter);
getElement("status").addEventListener("change", applyFilter);
getElement("more").addEventListener("click", renderNextPage);
applyFilter();
`;
