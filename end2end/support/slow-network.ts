import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { pipeline } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";

const ROUND_TRIP_MS = 150;
/** 1.6 Mbit/s. */
const BYTES_PER_MS = 200;
const PACKET_BYTES = 1460;

/**
 * A slow phone network in front of a local host. Each request waits a round trip, and all the
 * responses share one line. Unlike the browser's own throttle, this also holds back workers.
 */
export class SlowNetwork {
  private lineFreeAt = 0;
  private readonly server = createServer({ noDelay: true }, (browser) => this.carry(browser));

  constructor(private readonly host: URL) {}

  /** Listens on a free loopback port, and returns the site's address over this network. */
  async start() {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}${this.host.pathname}`;
  }

  stop() {
    this.server.close();
  }

  private carry(browser: Socket) {
    const host = connect({ port: Number(this.host.port), host: this.host.hostname, noDelay: true });
    const hangUp = () => {
      browser.destroy();
      host.destroy();
    };
    pipeline(browser, (requests) => this.delay(requests), host).catch(hangUp);
    pipeline(host, (responses) => this.pace(responses), browser).catch(hangUp);
  }

  private async *delay(requests: AsyncIterable<Buffer>) {
    for await (const request of requests) yield await sleep(ROUND_TRIP_MS, request);
  }

  private async *pace(responses: AsyncIterable<Buffer>) {
    for await (const chunk of responses) {
      // Counted from here, a timer that fires late costs no bandwidth.
      const readyAt = performance.now();
      for (let start = 0; start < chunk.length; start += PACKET_BYTES) {
        const packet = chunk.subarray(start, start + PACKET_BYTES);
        this.lineFreeAt = Math.max(this.lineFreeAt, readyAt) + packet.length / BYTES_PER_MS;
        const wait = this.lineFreeAt - performance.now();
        yield wait > 0 ? await sleep(wait, packet) : packet;
      }
    }
  }
}
