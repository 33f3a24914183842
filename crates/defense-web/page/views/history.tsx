/** The character in every release. */

import { useState } from "preact/hooks";
import type { Answer, FigureInfo, ReleaseResult } from "../../generated/results.js";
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
  const { state, update, own, rival, sides } = usePage();
  const needsFoes = state.historyOf !== "defences";

  // A release that lacks the spell or the monster still has defences.
  const asked = {
    trunk: sides.some((side) => side.name === TRUNK),
    request: {
      ruleset: rival.request.ruleset,
      character: own.request.character,
      attack: needsFoes ? own.request.attack : undefined,
    },
  };
  const later = useLater("history", { ...asked, brief: true });
  const [isOpen, setOpen] = useState(false);
  const whole = useLater(
    "history",
    isOpen ? { ...asked, request: { ...asked.request, attack: own.request.attack } } : undefined,
  );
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
      <Awaited later={later}>{(results) => <Releases results={results} />}</Awaited>
      <details class="aside" onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>Every change that touches this character</summary>
        {isOpen && !needsFoes && <Foes />}
        <Awaited later={whole}>{(results) => <AllSteps results={results} />}</Awaited>
      </details>
    </>
  );
}

function answerOf(result: ReleaseResult): Answer | undefined {
  return "error" in result ? undefined : result;
}

/** Each sentence once, after the ranges of releases that it is about. */
function byRange(results: ReleaseResult[], sentences: (result: ReleaseResult) => string[]): string[] {
  const ranges = new Map<string, [first: number, last: number][]>();
  for (const [place, result] of results.entries()) {
    for (const sentence of sentences(result)) {
      const text = sentence.replace(`in ${result.ruleset}, `, "").replaceAll(` in ${result.ruleset}`, "");
      const runs = ranges.get(text) ?? [];
      const last = runs.at(-1);
      if (last && last[1] >= place - 1) last[1] = place;
      else runs.push([place, place]);
      ranges.set(text, runs);
    }
  }
  const name = (run: number[]) => [...new Set(run)].map((place) => results[place]?.ruleset).join(" to ");
  return Array.from(ranges, ([text, runs]) => `in ${listed(runs.map(name))}, ${text}`);
}

function Releases({ results }: { results: ReleaseResult[] }) {
  const { state, own } = usePage();
  const plot = PLOTS[state.historyOf];
  const figures = plot.figures();
  const answers = results.map(answerOf);

  const place = results.findIndex((result) => result.ruleset === own.name);
  const borrowed = byRange(results, (result) => answerOf(result)?.carried ?? []);
  const gaps = byRange(results, (result) => ("error" in result ? [result.error.message] : []));
  return (
    <>
      <Chart
        title={plot.title(opponents(results[0]?.attack ?? {}))}
        xLabel="Release"
        xs={results.map((_, place) => place)}
        xNames={results.map((result, place) => `${result.ruleset}${answers[place]?.carried?.length ? "*" : ""}`)}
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

function AllSteps({ results }: { results: ReleaseResult[] }) {
  const answers = results.flatMap((result) => answerOf(result) ?? []);
  const [from, to] = [answers[0], answers.at(-1)];
  if (!from || !to) return null;
  return (
    <>
      <p class="hint">The chances and the damage are against {opponents(results[0]?.attack ?? {})}.</p>
      <Steps steps={results.flatMap((result) => result.changes)} {...{ from, to }} />
    </>
  );
}
