import { buildCore, viteConfig } from "./lib/bundle.js";
import { say } from "./lib/shell.js";

buildCore();
const { createServer } = await import("vite");
const server = await createServer({ ...viteConfig, clearScreen: false });
await server.listen(Number(process.env.PORT) || undefined);
say("Knightweave is running. Changes to www/ show at once; after changing Rust, start it again.");
server.printUrls();
