/** Whether a fight is safe, and what would make it safer. */

import { useState } from "preact/hooks";
import type { Duel } from "../../generated/results.js";
import { usePage } from "../context.js";
import { write } from "../figures.js";
import { Awaited, Notes } from "../parts/messages.js";
import { SideName } from "../parts/table.js";
import type { Side } from "../side.js";
import { useJudged } from "./against.js";
import { Attacks } from "./attacks.js";
import { ByDanger, Circumstances, DuelSummary, DuelTiles, Endings, NotCounted, Sources, useDuel } from "./duel.js";

export function Fight() {
  const { own, rival } = usePage();
  const [isRivalOpen, setRivalOpen] = useState(false);
  return (
    <>
      <Outcome side={own} />
      {rival.answer && (
        <details class="aside" onToggle={(event) => setRivalOpen(event.currentTarget.open)}>
          <summary>
            The same fight in <SideName side={rival} />
          </summary>
          {isRivalOpen && <Outcome side={rival} />}
        </details>
      )}
    </>
  );
}

function Outcome({ side }: { side: Side }) {
  const { pips } = usePage().state;
  const judged = useJudged(side);
  const tried = useDuel(pips.length > 0 ? judged : undefined, pips);
  const plain = useDuel(judged);
  const later = pips.length > 0 ? { ...tried, isBusy: tried.isBusy || plain.isBusy } : plain;
  const [attack] = judged.monsters ?? [];
  return (
    <>
      <Awaited later={later}>
        {({ duel }) =>
          duel && (
            <>
              <DuelSummary duel={duel} />
              <DuelTiles duel={duel} plain={pips.length > 0 ? plain.outcome?.value?.duel : undefined} />
              {duel.bound && (
                <NotCounted things={duel.not_computed} title="These can only help you, and are not counted:" />
              )}
              {side.role === "own" && duel.death != null && <Pips helps={plain.outcome?.value?.duel?.helps} />}
              <Sources duel={duel} />
              {attack ? <Endings duel={duel} /> : <ByDanger duel={duel} />}
              <Circumstances duel={duel} />
              <Notes notes={duel.assumed} summary="What this assumes" />
            </>
          )
        }
      </Awaited>
      {attack && <Attacks judged={judged} attack={attack} />}
    </>
  );
}

function Pips({ helps = [] }: { helps: Duel["helps"] }) {
  const { state, update, names } = usePage();
  const toggle = (pip: string) =>
    update({ pips: state.pips.includes(pip) ? state.pips.filter((it) => it !== pip) : [...state.pips, pip] });
  return (
    <fieldset class="toggles">
      <legend class="hint">Try the fight with one more pip of</legend>
      {names.pips.map((pip) => {
        const gain = helps.find((it) => it.pip === pip)?.gain;
        return (
          <button key={pip} type="button" aria-pressed={state.pips.includes(pip)} onClick={() => toggle(pip)}>
            {pip} {gain && <span class="change better">{write(-gain, { decimals: 0, unit: "chance" })} risk</span>}
          </button>
        );
      })}
    </fieldset>
  );
}
