import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { refusal } from "../engine/errors.js";
import { type Command, EXIT, numberOf, print } from "./command.js";

const LOOPBACK = "127.0.0.1";
const USUAL_PORT = 8064;

export const serveCommand: Command = {
  operands: "",
  summary: "Serve the page and the lessons, to this computer only",
  flags: { port: ["N", `${USUAL_PORT} by default; 0 takes any free one`] },
  async run([extra], flags) {
    const port = numberOf(flags, "port") ?? USUAL_PORT;
    if (extra !== undefined)
      throw refusal("bad-option", `serve takes no “${extra}”. For a port, use --port.`);
    if (!Number.isInteger(port) || port < 0 || port > 65_535)
      throw refusal("bad-option", "--port takes a whole number from 0 to 65535.");
    const site = join(dirname(fileURLToPath(import.meta.url)), "../site");
    const server = createServer(sirv(site, { etag: true })).listen(port, LOOPBACK);
    await once(server, "listening").catch(({ code }: NodeJS.ErrnoException) => {
      throw refusal(
        "unavailable",
        `Port ${port} ${code === "EADDRINUSE" ? "is in use" : `cannot be used (${code})`}. Choose another with --port.`,
      );
    });
    await print(
      `Knightweave is at http://${LOOPBACK}:${(server.address() as AddressInfo).port}/ until you press Ctrl+C.\n`,
    );
    return EXIT.yes;
  },
};
