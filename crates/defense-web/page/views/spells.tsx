/** What makes a spell castable: the cheapest training, and what lighter gear would save. */

import type { SpellPlan } from "../../generated/results.js";
import { call } from "../../js/engine.js";
import { usePage, useSkillTitle } from "../context.js";
import { figure, write } from "../figures.js";
import { useLater } from "../later.js";
import { Change } from "../parts/change.js";
import { NumberField, TextField } from "../parts/fields.js";
import { Awaited, Notes } from "../parts/messages.js";
import { Cell, Table } from "../parts/table.js";
import { typed } from "../request.js";
import { levels } from "./training.js";
import { Grounds, Passing, useJudged } from "./yardstick.js";

export function Spells() {
  const { state, update, own } = usePage();
  const [request, to] = [useJudged(), typed(state.failure)];
  const later = useLater("train", request.spell && to ? { request, rules: own.rules, to } : undefined);
  const fault = later.outcome?.fault?.field === "to" ? later.outcome.fault : undefined;
  return (
    <>
      <div class="row goal">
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
      <Memorised />
      <Passing />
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
      heads={["With other gear", failure.heading, "Skill points", damage.heading]}
    >
      {savings.map((saving) => (
        <tr key={saving.option}>
          <th scope="row">{saving.option}</th>
          <Cell label={failure.heading}>{write(saving.failure, failure)}</Cell>
          <Cell label="Skill points">{saving.points ?? "too many"}</Cell>
          <Cell label={damage.heading}>
            <Change from={0} to={saving.damage} style={damage} />
          </Cell>
        </tr>
      ))}
    </Table>
  );
}

/** A morgue's spells, each with its failure, to choose from. */
function Memorised() {
  const { state, update, own } = usePage();
  const { character, borrow } = useJudged();
  const spells = state.origin?.spells ?? [];
  if (spells.length === 0) return null;
  const failure = (spell: string) =>
    call("calc", { rules: own.rules, request: { character, borrow, spell } }).value?.spell_failure;
  return (
    <div class="memorised">
      <h2>Your spells</h2>
      {spells.map((spell) => (
        <button key={spell} type="button" aria-pressed={spell === state.spell} onClick={() => update({ spell })}>
          {spell} <b>{write(failure(spell), figure("spell_failure"))}</b>
        </button>
      ))}
    </div>
  );
}
