import { createPublicKey, randomUUID, verify } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { type WebSocket, WebSocketServer } from "ws";

const decode = (text: string) => Buffer.from(text, "base64url");

/** A stand-in for Firefox's push service, on the loopback address. It takes only what the subscription's key has signed. */
export class PushService {
  origin = "";
  /** The contact in each message that was passed on, and how many messages the browser has handled. */
  readonly contacts: string[] = [];
  acknowledged = 0;
  /** The application server's key for each subscription. */
  readonly keys = new Map<string, Buffer>();
  private browser?: WebSocket;

  private readonly http = createServer(async (request, response) => {
    const [channelID, body] = [request.url?.slice(1) ?? "", Buffer.concat(await request.toArray())];
    const claims = this.verified(request, this.keys.get(channelID));
    if (claims) {
      this.contacts.push(claims.sub);
      const [data, headers] = [body.toString("base64url"), { encoding: request.headers["content-encoding"] }];
      this.browser?.send(
        JSON.stringify({ messageType: "notification", channelID, version: randomUUID(), data, headers }),
      );
    }
    response.writeHead(claims ? 201 : 401).end();
  });

  async open() {
    new WebSocketServer({ server: this.http }).on("connection", (socket) => {
      this.browser = socket;
      socket.on("message", (text) => this.answer(JSON.parse(String(text))));
    });
    await once(this.http.listen(0, "127.0.0.1"), "listening");
    this.origin = `http://127.0.0.1:${(this.http.address() as AddressInfo).port}`;
  }

  close() {
    this.browser?.terminate();
    this.http.closeAllConnections();
    this.http.close();
  }

  get firefoxPreferences() {
    return {
      "dom.push.serverURL": this.origin.replace("http", "ws"),
      "dom.push.testing.allowInsecureServerURL": true,
      "dom.push.connection.enabled": true,
      "permissions.default.desktop-notification": 1,
      "alerts.useSystemBackend": false,
    };
  }

  private answer({ messageType, channelID, key, uaid }: Record<string, string>) {
    const reply = (fields = {}) =>
      this.browser?.send(JSON.stringify({ messageType, status: 200, channelID, ...fields }));
    if (messageType === "hello") reply({ uaid: uaid || randomUUID().replaceAll("-", ""), use_webpush: true });
    if (messageType === "ack") this.acknowledged++;
    if (messageType === "register") {
      this.keys.set(channelID, decode(key));
      reply({ pushEndpoint: `${this.origin}/${channelID}` });
    }
    if (messageType === "unregister") {
      this.keys.delete(channelID);
      reply();
    }
  }

  /** The claims of a request's VAPID token, if they are for this service, are current, and are signed by `key`. */
  private verified({ headers }: IncomingMessage, key?: Buffer) {
    const [, head, body, signature, sender] = headers.authorization?.match(/^vapid t=(.+)\.(.+)\.(.+), k=(.+)$/) ?? [];
    if (!sender || !key?.equals(decode(sender)) || !headers.ttl) return undefined;
    const [x, y] = [key.subarray(1, 33), key.subarray(33)].map((half) => half.toString("base64url"));
    const signer = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
    const isSigned = verify(
      "sha256",
      Buffer.from(`${head}.${body}`),
      { key: signer, dsaEncoding: "ieee-p1363" },
      decode(signature),
    );
    const claims: { aud: string; exp: number; sub: string } = JSON.parse(String(decode(body)));
    const hours = (1000 * claims.exp - Date.now()) / 3_600_000;
    return isSigned && claims.aud === this.origin && hours > 0 && hours <= 24 ? claims : undefined;
  }
}
