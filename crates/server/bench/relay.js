// Passes connections on to a PostgreSQL socket, as if it were so many milliseconds away. It prints its port.
// Usage: node relay.js SOCKET MILLISECONDS
import { connect, createServer } from "node:net";

/** @import { AddressInfo, Socket } from "node:net" */

const [path, delay] = [process.argv[2], Number(process.argv[3])];

/**
 * @param {Socket} from
 * @param {Socket} to
 */
function forward(from, to) {
  /** @type {{ due: number, data: Buffer }[]} */
  const waiting = [];
  // A timer may fire early, so the clock has the last word.
  const flush = () => {
    while (waiting.length > 0 && waiting[0].due <= performance.now()) to.write(waiting.splice(0, 1)[0].data);
    if (waiting.length > 0) setTimeout(flush, 1);
  };
  from.on(
    "data",
    (/** @type {Buffer} */ data) => waiting.push({ due: performance.now() + delay, data }) === 1 && flush(),
  );
  from.on("error", () => to.destroy()).on("close", () => to.destroy());
}

const server = createServer({ noDelay: true }, (client) => {
  const database = connect(path);
  forward(client, database);
  forward(database, client);
});
server.listen(0, "127.0.0.1", () => console.log(/** @type {AddressInfo} */ (server.address()).port));
