"use strict";
document.documentElement.classList.add("live");
const byId = (id) => document.getElementById(id);

// Rows

let currentId = "";
const rows = () => [...document.querySelectorAll(".row")].filter((row) => !row.closest("details:not([open])"));
const current = () => rows().find((row) => row.id === currentId);

function select(row, focus) {
  currentId = row?.id ?? "";
  for (const other of document.querySelectorAll(".row")) other.classList.toggle("current", other === row);
  if (row && focus) {
    row.focus({ preventScroll: true });
    row.scrollIntoView({ block: "nearest" });
  }
}

function move(step) {
  const all = rows(), at = all.indexOf(current());
  select(all[at < 0 ? 0 : Math.min(all.length - 1, Math.max(0, at + step))], true);
}

// Updating

// morph makes one tree like another, and keeps the nodes that hold the focus, a selection, or what was typed or unfolded.
function morph(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  for (const name of old.getAttributeNames()) if (name !== "open" && !fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  const same = (a, b) => a.nodeName === b.nodeName && keyOf(a) === keyOf(b);
  const wanted = new Set([...fresh.children].map(keyOf));
  for (const child of [...old.children]) if (keyOf(child) && !wanted.has(keyOf(child))) child.remove();
  let next = old.firstChild;
  for (const child of [...fresh.childNodes]) {
    let match = next;
    while (match && !same(match, child)) match = keyOf(child) || match.nodeType !== Node.ELEMENT_NODE ? match.nextSibling : null;
    if (!match) {
      old.insertBefore(child, next);
      continue;
    }
    // Moving a node would take its focus, so only the space before it is dropped.
    while (next !== match && next.nodeType !== Node.ELEMENT_NODE) next = drop(next);
    if (match === next) next = next.nextSibling;
    else old.insertBefore(match, next);
    morph(match, child);
  }
  while (next) next = drop(next);
}

// keyOf avoids node.id, which a form's field named "id" would stand in for.
const keyOf = (node) => node.getAttribute?.("id") ?? "";

function drop(node) {
  const next = node.nextSibling;
  node.remove();
  return next;
}

// show puts a fetched page in place of this one, and returns its notice.
async function show(response) {
  const fetched = new DOMParser().parseFromString(await response.text(), "text/html");
  if (response.status === 401) location.reload();
  if (!fetched.getElementById("page")) throw new Error(response.statusText);
  const focused = document.activeElement;
  document.title = fetched.title;
  morph(byId("page"), fetched.getElementById("page"));
  if (focused.isConnected && document.activeElement !== focused) focused.focus({ preventScroll: true });
  select(current());
  return fetched.querySelector(".toast");
}

// Requests go one at a time, so that an older page never replaces a newer one.
let queue = Promise.resolve();
function inTurn(work) {
  queue = queue.then(work).then(() => false, () => true).then((failed) => { byId("offline").hidden = !failed; });
  return queue;
}

async function catchUp() {
  const pulse = await fetch("/pulse", { signal: AbortSignal.timeout(10000) });
  if (await pulse.text() !== byId("page").dataset.pulse) await show(await fetch(location.href));
}

async function watch() {
  if (!document.hidden) await inTurn(catchUp);
  setTimeout(watch, 2000);
}

// Acting

const undos = [];
let fading;

function announce(toast) {
  clearTimeout(fading);
  byId("notice").replaceChildren(...(toast ? [toast] : []));
  if (!toast) return;
  const form = toast.querySelector("form");
  if (form) undos.push(form);
  fading = setTimeout(() => byId("notice").replaceChildren(), toast.classList.contains("failed") ? 30000 : 10000);
}

let busy = false;
function submit(form, button) {
  if (busy) return; // a second press would land on a row that is about to move
  busy = true;
  if (undos.includes(form)) undos.splice(undos.indexOf(form), 1);
  const body = new URLSearchParams(new FormData(form, button));
  const at = rows().indexOf(current());
  for (const menu of document.querySelectorAll(".menu[open]")) menu.open = false;
  inTurn(async () => {
    const toast = await show(await fetch(form.getAttribute("action"), { method: "POST", body }));
    announce(toast);
    const all = rows(), named = all.find((row) => row.id === toast?.dataset.row);
    if (at >= 0 || named && byKeyboard) select(named ?? current() ?? all[Math.min(at, all.length - 1)], true);
    if (document.activeElement === document.body) byId("content").focus({ preventScroll: true });
  }).then(() => { busy = false; });
}

document.addEventListener("submit", (event) => {
  if (event.target.getAttribute("method") !== "post") return;
  event.preventDefault();
  submit(event.target, event.submitter);
});

let byKeyboard = false;
document.addEventListener("pointerdown", () => { byKeyboard = false; select(null); });
document.addEventListener("focusin", ({ target }) => { if (byKeyboard && target.closest(".row")) select(target.closest(".row")); });

document.addEventListener("click", ({ target }) => {
  for (const menu of document.querySelectorAll(".menu[open]")) if (!menu.contains(target)) menu.open = false;
  if (target.closest("#show-keys")) byId("keys").showModal();
  if (target.closest("#pick-all")) {
    const boxes = [...document.querySelectorAll(".pick")], all = boxes.every((box) => box.checked);
    for (const box of boxes) box.checked = !all;
  }
});

// Keys

byId("keys-on").checked = localStorage.getItem("keys") !== "off";
byId("keys-on").addEventListener("change", ({ target }) => localStorage.setItem("keys", target.checked ? "on" : "off"));

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  byKeyboard = true;
  if (key === "Escape") {
    const menu = document.querySelector(".menu[open]");
    if (menu) {
      menu.open = false;
      menu.firstElementChild.focus();
    } else if (target.matches("input[type=search]")) target.blur();
  }
  const typing = target.matches("input:not([type=checkbox], [type=radio])");
  if (typing || event.ctrlKey || event.metaKey || event.altKey || byId("keys").open || !byId("keys-on").checked) return;
  if (key === "j" || key === "k") move(key === "j" ? 1 : -1);
  else if (event.repeat) return; // a key that is held down must not work through the list
  else if (key === "/") byId("find").select(), byId("find").focus();
  else if (key === "?") byId("keys").showModal();
  else if (key === "u" && undos.length) submit(undos.at(-1), undos.at(-1).querySelector("button"));
  else if (key === "Enter" && target === current()) target.querySelector('[data-key="o"]')?.click();
  else if (!/^[a-z]$/.test(key)) return;
  else if (current()) current().querySelector(`[data-key="${key}"]`)?.click();
  else if (document.querySelector(`[data-key="${key}"]`)) move(0); // nothing is done to a row that was not chosen
  event.preventDefault();
});

announce(document.querySelector(".toast"));
if (location.hash) select(rows().find((row) => row.id === location.hash.slice(1)), true);
document.addEventListener("visibilitychange", () => document.hidden || inTurn(catchUp));
setTimeout(watch, 2000);
