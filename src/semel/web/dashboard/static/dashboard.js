// Every page works without this script. It adds live updates, the theme switch and shortcuts.
"use strict";

const REFRESH_MS = 2000;
const root = document.documentElement;

// This runs before the first paint, so that the other theme never flashes.
root.dataset.theme = localStorage.getItem("semel.theme") ?? "";

// A reload, or Back, then fetches this page anew instead of sending the form that led to it again.
history.replaceState(null, "", location.href);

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

// A row that is ticked or pointed at in a list must stay where it is.
function isBeingChosenFrom() {
  return document.querySelector("#found :checked, #found:hover, #causes:hover, #failed .button:hover");
}

async function refresh(button) {
  const response = await fetch(location.href, { headers: { Accept: "text/html" } });
  if (response.status === 401) return location.assign(location.pathname + location.search);
  if (response.status === 404) return "Gone";
  if (!response.ok) throw new Error(response.statusText);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  if (button.ariaPressed !== "true" || isBeingChosenFrom()) return;
  const focused = document.activeElement;
  patch(document.getElementById("live"), page.getElementById("live"));
  if (focused !== document.activeElement) focused.focus({ preventScroll: true });
  document.title = page.title;
  recallName();
}

async function keepLive(button) {
  let trouble;
  const isOn = () => button.ariaPressed === "true";
  const show = () => {
    button.textContent = !isOn() ? "Paused" : trouble ?? "Live";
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
    trouble = await refresh(button).catch(() => "Offline");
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

// The name is remembered for good, and the rest of an answer until its tab closes. So neither an
// expired sign-in nor a colleague's answer loses it. The choice itself must be made again.
const TYPED = ":is([name=reason], [name=comment], #resolve [name=receipt]):not([type=hidden])";
const draftOf = (field) => `semel.draft ${location.pathname} ${field.form.action.split("&")[0]} ${field.name}`;

const noteInterruption = () => sessionStorage.setItem("semel.interrupted", "yes");

function recallName() {
  for (const field of document.querySelectorAll("[name=by]:not([type=hidden])")) {
    field.value ||= localStorage.getItem("semel.name") ?? "";
  }
}

function recallTyped() {
  if (document.getElementById("sign-in") || document.querySelector("[role=alert]")) return noteInterruption();
  if (!sessionStorage.getItem("semel.interrupted")) return;
  sessionStorage.removeItem("semel.interrupted");
  for (const field of document.querySelectorAll(TYPED)) field.value = sessionStorage.getItem(draftOf(field)) ?? field.value;
}

addEventListener("input", ({ target }) => {
  if (target.name === "by") localStorage.setItem("semel.name", target.value);
  if (target.matches(TYPED)) sessionStorage.setItem(draftOf(target), target.value);
});

addEventListener("change", async ({ target }) => {
  if (!target.dataset.fills || !target.files[0]) return;
  const [file] = target.files;
  target.form.elements[target.dataset.fills].value = await file.text();
  target.form.elements.format.value = file.name.toLowerCase().endsWith(".csv") ? "csv" : "jsonl";
});

addEventListener("hashchange", signInFromLink);

addEventListener("DOMContentLoaded", () => {
  signInFromLink();
  recallName();
  recallTyped();
  document.getElementById("theme")?.addEventListener("click", switchTheme);
  if (document.getElementById("live")) keepLive(document.getElementById("pulse"));
  document.querySelector("[data-goes-on]")?.submit();
});

// The second click of a double one may fall on the next page, which it was not meant for.
addEventListener("click", (event) => {
  if (event.target.closest(".if-stale a")) noteInterruption();
  if (event.detail > 1 && event.target.closest("form button, button[form]")) event.preventDefault();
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
