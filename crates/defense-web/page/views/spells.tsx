/** A caster's spells, what each shield costs them, and what makes one castable: the cheapest training, and what lighter gear would save. */

import { useRef } from "preact/hooks";
import type { Comparison, SpellPlan } from "../../generated/results.js";
import { usePage, useSkillTitle } from "../context.js";
import { figure, write } from "../figures.js";
import { useLater, usePlayed } from "../later.js";
import { Change } from "../parts/change.js";
import { NumberField, TextField } from "../parts/fields.js";
import { Awaited, Notes } from "../parts/messages.js";
import { Cell, Table } from "../parts/table.js";
import { briefly, typedWhole } from "../request.js";
import { Grounds, useJudged } from "./against.js";
import { levels } from "./training.js";

export function Spells() {
  const { state, update, own } = usePage();
  const [judged, to] = [useJudged(), typedWhole(state.failure)];
  const goal = useRef<HTMLDivElement>(null);
  const later = usePlayed("train", own.request.spell && to ? { ...judged, to } : undefined);
  // Failure is exact, so the quick answer is the whole one.
  const hasSpells = Boolean(own.request.spell || state.origin?.spells.length);
  const shields = useLater(
    "compare",
    hasSpells ? { ...judged, gear: { all: "shields" }, thresholds: false, quick: true, rank: false } : undefined,
  );
  function choose(spell: string): void {
    update({ spell });
    goal.current?.scrollIntoView({ block: "start" });
  }
  const fault = later.outcome?.fault?.field === "to" ? later.outcome.fault : undefined;
  return (
    <>
      <Memorised choose={choose} />
      <div class="row goal" ref={goal}>
        <TextField
          label="Spell to cast"
          path="spell"
          list="spells"
          placeholder="Fireball"
          value={state.spell}
          set={(spell) => update({ spell })}
        />
        <NumberField label="Failure, %" value={state.failure} set={(failure) => update({ failure })} fault={fault} />
      </div>
      {!state.spell.trim() && <p class="hint">Name a spell to see the cheapest training that makes it castable.</p>}
      <Awaited later={fault ? { isBusy: later.isBusy } : later}>
        {(advice) =>
          advice.castable && (
            <>
              <Plan plan={advice.castable} />
              <Savings plan={advice.castable} />
              {advice.castable.savings.length > 0 && <Grounds conditions={{ ...advice, spell: null }} />}
            </>
          )
        }
      </Awaited>
      <Awaited later={shields}>{(comparison) => <ShieldCosts comparison={comparison} />}</Awaited>
    </>
  );
}

function Plan({ plan: { spell, from, to, failure, points, shares, notes } }: { plan: SpellPlan }) {
  const title = useSkillTitle();
  const percent = (amount: number) => write(amount, figure("spell_failure"));
  const trained = shares.filter((share) => share.points > 0);
  const rest =
    points == null
      ? `No training reaches ${percent(to)}: the best is ${percent(failure)}.`
      : points === 0
        ? "It needs no training."
        : `${points} skill points bring it to ${percent(failure)}.`;
  return (
    <>
      <p class="answer">
        {spell} fails {percent(from)} of the time. {rest}
      </p>
      {trained.length > 0 && (
        <Table title="The cheapest training" heads={["Train", "Level", "Skill points"]}>
          {trained.map((share) => (
            <tr key={share.skill}>
              <th scope="row">{title(share.skill)}</th>
              <td>{levels(share.from, share.to)}</td>
              <td>{share.points}</td>
            </tr>
          ))}
        </Table>
      )}
      <Notes notes={notes} />
    </>
  );
}

function Savings({ plan: { savings } }: { plan: SpellPlan }) {
  if (savings.length === 0) return null;
  const [failure, damage] = [figure("spell_failure"), figure("damage")];
  return (
    <Table
      title="With other gear"
      kind="stacked"
      heads={["With other gear", failure.heading, "Skill points", damage.title]}
    >
      {savings.map((saving) => (
        <tr key={saving.option}>
          <th scope="row">{saving.option}</th>
          <Cell label={failure.heading}>{write(saving.failure, failure)}</Cell>
          <Cell label="Skill points">{saving.points ?? "too many"}</Cell>
          <Cell label={damage.title}>
            <Change from={0} to={saving.damage} style={damage} />
          </Cell>
        </tr>
      ))}
    </Table>
  );
}

/** The character's spells, to choose from. */
function Memorised({ choose }: { choose: (spell: string) => void }) {
  const { state } = usePage();
  const { rules, request } = useJudged();
  const later = useLater(
    "calc",
    state.origin?.spells.length ? { rules, request: { ...request, spell: undefined } } : undefined,
  );
  const [failure, power] = [figure("spell_failure"), figure("spell_power")];
  return (
    <Awaited later={later}>
      {({ spells = [] }) => (
        <Table title="Your spells" heads={["Your spells", failure.heading, power.heading, "Damage"]}>
          {spells.map((it) => (
            <tr key={it.name} class={it.name === state.spell ? "total" : undefined}>
              <th scope="row">
                <button type="button" class="term" onClick={() => choose(it.name)}>
                  {it.name}
                </button>
              </th>
              <td>{write(it.failure, failure)}</td>
              <td>{write(it.power, power)}</td>
              <td>{it.damage ?? "–"}</td>
            </tr>
          ))}
        </Table>
      )}
    </Awaited>
  );
}

/** Each spell's failure with each shield of a comparison. */
export function ShieldCosts({ comparison: { spells = [], trials } }: { comparison: Comparison }) {
  const failure = figure("spell_failure");
  const hardness = (trial: (typeof trials)[number]) => trial.standing?.spell_penalty ?? 0;
  const shields = trials.filter((it) => it.spells?.length).toSorted((a, b) => hardness(a) - hardness(b));
  const names = shields.map((it) => briefly(it.option.split("; ").at(-1) ?? "").replace(/^[+-]\d+ | of .*/g, ""));
  if (spells.length === 0 || shields.length === 0) return null;
  return (
    <div>
      <h2>What each shield costs your spells</h2>
      <Table title="Failure with each shield" kind="stacked" heads={[failure.heading, ...names]}>
        {spells.map(({ name, failure: now }) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            {shields.map((trial, place) => {
              const then = trial.spells?.find((it) => it.name === name)?.failure;
              return (
                <Cell key={place} label={names[place] ?? ""}>
                  {write(then, failure)} <Change from={now} to={then} style={failure} />
                </Cell>
              );
            })}
          </tr>
        ))}
      </Table>
    </div>
  );
}
