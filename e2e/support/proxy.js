import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect } from "node:net";

/**
 * A reverse proxy on loopback that counts bytes and can misbehave.
 * `prefix` is a sub-path to strip, `host` replaces the Host header, and `upgrades: false` passes no socket on.
 * With `upgrades: "dropped"` a socket gets no answer at all. `see` is shown each request.
 * `hold` is given each request and each message from a browser, as a function that sends it on.
 */
export async function startProxy(server, { prefix = "", host, upgrades = true, see, hold = (send) => send() } = {}) {
  const clients = new Set();
  const tunnels = new Set();
  const paths = [];
  let refusing = false;
  const strip = (url) => url.slice(prefix.length);
  const headersOf = (incoming) => ({ ...incoming.headers, host: host ?? incoming.headers.host });

  function forward(incoming, response) {
    if (!incoming.url.startsWith(`${prefix}/`)) return response.writeHead(404).end();
    paths.push(incoming.url);
    see?.(incoming);
    const { upgrade: _upgrade, connection: _connection, ...headers } = headersOf(incoming);
    const target = {
      host: "127.0.0.1",
      port: server.port,
      method: incoming.method,
      path: strip(incoming.url),
      headers,
    };
    const forwarded = request(target, (answer) => {
      const { connection: _hop, ...kept } = answer.headers;
      response.removeHeader("Connection"); // adds no header of its own, so that the count is the server's
      answer.pipe(response.writeHead(answer.statusCode, kept));
    });
    incoming.pipe(forwarded.on("error", () => response.destroy()));
  }

  const proxy = createServer((incoming, response) => {
    const answered = once(response, "close");
    hold(() => {
      forward(incoming, response);
      return answered;
    });
  });
  proxy.on("connection", (client) => clients.add(client));

  function tunnel(incoming, client) {
    client.on("error", () => client.destroy());
    if (refusing) return client.destroy();
    if (upgrades === "dropped") return client.resume().on("end", () => client.destroy());
    const upstream = connect(server.port, "127.0.0.1").on("error", () => client.destroy());
    const headers = Object.entries(headersOf(incoming)).map(([name, value]) => `${name}: ${value}\r\n`);
    hold(() => upstream.write(`GET ${strip(incoming.url)} HTTP/1.1\r\n${headers.join("")}\r\n`));
    client.on("data", (chunk) => hold(() => upstream.write(chunk)));
    client.on("end", () => hold(() => upstream.end()));
    upstream.pipe(client);
    tunnels.add({ client, upstream });
  }
  if (upgrades) proxy.on("upgrade", tunnel);

  function cutTunnels() {
    for (const { client, upstream } of tunnels) for (const end of [client, upstream]) end.destroy();
  }

  await once(proxy.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${proxy.address().port}${prefix}/`,
    paths,
    bytesSent: () => [...clients].reduce((sum, client) => sum + client.bytesWritten, 0),
    /** Drops every socket, and refuses new ones until `mend`. */
    cut() {
      refusing = true;
      cutTunnels();
    },
    mend() {
      refusing = false;
    },
    /** The open sockets still carry commands, but nothing comes back and nothing closes. */
    swallowReplies() {
      for (const { client, upstream } of tunnels) upstream.unpipe(client).resume();
    },
    close() {
      cutTunnels();
      proxy.closeAllConnections();
      proxy.close();
    },
  };
}
