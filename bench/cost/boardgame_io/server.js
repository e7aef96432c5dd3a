// Passing cards on boardgame.io, with its in-memory store: `node server.js PORT`.
// It has no clocks, calls or names. Undo is off, which makes a move cheaper.

const { ActivePlayers, INVALID_MOVE } = require("boardgame.io/core");
const { Server } = require("boardgame.io/server");

const SUITS = ["coins", "cups", "swords", "batons"];

function setup({ ctx, random }) {
  const deck = random.Shuffle(ctx.playOrder.flatMap((rank) => SUITS.map((suit) => [rank, suit])));
  const hands = ctx.playOrder.map((_, seat) => deck.slice(4 * seat, 4 * seat + 4));
  return { pass: 1, hands, picks: hands.map(() => null) };
}

function pick({ G, playerID }, pass, index) {
  if (pass !== G.pass || !Number.isInteger(index) || !G.hands[playerID][index]) return INVALID_MOVE;
  G.picks[playerID] = index;
  if (G.picks.includes(null)) return;
  const passed = G.hands.map((hand, seat) => hand.splice(G.picks[seat], 1)[0]);
  for (const [seat, hand] of G.hands.entries()) hand.push(passed.at(seat - 1));
  G.picks.fill(null);
  G.pass += 1;
}

function playerView({ G, playerID }) {
  const picked = G.picks.map((index) => index !== null);
  return { pass: G.pass, hand: G.hands[playerID], pick: G.picks[playerID], picked };
}

const passing = {
  name: "passing",
  setup,
  playerView,
  disableUndo: true,
  turn: { activePlayers: ActivePlayers.ALL },
  moves: { pick: { move: pick, client: false, redact: true, ignoreStaleStateID: true } },
};

Server({ games: [passing], origins: [] }).run({
  port: { host: "127.0.0.1", port: Number(process.argv[2]) },
});
