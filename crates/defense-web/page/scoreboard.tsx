/** The headline: the two rule sets, their AC, EV and SH, and how an attack fares under each. */

import type { Fault } from "../generated/results.js";
import { usePage } from "./context.js";
import { CHANCES, COST, DEFENCES, WHOLE, write } from "./figures.js";
import { Glance, usePlace } from "./glance.js";
import { Change } from "./parts/change.js";
import { Suggestions } from "./parts/controls.js";
import { NumberField, SelectField, TextField } from "./parts/fields.js";
import { FaultLine, Notes } from "./parts/messages.js";
import type { Side } from "./side.js";
import { WHAT_IF } from "./state.js";
import { startingWhatIf } from "./views/what-if.js";

export function Scoreboard() {
  const { state, update, names, own, rival, sides } = usePage();
  const [pair, place] = usePlace();
  return (
    <section class="card scoreboard" aria-label="Results">
      <div class="pair" ref={pair}>
        <Score side={own} />
        <Score side={rival} />
      </div>
      <div class="row opponent">
        <TextField
          label="Attacked by"
          placeholder="A monster"
          path="attack.monster"
          list="monsters"
          value={state.monster}
          set={(monster) => update({ monster })}
        />
        <NumberField
          label="How many"
          path="attack.count"
          placeholder="1"
          value={state.count}
          set={(count) => update({ count })}
        />
        <Suggestions id="monsters" names={names.monsters} />
      </div>
      <Notes notes={sides.flatMap((side) => side.notes)} />
      {place && <Glance place={place} />}
    </section>
  );
}

/** The style sheet puts the older side first. Moving it in the document would drop the focus. */
function Score({ side }: { side: Side }) {
  const { state, update, rulesets, own, sides } = usePage();
  const { answer, faults } = side;
  const before = side === sides[1] ? sides[0] : undefined;
  const [key, label] = side === own ? ["ruleset", "Your release"] : ["rival", "Compare with"];
  function choose(name: string): void {
    const whatIf = state.whatIf || startingWhatIf(own.name);
    update({ [key]: name, ...(name === WHAT_IF && { view: "what-if", whatIf }) });
  }
  const options = [...rulesets.releases.toReversed(), ...rulesets.wiki, WHAT_IF];
  return (
    <section
      class={`score ${side.role} ${before ? "newer" : "older"}`}
      aria-label={side === own ? "Your figures" : "The other figures"}
    >
      <SelectField label={label} value={side.name} set={choose} options={options} />
      <dl class="defences">
        {DEFENCES.map(({ key, title, name }) => (
          <div key={key}>
            <dt title={name}>{title}</dt>
            <dd>
              <b data-figure={key}>{write(answer?.[key], WHOLE)}</b>
              <Change from={before?.answer?.[key]} to={answer?.[key]} style={WHOLE} />
            </dd>
          </div>
        ))}
      </dl>
      <Chances side={side} before={before} />
      {!answer && <FaultLine fault={named(faults.at(-1))} />}
    </section>
  );
}

/** Away from its field, a fault keeps the field's name: `Str: expected a whole number`. */
function named(fault: Fault | undefined): Fault | undefined {
  return fault && { ...fault, message: fault.message.replace(/^character\.(\w+\.)?/, "") };
}

function Chances({ side, before }: { side: Side; before?: Side }) {
  const odds = side.answer?.odds;
  if (!odds) return null;
  return (
    <>
      <div class="bar" aria-hidden="true">
        {CHANCES.map(({ key, of }) => (
          <span key={key} class={key} style={{ flexGrow: String(of(odds)) }} />
        ))}
      </div>
      <dl class="chances">
        {CHANCES.map((chance) => (
          <div key={chance.key} class={chance.key}>
            <dt>{chance.title}</dt>
            <dd data-figure={chance.key}>{write(chance.of(odds), chance)}</dd>
          </div>
        ))}
      </dl>
      <p class="damage">
        <b data-figure="mean_damage">{write(odds.mean_damage, COST)}</b> <span>damage a turn</span>{" "}
        <Change from={before?.answer?.odds?.mean_damage} to={odds.mean_damage} style={COST} />
      </p>
    </>
  );
}
