/** Loads the engine, then shows the page. */

import { render } from "preact";
import { call } from "../js/engine.js";
import { open, restore } from "./address.js";
import { App } from "./app.js";
import { load, wholeEngine } from "./load.js";
import { example } from "./state.js";

async function main(root: HTMLElement): Promise<void> {
  await load();

  const { value: rulesets, fault } = call("rulesets", {});
  if (fault) throw new Error(fault.message);
  const fallback = example(rulesets.latest);
  restore();
  const first = await open(fallback);
  root.replaceChildren();
  render(<App rulesets={rulesets} first={first} fallback={fallback} />, root);
  // A view that needs the rest asks again, and says so if it cannot have it.
  wholeEngine().catch(() => undefined);
}

const root = document.getElementById("page");
if (root) {
  main(root).catch((error: Error) => {
    root.textContent = `The calculator could not start: ${error.message}.`;
  });
}
