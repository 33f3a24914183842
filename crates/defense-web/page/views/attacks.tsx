/** A monster's attacks, exactly: the worst turn, each blow, shot, spell and hex, and death within a few turns. */

import type { Opponent } from "../../generated/arguments.js";
import type { NamedOdds, Outlook } from "../../generated/results.js";
import { at, capitalised, chances, figure, labelOf, leaf, write } from "../figures.js";
import { useLater } from "../later.js";
import { Chart } from "../parts/chart.js";
import { Awaited } from "../parts/messages.js";
import { Cell, Table } from "../parts/table.js";
import { Legend } from "../parts/term.js";
import type { Judged } from "./against.js";

const TURNS = 20;
/** The turns whose chance of dying is written out. */
const MARKED_TURNS = [1, 3, 10];
/** A smaller chance of dying would be a flat line. */
const LEAST_PLOTTED = 0.001;

export function Attacks({ judged: { rules, request, keep_statuses }, attack }: { judged: Judged; attack: Opponent }) {
  const later = useLater("odds", { rules, keep_statuses, request: { ...request, attack }, turns: TURNS });
  return (
    <Awaited later={later}>
      {(outlook) => (
        <>
          <Blows title="In melee" rows={outlook.blows} whole={outlook} />
          <Blows title="Shots and spells" rows={outlook.ranged} />
          {outlook.hexes?.map(({ name, chance }) => (
            <p key={name}>
              {capitalised(name)} gets past your willpower <b>{write(chance, figure("hit"))}</b> of the time.
            </p>
          ))}
          <Legend figures={[...chances(), figure("damage")]} />
          <Danger outlook={outlook} />
        </>
      )}
    </Awaited>
  );
}

function Danger({ outlook: { deaths, worst_deaths, worst_attack, bound } }: { outlook: Outlook }) {
  if (!deaths) return null;
  const style = figure("death");
  const worst = (worst_deaths ?? deaths).chances;
  const lines = [
    { name: worst_deaths ? "Without shots and spells" : "In melee", colour: "own", values: deaths.chances },
    ...(worst_deaths ? [{ name: "With their worst attacks", colour: "hit", values: worst, isDashed: true }] : []),
  ];
  return (
    <>
      <h2>Chance of dying from {deaths.hp} HP, if you stand and take it</h2>
      <dl class="tiles">
        {MARKED_TURNS.map((turns) => (
          <div key={turns}>
            <dt>{turns > 1 ? `In ${turns} turns` : "In 1 turn"}</dt>
            <dd>
              {bound && <small>at least </small>}
              <span data-turns={turns}>{write(worst[turns - 1], style)}</span>
            </dd>
          </div>
        ))}
      </dl>
      {worst_attack && <p class="hint">That is with their worst attacks, every turn: {worst_attack}.</p>}
      {(worst.at(-1) ?? 0) >= LEAST_PLOTTED && (
        <Chart
          title="Chance of being dead by each turn"
          xLabel="Turns"
          xs={deaths.chances.map((_, turn) => turn + 1)}
          {...{ lines, style }}
        />
      )}
    </>
  );
}

function Blows({ title, rows, whole }: { title: string; rows: NamedOdds[]; whole?: Outlook }) {
  if (rows.length === 0) return null;
  const figures = [...chances(), figure("damage")];
  const total = whole && rows.length > 1 ? [{ ...whole.odds, name: "the whole round" }] : [];
  const row = (kind: string) => (blow: NamedOdds, place: number) => (
    <tr key={place} class={kind}>
      <th scope="row">{capitalised(blow.name)}</th>
      {figures.map((it) => (
        <Cell key={it.key} label={labelOf(it)}>
          {write(at(blow, leaf(it)), it)}
        </Cell>
      ))}
      <Cell label="At most">{blow.max_damage ?? "–"}</Cell>
    </tr>
  );
  return (
    <Table title={title} kind="stacked blows" heads={[title, ...figures.map(labelOf), "At most"]}>
      {rows.map(row(""))}
      {total.map(row("total"))}
    </Table>
  );
}
