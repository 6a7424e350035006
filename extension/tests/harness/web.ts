// A loopback server that plays the whole web: the browsers resolve every name to it.

import { once } from "node:events";
import { createServer as createHttpServer } from "node:http";
import { createServer as createHttpsServer } from "node:https";
import { createServer } from "node:net";
import { generate } from "selfsigned";

const [STALL, CUT] = [-1, -2];
const TLS_HANDSHAKE = 22;

export class Web {
  pages = new Map();
  /** Every request so far, as `{ url, headers, isOpen, cameAt, sentAt }`. */
  requests = [];
  sockets = new Set();

  static async start() {
    const web = new Web();
    const { private: key, cert } = await generate([{ name: "commonName", value: "tests" }], {
      keyType: "ec",
      algorithm: "sha256",
    });
    const answer = (request, response) => web.answer(request, response);
    const [http, https] = [createHttpServer(answer), createHttpsServer({ key, cert }, answer)];
    // One port serves both schemes.
    web.server = createServer((socket) => {
      web.sockets.add(socket);
      socket.on("close", () => web.sockets.delete(socket)).on("error", () => {});
      socket.once("readable", () => {
        const start = socket.read();
        if (!start) return socket.destroy();
        socket.unshift(start);
        (start[0] === TLS_HANDSHAKE ? https : http).emit("connection", socket);
      });
    });
    await once(web.server.listen(0, "127.0.0.1"), "listening");
    web.port = web.server.address().port;
    return web;
  }

  /** Serves `body` at the address, whatever its parameters, and returns the address. */
  serve(url, body, { status = 200, ...headers } = {}) {
    const { host, pathname } = new URL(url);
    const type = typeof body === "string" ? "text/html; charset=utf-8" : "text/html";
    this.pages.set(host + pathname, {
      body,
      status,
      headers: { "content-type": type, ...headers },
    });
    return url;
  }

  /** Leaves requests for the address unanswered. */
  stall(url) {
    return this.serve(url, "", { status: STALL });
  }

  /** Makes requests for an address that is served wait, until the returned function is called. */
  hold(url) {
    const { host, pathname } = new URL(url);
    let release: () => void;
    this.pages.get(host + pathname).released = new Promise((resolve) => (release = resolve));
    return release;
  }

  /** Drops the connection of a request for the address, as a failing network does. */
  cut(url) {
    return this.serve(url, "", { status: CUT });
  }

  /** Serves a page of plain result links. */
  serveResults(url, results, extra = "") {
    const items = results.map((href, i) => `<li><a href="${href}"><h3>結果 ${i + 1}</h3></a></li>`);
    return this.serve(url, `<!doctype html><title>検索</title>${extra}<ol>${items.join("")}</ol>`);
  }

  async answer(request, response) {
    const url = `${request.socket.encrypted ? "https" : "http"}://${request.headers.host}${request.url}`;
    const record = { url, headers: request.headers, isOpen: true, cameAt: Date.now() };
    this.requests.push(record);
    response.on("close", () => Object.assign(record, { isOpen: false, sentAt: Date.now() }));
    const page = this.pages.get(request.headers.host + request.url.replace(/\?.*/, ""));
    await page?.released;
    if (page?.status === STALL) return;
    if (page?.status === CUT) return request.socket.destroy();
    response.writeHead(page?.status ?? 404, page?.headers).end(page?.body);
  }

  stop() {
    for (const socket of this.sockets) socket.destroy();
    this.server.close();
  }
}
