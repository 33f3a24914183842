/** The changes of the rules that explain the difference between the two sides. */

import type { Attack, Step } from "../../generated/results.js";
import { usePage } from "../context.js";
import { DELTAS, units } from "../figures.js";
import { useLater } from "../later.js";
import { Change } from "../parts/change.js";
import { Awaited, Sentence } from "../parts/messages.js";
import { SideName } from "../parts/table.js";

export function Changes() {
  const { own, rival, sides } = usePage();
  const [from, to] = sides;
  const { spell, attack } = rival.request;
  const request = { ...own.request, spell: spell && own.request.spell, attack: attack && own.request.attack };
  const later = useLater("diff", { request, from: from.rules, to: to.rules });
  if (from.name === to.name) return <p class="hint">Choose two different releases to see what changed between them.</p>;
  return (
    <Awaited later={later}>
      {({ changes, attack }) => (
        <>
          <h2>
            From <SideName side={from} /> to <SideName side={to} />, {counted(changes.length)} this character
          </h2>
          <Steps steps={changes} />
          {changes.length > 0 && <p class="hint">The chances and the damage are against {opponent(attack)}.</p>}
        </>
      )}
    </Awaited>
  );
}

function counted(changes: number): string {
  return changes > 1 ? `${changes} changes touch` : `${changes || "no"} change touches`;
}

export function opponent({ monster, count }: Attack): string {
  return count && count > 1 ? `${monster} × ${count}` : `one ${monster}`;
}

export function Steps({ steps }: { steps: Step[] }) {
  if (steps.length === 0) return null;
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
            <Effects step={step} />
          </div>
        </li>
      ))}
    </ol>
  );
}

function Effects({ step }: { step: Step }) {
  const moved = DELTAS.filter((figure) => units(step.delta[figure.key], figure) !== 0);
  const shown = (["ac", "ev", "sh"] as const).filter((key) => step.shown[key] && !moved.some((it) => it.key === key));
  return (
    <ul class="effects">
      {moved.map((figure) => (
        <li key={figure.key}>
          {figure.title}{" "}
          <Change
            from={0}
            to={step.delta[figure.key]}
            style={step.display_only ? { ...figure, better: undefined } : figure}
          />
        </li>
      ))}
      {shown.map((key) => (
        <li key={key}>
          {key.toUpperCase()} as shown <Change from={0} to={step.shown[key]} style={{ decimals: 0 }} />
        </li>
      ))}
      {step.also.map((other) => (
        <li key={other}>{other}</li>
      ))}
      {moved.length + shown.length + step.also.length === 0 && <li>too little to show</li>}
    </ul>
  );
}
