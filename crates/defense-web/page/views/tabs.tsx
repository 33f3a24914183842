/** The views under the scoreboard. Only the one in sight is computed. */

import type { FunctionComponent } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { usePage } from "../context.js";
import { VIEWS, type View } from "../state.js";
import { Changes } from "./changes.js";
import { Fight } from "./fight.js";
import { Figures } from "./figures.js";
import { Gear } from "./gear.js";
import { History } from "./history.js";
import { SkillChart } from "./skills.js";
import { Training } from "./training.js";
import { WhatIf } from "./what-if.js";

const PANELS: Record<View, [title: string, panel: FunctionComponent]> = {
  changes: ["Changes", Changes],
  figures: ["Figures", Figures],
  fight: ["Fight", Fight],
  gear: ["Gear", Gear],
  training: ["Training", Training],
  skills: ["By skill", SkillChart],
  history: ["History", History],
  "what-if": ["What if", WhatIf],
};

export function Tabs() {
  const { state, update, own } = usePage();
  const list = useRef<HTMLDivElement>(null);
  const [, Panel] = PANELS[state.view];
  useEffect(() => {
    if (list.current?.contains(document.activeElement)) document.getElementById(`tab-${state.view}`)?.focus();
  }, [state.view]);

  function step(event: KeyboardEvent): void {
    const now = VIEWS.indexOf(state.view);
    const place = { ArrowLeft: now - 1, ArrowRight: (now + 1) % VIEWS.length, Home: 0, End: -1 }[event.key];
    if (place === undefined) return;
    event.preventDefault();
    update({ view: VIEWS.at(place) });
  }
  return (
    <section class="card views" aria-label="Details">
      <div role="tablist" aria-label="Views" ref={list} onKeyDown={step}>
        {VIEWS.map((view) => (
          <button
            key={view}
            id={`tab-${view}`}
            type="button"
            role="tab"
            aria-selected={view === state.view}
            aria-controls="panel"
            tabIndex={view === state.view ? 0 : -1}
            onClick={() => update({ view })}
          >
            {PANELS[view][0]}
          </button>
        ))}
      </div>
      <div id="panel" role="tabpanel" aria-labelledby={`tab-${state.view}`}>
        {own.answer || state.view === "what-if" ? (
          <Panel />
        ) : (
          <p class="hint">There are no figures until the error above is mended.</p>
        )}
      </div>
    </section>
  );
}
