// The grid of index.html: sorting, filtering, and the panel with the selected cell's details.
const table = document.querySelector("table");
const body = table.tBodies[0];
const panel = document.querySelector("aside");
const nameFilter = document.querySelector(".filters input");
const statusFilter = document.querySelector(".filters select");
const collator = new Intl.Collator(undefined, {numeric: true});
const firstTaskColumn = 3;
let selectedCell = null;

function sortRows(heading) {
  const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  for (const other of heading.parentNode.cells) other.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  const getCell = (row) => row.cells[heading.cellIndex];
  const compareCells = (a, b) =>
    "number" in a.dataset ? a.dataset.number - b.dataset.number : collator.compare(a.textContent, b.textContent);
  body.append(...[...body.rows].sort((a, b) => sign * compareCells(getCell(a), getCell(b))));
}

function filterRows() {
  const name = nameFilter.value.toLowerCase();
  for (const row of body.rows)
    row.hidden = !row.cells[0].textContent.toLowerCase().includes(name) ||
      !["", row.dataset.status].includes(statusFilter.value);
}

// Highlights the first region of `taskName` in `listing`, and scrolls to it.
function revealRegion(listing, taskName) {
  const text = listing.textContent;
  const marker = text.indexOf(`@task(${taskName})`);
  const end = text.indexOf("@end", marker);
  if (marker < 0 || end < 0) return;
  const start = text.lastIndexOf("\n", marker) + 1;
  const mark = document.createElement("mark");
  mark.textContent = text.slice(start, end + "@end".length);
  listing.replaceChildren(text.slice(0, start), mark, text.slice(end + "@end".length));
  listing.scrollTop = mark.offsetTop - listing.clientHeight / 4;
}

// A cell that is not a task's shows the first task that does not pass.
function selectCell(cell) {
  selectedCell?.removeAttribute("aria-current");
  selectedCell = cell;
  panel.hidden = !cell;
  if (!cell) return;
  cell.setAttribute("aria-current", "true");
  const details = cell.parentNode.querySelector("template").content.cloneNode(true);
  const sections = [...details.querySelectorAll("section")];
  const selectedSection = sections[cell.cellIndex - firstTaskColumn] ??
    sections.find((section) => !section.querySelector(".pass")) ?? sections[0];
  for (const section of sections) if (section !== selectedSection) section.remove();
  panel.lastElementChild.replaceChildren(details);
  revealRegion(panel.querySelector("pre"), selectedSection.dataset.task);
  if (!cell.hasAttribute("tabindex")) cell.tabIndex = -1;
  cell.focus();
}

function findAdjacentCell(cell, key) {
  if (key === "ArrowLeft") return cell.cellIndex > 1 ? cell.previousElementSibling : cell;
  if (key === "ArrowRight") return cell.parentNode.cells[cell.cellIndex + 1] ?? cell;
  if (key !== "ArrowUp" && key !== "ArrowDown") return key === "Enter" ? cell : null;
  const rows = [...body.rows].filter((row) => !row.hidden);
  return rows[rows.indexOf(cell.parentNode) + (key === "ArrowUp" ? -1 : 1)]?.cells[cell.cellIndex] ?? cell;
}

// `fragment` is "#submission-INDEX-TASK", or the id of a collapsed section.
function openFragment(fragment) {
  const [kind, index, taskIndex] = fragment.slice(1).split("-");
  const row = kind === "submission" && [...body.rows].find((other) => other.dataset.index === index);
  if (row) return selectCell(row.cells[firstTaskColumn + Number(taskIndex)] ?? row.cells[1]);
  const target = document.getElementById(fragment.slice(1));
  for (let section = target; section; section = section.parentElement.closest("details")) section.open = true;
  target?.scrollIntoView();
}

for (const heading of table.tHead.rows[0].cells)
  heading.querySelector("button").addEventListener("click", () => sortRows(heading));
for (const filter of [nameFilter, statusFilter]) filter.addEventListener("input", filterRows);
panel.querySelector("button").addEventListener("click", () => selectCell(null));
document.addEventListener("click", (event) => {
  if (event.target.matches("a[href^='#']")) openFragment(event.target.hash);
  else if (event.target.closest("td")) selectCell(event.target.closest("td"));
});
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") return selectCell(null);
  const cell = event.target.matches("td") && !event.altKey && findAdjacentCell(event.target, event.key);
  if (!cell) return;
  event.preventDefault();
  selectCell(cell);
});
openFragment(location.hash);
