import { $, attempt, follow, onSubmit, recall, remember, request, session, showParts } from "./common.js";

const amendForm = $("#amend");
const corrections = $("#corrections");
let openRound = 0;

const post = (route, body) => request(`/api/${route}`, { body });

const fetchParts = async (path) => showParts(await request(`/parts/${path}`, { read: "text" }));

const showEntries = () => fetchParts(`entries/${Number(amendForm.elements.round.value)}`);

async function showRoster() {
  await fetchParts("roster");
  filterRoster();
}

function filterRoster() {
  const wanted = $("#search").value.trim().toLowerCase();
  for (const row of document.querySelectorAll("#roster [data-name]")) {
    row.hidden = !row.dataset.name.toLowerCase().includes(wanted);
  }
}

// Each action gets the data attributes of its button and of the button's row.
const actions = {
  close: ({ round }) => post("close", { round: Number(round) }),
  ai: ({ strategy }) => post("ai", { strategy }),
  players: () => showRoster().then(() => $("#players").showModal()),
  readmit: ({ name, ask }) => confirm(ask) && post("readmit", { name }),
  remove: ({ name, ask }) => confirm(ask) && post("remove", { name }),
  rename({ name, ask }) {
    const newName = prompt(ask, name);
    return newName && post("rename", { name, new_name: newName });
  },
  async correct() {
    amendForm.reset();
    amendForm.elements.round.value = amendForm.elements.round.max = openRound - 1;
    await showEntries();
    corrections.showModal();
  },
  edit({ name, numbers }) {
    amendForm.elements.player.value = name;
    amendForm.elements.numbers.value = numbers;
    amendForm.elements.numbers.select();
  },
  async download({ file }) {
    const href = URL.createObjectURL(await request("/api/export.csv", { read: "blob", patience: 120000 }));
    Object.assign(document.createElement("a"), { href, download: file }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
  },
  fullScreen: () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()),
};

document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-action]");
  if (!button) return;
  const data = { ...button.parentElement.dataset, ...button.dataset };
  attempt(button.closest("dialog, footer"), () => actions[data.action](data));
});

$("#countdown").addEventListener("change", ({ target }) => {
  const seconds = Number(target.value);
  target.value = "";
  attempt($("footer"), () => post("countdown", { round: openRound, seconds }));
});

$("#invite").addEventListener("click", () => $("#invite").classList.toggle("enlarged"));

$("#search").addEventListener("input", filterRoster);

amendForm.elements.round.addEventListener("change", () => attempt(corrections, showEntries));

onSubmit(amendForm, corrections, async ({ round, player, numbers }) => {
  const typed = numbers.value.split(/[\s,，]+/).filter(Boolean);
  await post("amend", { round: Number(round.value), name: player.value, numbers: typed });
  player.value = numbers.value = "";
  await showEntries();
});

// The token arrives in the address, which the whole class can see: take it out.
function takeToken() {
  session.token = location.hash.slice(1) || recall("host");
  remember("host", session.token);
  history.replaceState(null, "", location.pathname + location.search);
}

addEventListener("hashchange", () => {
  takeToken();
  location.reload();
});

takeToken();
follow("/parts/host", (view) => {
  openRound = view.round;
  if ($("#players").open) showRoster().catch(() => {}); // follow reports a lost connection
}).then(() => ($("#locked").hidden = false));
