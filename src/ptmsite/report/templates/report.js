"use strict";
document.documentElement.classList.add("scripted");

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// Puts a search box above a long list and shows its matches a page at a time.
function searchable(list, frame, noun, pageSize, textOf) {
  const texts = new Map([...list.children].map((item) => [item, textOf(item).toLowerCase()]));
  const box = element("input", { type: "search", placeholder: "Search by protein, PTM or site", ariaLabel: `Search ${noun}` });
  const status = element("span", { role: "status" });
  const more = element("button", { type: "button" }, `Show more ${noun}`);
  let limit = pageSize;

  function refresh() {
    const words = box.value.toLowerCase().split(/\s+/);
    let matches = 0;
    for (const item of list.children) {
      const found = words.every((word) => texts.get(item).includes(word));
      matches += found;
      item.classList.toggle("shown", found && matches <= limit);
    }
    const counts = [Math.min(matches, limit), matches].map((count) => count.toLocaleString("en"));
    status.textContent = matches ? `Showing ${counts.join(" of ")}` : `None of the ${noun} on this page match`;
    more.hidden = matches <= limit;
  }

  box.addEventListener("input", () => { limit = pageSize; refresh(); });
  more.addEventListener("click", () => { limit *= 4; refresh(); });
  if (texts.size > 5) frame.before(element("div", { className: "controls" }, box, status));
  frame.after(element("div", { className: "controls" }, more));
  refresh();
  return refresh;
}

function sortable(table, refresh) {
  const body = table.tBodies[0];
  const headers = [...table.tHead.rows[0].cells];
  const collator = new Intl.Collator("en", { numeric: true });
  headers.forEach((header, column) => {
    const numeric = header.align === "right";
    const keyOf = (text) => (numeric ? Number(text.replace(/^<.*|[^0-9.]/g, "")) : text);
    const compare = numeric ? (a, b) => a - b : collator.compare;
    header.replaceChildren(element("button", { type: "button" }, ...header.childNodes));
    header.addEventListener("click", () => {
      const sign = header.getAttribute("aria-sort") === "ascending" ? -1 : 1;
      headers.forEach((other) => other.removeAttribute("aria-sort"));
      header.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
      const keyed = [...body.rows].map((row) => [keyOf(row.cells[column].textContent), row]);
      keyed.sort((a, b) => sign * compare(a[0], b[0]));
      body.replaceChildren();
      body.append(...keyed.map(([, row]) => row));
      refresh();
    });
  });
}

function linkedProtein(link) {
  return link && document.getElementById(link.hash.slice(1));
}

function reveal(protein) {
  if (!protein?.matches(".protein")) return;
  protein.classList.add("shown");
  protein.querySelector("details").open = true;
}

document.addEventListener("DOMContentLoaded", () => {
  const textOf = (nodes) => [...nodes].map((node) => node?.textContent ?? "").join(" ");
  const proteins = document.getElementById("protein-list");
  if (proteins) searchable(proteins, proteins, "proteins", 10, (item) => textOf(item.querySelectorAll("h3, p")));
  const table = document.getElementById("site-table");
  if (table) {
    const rowText = (row) => textOf([...row.cells, linkedProtein(row.querySelector("a"))?.querySelector("h3")]);
    sortable(table, searchable(table.tBodies[0], table.parentNode, "sites", 25, rowText));
    table.addEventListener("click", (event) => reveal(linkedProtein(event.target.closest("a"))));
  }
  reveal(linkedProtein(location));
});
