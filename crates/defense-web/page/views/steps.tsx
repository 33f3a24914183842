/** Changes of the rules in order, each with what it moved, and their total. */

import type { Answer, FigureInfo, Step } from "../../generated/results.js";
import { usePage } from "../context.js";
import { type Amount, allFigures, at, defences, isRounded, leaf, units } from "../figures.js";
import { Moved } from "../parts/change.js";
import { Notes, Sentence } from "../parts/messages.js";
import { Term } from "../parts/term.js";

interface Move {
  figure: FigureInfo;
  /** In the last decimal shown. */
  by: number;
}

function keyOf({ ruleset, id, undone }: Step): string {
  return `${ruleset} ${id}${undone ? " undone" : ""}`;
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
        <li key={keyOf(step)}>
          <span class="release">{step.ruleset !== steps[place - 1]?.ruleset && step.ruleset}</span>
          <div>
            <p>
              {step.undone && <em>Undone: </em>}
              <Sentence text={step.summary || step.id} /> {step.display_only && <em>Only the display changed.</em>}
            </p>
            <Effects moves={movesAt(place)} shown={step.shown} step={step} />
            <Formulas step={step} />
          </div>
        </li>
      ))}
      {steps.length > 1 && (
        <li class="total">
          <span class="release">In all</span>
          <div>
            <Effects
              moves={totals}
              shown={Object.fromEntries(defences().map((it) => [it.key, end(to, it) - end(from, it)]))}
            />
          </div>
        </li>
      )}
    </ol>
  );
}

/** `shown` is how far AC, EV and SH moved on the game's screen. */
function Effects({ moves, shown, step }: { moves: Move[]; shown: object; step?: Step }) {
  const moved = moves.filter(({ by }) => by !== 0);
  const isTold = (key: string) => step && moved.some((it) => leaf(it.figure) === key);
  const onScreen = defences().filter(({ key }) => at(shown, key) && !isTold(key));
  const also = step?.also ?? [];
  return (
    <ul class="effects">
      {moved.map(({ figure, by }) => (
        <li key={figure.key} data-figure={figure.key}>
          <Term figure={figure} />{" "}
          <Moved by={by} style={step?.display_only ? { ...figure, better: undefined } : figure} />
        </li>
      ))}
      {onScreen.map(({ key, heading, decimals }) => (
        <li key={key}>
          {heading} as shown <Moved by={at(shown, key) ?? 0} style={{ decimals }} />
        </li>
      ))}
      {also.map((other) => (
        <li key={other}>{other}</li>
      ))}
      {moved.length + onScreen.length + also.length === 0 && <li>too little to show</li>}
    </ul>
  );
}

function Formulas({ step }: { step: Step }) {
  const { state, update } = usePage();
  const [changes, key] = [step.formulas ?? [], keyOf(step)];
  if (changes.length === 0) return null;
  const lines = changes.flatMap((it) => [it.old, it.new]).flatMap((it) => it ?? []);
  const symbols = Object.entries(Object.assign({}, ...lines.map((it) => it.symbols)) as Record<string, string>);
  const isOpen = state.opened.includes(key);
  const toggle = (opens: boolean) =>
    opens !== isOpen && update({ opened: opens ? [...state.opened, key] : state.opened.filter((it) => it !== key) });
  return (
    <details class="aside" open={isOpen} onToggle={(event) => toggle(event.currentTarget.open)}>
      <summary>The formulas</summary>
      {changes.map((change, place) => (
        <dl key={place} class="formulas">
          <dt>Before</dt>
          <dd>
            <code>{change.old?.text ?? "–"}</code>
          </dd>
          <dt>After</dt>
          <dd>
            <code>{change.new?.text ?? "–"}</code>
          </dd>
        </dl>
      ))}
      <Notes notes={symbols.map(([name, meaning]) => `\`${name}\`: ${meaning}`)} />
    </details>
  );
}
