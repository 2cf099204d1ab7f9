// Every page works without this script. It adds live updates, the theme switch and shortcuts.
"use strict";

const REFRESH_MS = 2000;
const root = document.documentElement;

// This runs before the first paint, so that the other theme never flashes.
root.dataset.theme = localStorage.getItem("semel.theme") ?? "";

function switchTheme() {
  const dark = matchMedia("(prefers-color-scheme: dark)").matches;
  const current = root.dataset.theme || (dark ? "dark" : "light");
  root.dataset.theme = current === "dark" ? "light" : "dark";
  localStorage.setItem("semel.theme", root.dataset.theme);
}

// A form stays as its user saw it: only they may move on to a newer revision.
function markStale(form, fresh) {
  const stale = form.classList.toggle("stale", form.dataset.seen !== fresh?.dataset.seen);
  for (const button of form.querySelectorAll("button:not([hidden])")) button.disabled = stale;
}

// Cards keep their places and new ones go last, so that a click lands on the one it was aimed at.
function extend(list, fresh) {
  const arrivals = new Map([...fresh.children].map((card) => [card.id, card]));
  for (const card of list.children) {
    const form = card.querySelector("[data-seen]");
    if (form) markStale(form, arrivals.get(card.id)?.querySelector("[data-seen]"));
    arrivals.delete(card.id);
  }
  list.append(...arrivals.values());
}

// Changes `node` in place to match `fresh`, which keeps focus, selections and open details.
function patch(node, fresh) {
  if (node.nodeType !== Node.ELEMENT_NODE) {
    if (node.data !== fresh.data) node.data = fresh.data;
    return;
  }
  if (node.hasAttribute("data-seen")) return markStale(node, fresh);
  if (node.hasAttribute("data-steady")) return extend(node, fresh);
  for (const name of new Set([...node.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (name === "open" || value === node.getAttribute(name)) continue;
    if (value === null) node.removeAttribute(name);
    else node.setAttribute(name, value);
  }
  const identity = (child) => child.id || child.nodeName;
  const spare = Map.groupBy(node.childNodes, identity);
  const pairs = [...fresh.childNodes].map((child) => [spare.get(identity(child))?.shift(), child]);
  for (const unused of [...spare.values()].flat()) unused.remove();
  pairs.forEach(([kept, child], position) => {
    if (kept) patch(kept, child);
    const occupant = node.childNodes[position] ?? null;
    if (occupant !== (kept ?? child)) node.insertBefore(kept ?? child, occupant);
  });
}

async function refresh(button) {
  const response = await fetch(location.href, { headers: { Accept: "text/html" } });
  if (response.status === 401) return location.assign(location.pathname + location.search);
  if (!response.ok) throw new Error(response.statusText);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  if (button.ariaPressed !== "true") return;
  const focused = document.activeElement;
  patch(document.getElementById("live"), page.getElementById("live"));
  if (focused !== document.activeElement) focused.focus({ preventScroll: true });
  document.title = page.title;
}

async function keepLive(button) {
  let offline = false;
  const isOn = () => button.ariaPressed === "true";
  const show = () => {
    button.textContent = !isOn() ? "Paused" : offline ? "Offline" : "Live";
    button.dataset.state = button.textContent.toLowerCase();
  };
  button.addEventListener("click", () => {
    button.ariaPressed = String(!isOn());
    show();
  });
  button.hidden = false;
  for (let took = 0; ; ) {
    // A page that is slow to make is asked for less often.
    await new Promise((resume) => setTimeout(resume, REFRESH_MS + 4 * took));
    if (document.hidden || !isOn()) continue;
    const began = performance.now();
    offline = await refresh(button).then(() => false, () => true);
    took = Math.min(performance.now() - began, 5000);
    show();
  }
}

// `semel serve` prints a link with the key after the #, which no server or log ever sees.
function signInFromLink() {
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  if (key === null) return;
  history.replaceState(null, "", location.pathname + location.search);
  const form = document.getElementById("sign-in");
  if (form) {
    form.elements.key.value = key;
    form.submit();
  }
}

addEventListener("DOMContentLoaded", () => {
  signInFromLink();
  document.getElementById("theme")?.addEventListener("click", switchTheme);
  if (document.getElementById("live")) keepLive(document.getElementById("pulse"));
});

addEventListener("submit", (event) => {
  const question = event.submitter?.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
});

addEventListener("keydown", (event) => {
  const search = document.querySelector("input[type=search]");
  if (event.key === "/" && search && !event.target.matches("input, textarea, select")) {
    event.preventDefault();
    search.select();
  }
});
