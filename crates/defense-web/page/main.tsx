/** Loads the engine, then shows the page. */

import { render } from "preact";
import { call, start } from "../js/engine.js";
import { open } from "./address.js";
import { App } from "./app.js";
import { beside, startWorker } from "./later.js";
import { example } from "./state.js";

async function main(root: HTMLElement): Promise<void> {
  const response = await fetch(beside("defense.wasm"));
  if (!response.ok) throw new Error(`defense.wasm gave status ${response.status}`);
  const module = await WebAssembly.compile(await response.arrayBuffer());
  startWorker(module);
  await start(module);

  const { value: rulesets, fault } = call("rulesets", {});
  if (fault) throw new Error(fault.message);
  const fallback = example(rulesets.latest);
  const first = await open(fallback);
  root.replaceChildren();
  render(<App rulesets={rulesets} first={first} fallback={fallback} />, root);
}

const root = document.getElementById("page");
if (root) {
  main(root).catch((error: Error) => {
    root.textContent = `The calculator could not start: ${error.message}.`;
  });
}
