// What both pages share. The server writes all text and markup; a page sends
// requests and puts the parts that come back in their places.

export const $ = (selector, root = document) => root.querySelector(selector);

export const session = { token: null };

// A private window may have no storage, and then a reload forgets.
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(`numgames.${key}`));
  } catch {
    return null;
  }
}

export function remember(key, value) {
  try {
    localStorage.setItem(`numgames.${key}`, JSON.stringify(value));
  } catch {
    // The page works on without it.
  }
}

// request gets a path, or posts a body to it, and returns the reply as read by
// the named method of Response. Its errors have a message fit to show, and a
// status if the server answered.
export async function request(path, { body, read = "json", patience = 15000, abort = new AbortController() } = {}) {
  const timer = setTimeout(() => abort.abort(), patience);
  let response, reply;
  try {
    response = await fetch(path, {
      method: body ? "POST" : "GET",
      headers: { Authorization: `Bearer ${session.token}`, "Accept-Language": document.documentElement.lang },
      body: JSON.stringify(body),
      signal: abort.signal,
    });
    reply = await response[response.ok ? read : "json"]();
  } catch {
    throw new Error($("#offline").dataset.unanswered);
  } finally {
    clearTimeout(timer);
  }
  if (!response.ok) throw Object.assign(new Error(reply.error), { status: response.status });
  return reply;
}

// attempt runs an action, and shows its failure in the error line of an area.
export async function attempt(area, action) {
  $(".error", area).textContent = "";
  try {
    await action();
  } catch (error) {
    $(".error", area).textContent = error.message;
  }
}

export function onSubmit(form, area, action) {
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const button = $("button", form);
    button.disabled = true;
    await attempt(area, () => action(form.elements));
    button.disabled = false;
  });
}

const shown = new Map();

// showParts leaves alone the parts that have not changed, and so whatever is
// being typed in them.
export function showParts(html) {
  const parsed = document.createElement("template");
  parsed.innerHTML = html;
  for (const part of parsed.content.children) {
    const id = part.dataset.part;
    if (shown.get(id) === part.innerHTML) continue;
    shown.set(id, part.innerHTML);
    const place = document.getElementById(id);
    if (place.matches("ul")) updateRows(place, [...part.content.children]);
    else place.replaceChildren(part.content);
  }
}

// updateRows keeps the rows that are the same, since replacing a button between
// press and release would lose the click.
function updateRows(list, rows) {
  const old = [...list.children];
  rows.forEach((row, i) => {
    if (!old[i]) list.append(row);
    else if (!old[i].isEqualNode(row)) old[i].replaceWith(row);
  });
  old.slice(rows.length).forEach((row) => row.remove());
}

let deadline = null;

function showClock() {
  const clock = $(".clock");
  if (!clock) return;
  const left = Math.max(0, Math.ceil((deadline - Date.now()) / 1000));
  clock.textContent = deadline ? `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}` : "";
  clock.classList.toggle("bad", left <= 10);
}

setInterval(showClock, 200);

const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

// follow shows each new view at a path, and returns when the token stops working.
export async function follow(path, onView) {
  let version = "";
  let abort;
  // A phone that has slept may be waiting on a connection that is long dead.
  const wake = () => document.hidden || abort.abort("woke");
  document.addEventListener("visibilitychange", wake);
  for (;;) {
    abort = new AbortController();
    try {
      const reply = await request(`${path}?after=${version}`, { read: "text", patience: 35000, abort });
      const firstLine = reply.slice(0, reply.indexOf("\n"));
      const view = JSON.parse(firstLine);
      version = view.version;
      deadline = "seconds_left" in view ? Date.now() + 1000 * view.seconds_left : null;
      showParts(reply.slice(firstLine.length));
      showClock();
      $("#game").classList.toggle("lobby", view.round === 1);
      onView(view);
      $("#offline").hidden = true;
      $("#game").hidden = false;
      await pause(150);
    } catch (error) {
      if (error.status === 401 || error.status === 403) break;
      version = "";
      if (abort.signal.reason === "woke") continue;
      $("#offline").hidden = false;
      await pause(500 + 1500 * Math.random()); // so that a class does not return all at once
    }
  }
  document.removeEventListener("visibilitychange", wake);
  $("#offline").hidden = $("#game").hidden = true;
}
