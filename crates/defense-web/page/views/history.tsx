/** The character in every release. */

import type { Answer, Era } from "../../generated/results.js";
import { usePage } from "../context.js";
import { type Amount, CHANCES, COST, DEFENCES, MEAN_DAMAGE, RISK, type Style, WHOLE } from "../figures.js";
import { useLater } from "../later.js";
import { Chart } from "../parts/chart.js";
import { Choice } from "../parts/controls.js";
import { Awaited, Notes } from "../parts/messages.js";
import type { State } from "../state.js";
import { opponent, Steps } from "./changes.js";

interface Plotted {
  title: (against: string) => string;
  style: Style;
  lines: { name: string; colour?: string; of: (answer: Answer) => Amount }[];
}

const PLOTS: Record<State["historyOf"], Plotted> = {
  defences: {
    title: () => "AC, EV and SH, as each release shows them",
    style: WHOLE,
    lines: DEFENCES.map(({ key, title }) => ({ name: title, of: (answer) => answer[key] })),
  },
  chances: {
    title: (against) => `How the blows of ${against} fare`,
    style: RISK,
    lines: CHANCES.map(({ key, title, of }) => ({ name: title, colour: key, of: ({ odds }) => odds && of(odds) })),
  },
  damage: {
    title: (against) => `Damage a turn from ${against}`,
    style: COST,
    lines: [{ name: MEAN_DAMAGE.title, colour: "hit", of: ({ odds }) => odds?.mean_damage }],
  },
};

export function History() {
  const { state, update, own } = usePage();
  const later = useLater("history", { request: own.request });
  return (
    <>
      <Choice
        label="What to plot"
        value={state.historyOf}
        set={(historyOf) => update({ historyOf })}
        options={[
          ["defences", "AC, EV, SH"],
          ["chances", "Chances"],
          ["damage", "Damage"],
        ]}
      />
      <Awaited later={later}>{(eras) => <Eras eras={eras} plotted={PLOTS[state.historyOf]} />}</Awaited>
    </>
  );
}

function Eras({ eras, plotted }: { eras: Era[]; plotted: Plotted }) {
  const { own } = usePage();
  const releases = eras.map((era) => era.ruleset);
  const steps = eras.flatMap((era) => era.changes);
  const gaps = eras.flatMap((era) => ("error" in era ? [`${era.ruleset}: ${era.error.message}`] : []));
  return (
    <>
      <Chart
        title={plotted.title(opponent(eras[0]?.attack ?? {}))}
        xLabel="Release"
        xs={releases.map((_, place) => place)}
        xNames={releases}
        lines={plotted.lines.map(({ of, ...line }) => ({
          ...line,
          values: eras.map((era) => ("error" in era ? null : of(era))),
        }))}
        style={plotted.style}
        mark={releases.includes(own.name) ? releases.indexOf(own.name) : undefined}
      />
      <Notes notes={gaps} summary="Why some releases are missing" />
      <details class="aside">
        <summary>Every change that touches this character</summary>
        <Steps steps={steps} />
      </details>
    </>
  );
}
