/** `serve PORT`: serves the built page on loopback, until interrupted. */

import { context } from "esbuild";
import { PAGE } from "./paths.js";

const wanted = Number(process.argv[2]);
const server = await context({ logLevel: "silent" });
try {
  const { port } = await server.serve({ servedir: PAGE, host: "127.0.0.1", port: wanted });
  console.error(`Serving the page at http://127.0.0.1:${port}/ (Ctrl-C stops it).`);
} catch (error) {
  console.error(`Cannot serve on port ${wanted} (${error}). Choose another with --port.`);
  process.exit(1);
}
