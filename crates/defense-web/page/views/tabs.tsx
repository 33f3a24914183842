/** The questions under the scoreboard, each with its views. Only the view in sight is computed. */

import type { FunctionComponent } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { usePage } from "../context.js";
import { Choice } from "../parts/controls.js";
import type { View } from "../state.js";
import { Against } from "./against.js";
import { ChangesWithOdds } from "./changes.js";
import { Fight } from "./fight.js";
import { Figures } from "./figures.js";
import { Gear } from "./gear.js";
import { History } from "./history.js";
import { Overview } from "./overview.js";
import { SkillChart } from "./skills.js";
import { Spells } from "./spells.js";
import { Training } from "./training.js";
import { WhatIf } from "./what-if.js";

const PANELS: Record<View, [title: string, panel: FunctionComponent]> = {
  overview: ["What next", Overview],
  figures: ["Every figure", Figures],
  gear: ["Gear", Gear],
  fight: ["Fight", Fight],
  training: ["Next skill", Training],
  spells: ["Cast a spell", Spells],
  skills: ["By skill", SkillChart],
  changes: ["Changes", ChangesWithOdds],
  history: ["History", History],
  "what-if": ["What if", WhatIf],
};

const TABS: [title: string, views: [View, ...View[]]][] = [
  ["Overview", ["overview", "figures"]],
  ["Gear", ["gear"]],
  ["Fight", ["fight"]],
  ["Training", ["training", "spells", "skills"]],
  ["Releases", ["changes", "history", "what-if"]],
];

/** The views whose answers depend on whom the character meets. */
const JUDGED: View[] = ["overview", "gear", "fight", "training", "spells", "skills"];

export function Tabs() {
  const { state, update, own } = usePage();
  const list = useRef<HTMLDivElement>(null);
  const [, Panel] = PANELS[state.view];
  const now = TABS.findIndex(([, views]) => views.includes(state.view));
  const siblings = TABS[now]?.[1] ?? [];
  useEffect(() => {
    // A link from one view to another goes with its view, and would leave the keyboard nowhere.
    const isAdrift = document.activeElement === document.body && list.current?.dataset.drawn;
    if (isAdrift || list.current?.contains(document.activeElement)) document.getElementById(`tab-${now}`)?.focus();
    list.current?.setAttribute("data-drawn", "true");
  }, [now]);

  function step(event: KeyboardEvent): void {
    const place = { ArrowLeft: now - 1, ArrowRight: (now + 1) % TABS.length, Home: 0, End: -1 }[event.key];
    if (place === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    update({ view: TABS.at(place)?.[1][0] });
  }
  return (
    <section class="card views" aria-label="Details">
      <div role="tablist" aria-label="Questions" ref={list} onKeyDown={step}>
        {TABS.map(([title, [view]], place) => (
          <button
            key={title}
            id={`tab-${place}`}
            type="button"
            role="tab"
            aria-selected={place === now}
            aria-controls="panel"
            tabIndex={place === now ? 0 : -1}
            onClick={() => place !== now && update({ view })}
          >
            {title}
          </button>
        ))}
      </div>
      <div id="panel" role="tabpanel" aria-labelledby={`tab-${now}`}>
        {siblings.length > 1 && (
          <Choice
            label="View"
            kind="subviews"
            value={state.view}
            set={(view) => update({ view })}
            options={siblings.map((view) => [view, PANELS[view][0]])}
          />
        )}
        {own.answer && JUDGED.includes(state.view) && <Against />}
        {own.answer || state.view === "what-if" ? (
          <Panel />
        ) : (
          <p class="hint">There are no figures until the error above is mended.</p>
        )}
      </div>
    </section>
  );
}
