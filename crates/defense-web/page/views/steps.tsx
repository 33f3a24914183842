/** Changes of the rules in order, each with what it moved, and their total. */

import type { Answer, FigureInfo, FormulaChange, Step } from "../../generated/results.js";
import { type Amount, allFigures, at, defences, isRounded, leaf, units } from "../figures.js";
import { Moved } from "../parts/change.js";
import { Sentence } from "../parts/messages.js";

interface Move {
  figure: FigureInfo;
  /** In the last decimal shown. */
  by: number;
}

function deltaOf({ delta }: Step, figure: FigureInfo): Amount {
  return at(delta, leaf(figure)) ?? at(delta, figure.key);
}

/**
 * Each step's share of a figure: a difference of rounded running totals, so that the shares add up.
 * Those of the played figure do not: what is within its error goes to no step.
 */
function shares(figure: FigureInfo, steps: Step[], from: Answer, to: Answer): number[] {
  let total = at(from, figure.path) ?? 0;
  let before = units(total, figure);
  return steps.map((step, place) => {
    total += deltaOf(step, figure) ?? 0;
    const closes = place === steps.length - 1 && figure.key !== "hp_per_kill";
    const after = units(closes ? (at(to, figure.path) ?? total) : total, figure);
    const share = after - before;
    before = after;
    return share;
  });
}

export function Steps({ steps, from, to }: { steps: Step[]; from: Answer; to: Answer }) {
  const [first] = steps;
  if (!first) return null;
  const columns = allFigures()
    .filter((it) => !isRounded(it) && deltaOf(first, it) !== undefined)
    .map((figure) => ({ figure, shares: shares(figure, steps, from, to) }));
  const movesAt = (place: number) => columns.map(({ figure, shares }) => ({ figure, by: shares[place] ?? 0 }));
  const end = (answer: Answer, figure: FigureInfo) => units(at(answer, figure.path) ?? 0, figure);
  const totals = columns.map(({ figure }) => ({ figure, by: end(to, figure) - end(from, figure) }));
  return (
    <ol class="steps">
      {steps.map((step, place) => (
        <li key={place}>
          <span class="release">{step.ruleset !== steps[place - 1]?.ruleset && step.ruleset}</span>
          <div>
            <p>
              {step.undone && <em>Undone: </em>}
              <Sentence text={step.summary || step.id} /> {step.display_only && <em>Only the display changed.</em>}
            </p>
            <Effects moves={movesAt(place)} step={step} />
            <Formulas changes={step.formulas} />
          </div>
        </li>
      ))}
      {steps.length > 1 && (
        <li class="total">
          <span class="release">In all</span>
          <div>
            <Effects moves={totals} />
          </div>
        </li>
      )}
    </ol>
  );
}

function Effects({ moves, step }: { moves: Move[]; step?: Step }) {
  const moved = moves.filter(({ by }) => by !== 0);
  const shown = defences().filter(({ key }) => at(step?.shown, key) && !moved.some((it) => leaf(it.figure) === key));
  const also = step?.also ?? [];
  return (
    <ul class="effects">
      {moved.map(({ figure, by }) => (
        <li key={figure.key} data-figure={figure.key}>
          {figure.heading} <Moved by={by} style={step?.display_only ? { ...figure, better: undefined } : figure} />
        </li>
      ))}
      {shown.map(({ key, heading, decimals }) => (
        <li key={key}>
          {heading} as shown <Moved by={at(step?.shown, key) ?? 0} style={{ decimals }} />
        </li>
      ))}
      {also.map((other) => (
        <li key={other}>{other}</li>
      ))}
      {moved.length + shown.length + also.length === 0 && <li>too little to show</li>}
    </ul>
  );
}

function Formulas({ changes = [] }: { changes?: FormulaChange[] }) {
  if (changes.length === 0) return null;
  return (
    <details class="aside">
      <summary>The formulas</summary>
      <div class="halves">
        {(["old", "new"] as const).map((end) => (
          <div key={end} class="formulas">
            <small>{end === "old" ? "Before" : "After"}</small>
            {changes.map((change, place) => (
              <code key={place}>{change[end]?.text ?? "–"}</code>
            ))}
          </div>
        ))}
      </div>
    </details>
  );
}
