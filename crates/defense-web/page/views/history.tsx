/** The character in every release. */

import { useState } from "preact/hooks";
import type { Answer, Era, FigureInfo } from "../../generated/results.js";
import { usePage } from "../context.js";
import { at, chances, defences, figure, listed } from "../figures.js";
import { useLater } from "../later.js";
import { Chart } from "../parts/chart.js";
import { Choice } from "../parts/controls.js";
import { Foes } from "../parts/foes.js";
import { Awaited, Notes } from "../parts/messages.js";
import { opponents } from "../request.js";
import { type State, TRUNK } from "../state.js";
import { Steps } from "./steps.js";

const PLOTS: Record<State["historyOf"], { figures: () => FigureInfo[]; title: (against: string) => string }> = {
  defences: { figures: defences, title: () => "Defences, as each release shows them" },
  chances: { figures: chances, title: (against) => `How the blows of ${against} fare` },
  damage: { figures: () => [figure("damage")], title: (against) => `Damage a round from ${against}` },
};

export function History() {
  const { state, update, own, sides } = usePage();
  const needsFoes = state.historyOf !== "defences";

  // A release that lacks the spell or the monster still has defences.
  const asked = {
    trunk: sides.some((side) => side.name === TRUNK),
    request: { character: own.request.character, attack: needsFoes ? own.request.attack : undefined },
  };
  const later = useLater("history", { ...asked, brief: true });
  const [isOpen, setOpen] = useState(false);
  const whole = useLater("history", isOpen ? asked : undefined);
  return (
    <>
      <Choice
        label="What to plot"
        value={state.historyOf}
        set={(historyOf) => update({ historyOf })}
        options={[
          ["defences", "Defences"],
          ["chances", "Chances"],
          ["damage", "Damage"],
        ]}
      />
      {needsFoes && <Foes />}
      <Awaited later={later}>{(eras) => <Eras eras={eras} />}</Awaited>
      <details class="aside" onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>Every change that touches this character</summary>
        <Awaited later={whole}>{(eras) => <AllSteps eras={eras} />}</Awaited>
      </details>
    </>
  );
}

function answerOf(era: Era): Answer | undefined {
  return "error" in era ? (era.borrowed ?? undefined) : era;
}

/** Each sentence once, after the ranges of releases that it is about. */
function byRange(eras: Era[], sentences: (era: Era) => string[]): string[] {
  const ranges = new Map<string, [first: number, last: number][]>();
  for (const [place, era] of eras.entries()) {
    for (const sentence of sentences(era)) {
      const text = sentence.replace(`in ${era.ruleset}, `, "").replaceAll(` in ${era.ruleset}`, "");
      const runs = ranges.get(text) ?? [];
      const last = runs.at(-1);
      if (last && last[1] >= place - 1) last[1] = place;
      else runs.push([place, place]);
      ranges.set(text, runs);
    }
  }
  const name = (run: number[]) => [...new Set(run)].map((place) => eras[place]?.ruleset).join(" to ");
  return Array.from(ranges, ([text, runs]) => `in ${listed(runs.map(name))}, ${text}`);
}

function Eras({ eras }: { eras: Era[] }) {
  const { state, own } = usePage();
  const plot = PLOTS[state.historyOf];
  const figures = plot.figures();
  const answers = eras.map(answerOf);

  const place = eras.findIndex((era) => era.ruleset === own.name);
  const borrowed = byRange(eras, (era) => answerOf(era)?.carried ?? []);
  const gaps = byRange(eras, (era) => ("error" in era && !era.borrowed ? [era.error.message] : []));
  return (
    <>
      <Chart
        title={plot.title(opponents(eras[0]?.attack ?? {}))}
        xLabel="Release"
        xs={eras.map((_, place) => place)}
        xNames={eras.map((era, place) => `${era.ruleset}${answers[place]?.carried?.length ? "*" : ""}`)}
        lines={figures.map(({ key, heading, path, unit }) => ({
          name: heading,
          colour: unit === "chance" ? key : undefined,
          values: answers.map((answer) => at(answer, path) ?? null),
        }))}
        style={figures[0] ?? { decimals: 0 }}
        mark={place < 0 ? undefined : place}
      />
      <Notes notes={borrowed} summary="* What is borrowed or left off" />
      <Notes notes={gaps} summary="Why some releases are missing" />
    </>
  );
}

function AllSteps({ eras }: { eras: Era[] }) {
  const answers = eras.flatMap((era) => answerOf(era) ?? []);
  const [from, to] = [answers[0], answers.at(-1)];
  return from && to ? <Steps steps={eras.flatMap((era) => era.changes)} {...{ from, to }} /> : null;
}
