// One hand of Whist as a boardgame.io game. A card is 0 to 51, thirteen to a suit.
const { INVALID_MOVE } = require("boardgame.io/core");

const suitOf = (card) => Math.floor(card / 13);

function legalCards(hand, trick) {
  const ofSuitLed = hand.filter((card) => trick.length > 0 && suitOf(card) === suitOf(trick[0]));
  return ofSuitLed.length > 0 ? ofSuitLed : hand;
}

function winningPlace(trick, trump) {
  let best = 0;
  trick.forEach((card, place) => {
    const sameSuit = suitOf(card) === suitOf(trick[best]);
    if (sameSuit ? card > trick[best] : suitOf(card) === trump) best = place;
  });
  return best;
}

function deal({ random }) {
  const pack = random.Shuffle(Array.from({ length: 52 }, (_, card) => card));
  const hands = [0, 13, 26, 39].map((first) => pack.slice(first, first + 13));
  return { hands, trump: suitOf(pack[51]), trick: [], plays: [], tricks: [0, 0] };
}

function play({ G, playerID, events }, card) {
  const seat = Number(playerID);
  if (!legalCards(G.hands[seat], G.trick).includes(card)) return INVALID_MOVE;
  G.hands[seat] = G.hands[seat].filter((held) => held !== card);
  G.plays.push(card);
  G.trick.push(card);
  let turn = (seat + 1) % 4;
  if (G.trick.length === 4) {
    turn = (turn + winningPlace(G.trick, G.trump)) % 4;
    G.tricks[turn % 2] += 1;
    G.trick = [];
  }
  events.endTurn({ next: String(turn) });
}

function ownHandOnly({ G, playerID }) {
  return { ...G, hands: G.hands.map((hand, seat) => (String(seat) === playerID ? hand : [])) };
}

const game = {
  name: "whist",
  disableUndo: true,
  setup: deal,
  playerView: ownHandOnly,
  moves: { play: { client: false, move: play } },
};

module.exports = { game, legalCards };
