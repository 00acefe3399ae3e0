// The peer's server, with its default in-memory store. It tells its parent its port, and its CPU
// time whenever asked.
const { Server } = require("boardgame.io/server");
const { game } = require("./game.js");

Server({ games: [game], origins: [] })
  .run({ port: { port: 0, host: "127.0.0.1" } })
  .then(({ appServer }) => process.send(appServer.address().port));

process.on("message", () => {
  const { user, system } = process.cpuUsage();
  process.send((user + system) / 1000);
});
process.on("disconnect", () => process.exit());
