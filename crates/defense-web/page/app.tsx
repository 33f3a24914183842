/** The whole page. */

import { useEffect, useErrorBoundary, useMemo, useState } from "preact/hooks";
import type { Names, Rulesets } from "../generated/results.js";
import { call } from "../js/engine.js";
import { type Addressed, type Opening, useAddress } from "./address.js";
import { PageContext } from "./context.js";
import { CharacterForm } from "./form/character.js";
import { Import } from "./form/import.js";
import { Unloaded } from "./load.js";
import { Sentence } from "./parts/messages.js";
import { useToast } from "./parts/toast.js";
import { rulesOf } from "./request.js";
import { Scoreboard } from "./scoreboard.js";
import { Share } from "./share.js";
import { type Side, sideOf } from "./side.js";
import { type State, TRUNK, WHAT_IF } from "./state.js";
import { Tabs } from "./views/tabs.js";

export function App({ rulesets, first, fallback }: { rulesets: Rulesets; first: Opening; fallback: State }) {
  const addressed = useAddress(first, fallback);
  const [thrown] = useErrorBoundary();
  const crash = useUnloaded() ?? thrown;
  if (!crash) return <Calculator rulesets={rulesets} addressed={addressed} />;
  return (
    <div class="card stack" role="alert">
      <p class="fault">
        {crash instanceof Unloaded ? (
          <Sentence text={crash.message} />
        ) : (
          `The calculator stopped (${String(crash)}). This is a bug: please report it with this page's address.`
        )}{" "}
        All that you typed is kept.
      </p>
      <button type="button" class="primary" onClick={() => location.reload()}>
        Try again
      </button>
      <a href=".">Start from the example</a>
    </div>
  );
}

/** The failure to load, if a click or a key met it. An error boundary sees only what drawing throws. */
function useUnloaded(): Unloaded | undefined {
  const [unloaded, setUnloaded] = useState<Unloaded>();
  useEffect(() => {
    const listener = ({ error }: ErrorEvent) => error instanceof Unloaded && setUnloaded(error);
    addEventListener("error", listener);
    return () => removeEventListener("error", listener);
  }, []);
  return unloaded;
}

function Calculator({ rulesets, addressed }: { rulesets: Rulesets; addressed: Addressed }) {
  const { state, problem } = addressed;
  const [toast, tell] = useToast();
  const names = useNames(state, rulesets.latest);
  const [own, rival] = [sideOf("own", state), sideOf("rival", state)];
  const order = [...rulesets.releases, TRUNK, ...rulesets.wiki, WHAT_IF];
  const sides: [Side, Side] = order.indexOf(own.name) <= order.indexOf(rival.name) ? [own, rival] : [rival, own];

  return (
    <PageContext.Provider value={{ ...addressed, rulesets, names, own, rival, sides, tell }}>
      <header class="masthead">
        <img src="icon.svg" alt="" width="34" height="34" />
        <div>
          <h1>defense</h1>
          <p>
            A <span class="roomy">gear, training and fight </span>calculator for Dungeon Crawl
            <span class="roomy">
              {" "}
              Stone Soup, {rulesets.releases[0]} to {TRUNK}
            </span>
          </p>
        </div>
        <Share />
      </header>
      {problem && (
        <p class="card fault" role="alert">
          {problem} What you see is an example.
        </p>
      )}
      <main>
        <div class="column inputs">
          <Import />
          <CharacterForm />
        </div>
        <div class="column outputs">
          <Scoreboard />
          <Tabs />
        </div>
      </main>
      {toast}
      <footer>
        <p>It all runs in your browser. Nothing is sent anywhere.</p>
        <p>
          The rules are the work of the Dungeon Crawl Stone Soup team, and CrawlWiki's editors described them. This page
          is free software: <a href="licences.txt">licences</a>.
        </p>
      </footer>
    </PageContext.Provider>
  );
}

/** What the form offers. While a what-if has a mistake, that is what the latest release has. */
function useNames(state: State, latest: string): Names {
  const rules = JSON.stringify(rulesOf(state.ruleset, state));
  return useMemo(() => {
    const own = call("names", { rules: JSON.parse(rules) });
    const { value, fault } = own.fault ? call("names", { rules: latest }) : own;
    if (fault) throw new Error(fault.message);
    return value;
  }, [rules, latest]);
}
