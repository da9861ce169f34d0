import { $, follow, onSubmit, recall, remember, request, session } from "./common.js";

const joinForm = $("#join");
const playForm = $("#play");

// Seats are remembered by room code, since one address may serve several games.
let code = new URLSearchParams(location.search).get("code") || recall("code") || "";
let seat = recall(`seat.${code}`) || {};
let shownRound = null;

function keepSeat(changes) {
  seat = { ...seat, ...changes };
  remember("code", code);
  remember(`seat.${code}`, seat);
}

const numberInputs = () => [...playForm.querySelectorAll("[name=number]")];

// The server never tells the open round's numbers, so only this phone can show them.
function showSent(round, submitted) {
  const numbers = submitted && seat.sent && seat.sent.round === round ? seat.sent.numbers : [];
  $("#sent").hidden = !submitted;
  $("#sent span").textContent = numbers.join(", ");
  numberInputs().forEach((input, i) => (input.value = input.value || numbers[i] || ""));
}

function showView(view) {
  showSent(view.round, view.submitted);
  if (view.round !== shownRound) scrollTo(0, 0);
  shownRound = view.round;
}

async function play() {
  session.token = seat.token;
  joinForm.hidden = true;
  await follow("/parts/player", showView);
  $("#seatless").hidden = false;
  askToJoin();
}

function askToJoin() {
  joinForm.elements.code.value = code;
  joinForm.elements.player.value = seat.name || "";
  joinForm.hidden = false;
  joinForm.elements[code ? "player" : "code"].focus();
}

onSubmit(joinForm, joinForm, async (fields) => {
  const name = fields.player.value;
  const typed = fields.code.value.normalize("NFKC").toUpperCase().replace(/[\s-]/g, "");
  const { token } = await request("/api/join", { body: { code: typed, name } });
  code = typed;
  keepSeat({ name, token, sent: null });
  const address = new URL(location);
  address.searchParams.set("code", code);
  history.replaceState(null, "", address);
  play();
});

onSubmit(playForm, playForm, async (fields) => {
  // Some keyboards have only a comma or a Chinese full stop for a decimal point.
  const numbers = numberInputs().map((input) => input.value.replace(/[,，。]/, "."));
  const sent = await request("/api/submit", { body: { round: Number(fields.round.value), numbers } });
  keepSeat({ sent });
  if (sent.round === shownRound) showSent(sent.round, true);
  document.activeElement.blur();
});

if (seat.token) play();
else askToJoin();
