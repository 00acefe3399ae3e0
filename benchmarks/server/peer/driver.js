// Prints the peer's milliseconds of server CPU a card. Usage: node driver.js TABLES
const { fork } = require("node:child_process");
const { once } = require("node:events");
const { Client } = require("boardgame.io/client");
const { SocketIO } = require("boardgame.io/multiplayer");
const { game, legalCards } = require("./game.js");

const WARM_UP_TABLES = 30;
const server = fork(require.resolve("./server.js"), { stdio: "ignore" });

async function cpuMilliseconds() {
  server.send("cpu");
  return (await once(server, "message"))[0];
}

function sit(port, matchID, playerID) {
  const socketOpts = { transports: ["websocket"], forceNew: true };
  const multiplayer = SocketIO({ server: `127.0.0.1:${port}`, socketOpts });
  const client = Client({ game, numPlayers: 4, multiplayer, matchID, playerID, debug: false });
  client.start();
  return new Promise((seated) => client.subscribe((state) => state && seated(client)));
}

function playHand(client) {
  let answered = null;
  return new Promise((finished) => {
    client.subscribe(({ G, ctx }) => {
      if (G.plays.length === 52) {
        finished();
      } else if (ctx.currentPlayer === client.playerID && answered !== G.plays.length) {
        answered = G.plays.length;
        client.moves.play(legalCards(G.hands[client.playerID], G.trick)[0]);
      }
    });
  });
}

async function oneHand(port, name, tables) {
  const clients = [];
  for (let table = 0; table < tables; table++) {
    for (const seat of "0123") clients.push(await sit(port, `${name}-${table}`, seat));
  }
  const before = await cpuMilliseconds();
  await Promise.all(clients.map(playHand));
  return ((await cpuMilliseconds()) - before) / (tables * 52);
}

async function main() {
  const [port] = await once(server, "message");
  await oneHand(port, "warm-up", WARM_UP_TABLES);
  console.log(await oneHand(port, "measured", Number(process.argv[2])));
  process.exit();
}

main();
