// A loopback server that plays the whole web: the browsers resolve every name to it.

import { once } from "node:events";
import { createServer } from "node:https";
import { generate } from "selfsigned";

const [STALL, CUT] = [-1, -2];

export class Web {
  pages = new Map();

  static async start() {
    const web = new Web();
    const { private: key, cert } = await generate([{ name: "commonName", value: "tests" }], {
      keyType: "ec",
      algorithm: "sha256",
    });
    web.server = createServer({ key, cert }, (request, response) => web.answer(request, response));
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

  /** Drops the connection of a request for the address, as a failing network does. */
  cut(url) {
    return this.serve(url, "", { status: CUT });
  }

  /** Serves a page of plain result links. */
  serveResults(url, results, extra = "") {
    const items = results.map((href, i) => `<li><a href="${href}"><h3>結果 ${i + 1}</h3></a></li>`);
    return this.serve(url, `<!doctype html><title>検索</title>${extra}<ol>${items.join("")}</ol>`);
  }

  answer(request, response) {
    const page = this.pages.get(request.headers.host + request.url.replace(/\?.*/, ""));
    if (page?.status === STALL) return;
    if (page?.status === CUT) return request.socket.destroy();
    response.writeHead(page?.status ?? 404, page?.headers).end(page?.body);
  }

  stop() {
    this.server.closeAllConnections();
    this.server.close();
  }
}
