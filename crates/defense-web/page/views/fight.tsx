/** Whether a fight is safe: the chance of dying, each blow, shot and spell, and what is not counted. */

import { useState } from "preact/hooks";
import type { NamedOdds, Outlook } from "../../generated/results.js";
import { usePage } from "../context.js";
import { at, capitalised, chances, figure, leaf, write } from "../figures.js";
import { useLater } from "../later.js";
import { Chart } from "../parts/chart.js";
import { Foes } from "../parts/foes.js";
import { Awaited, Notes } from "../parts/messages.js";
import { Cell, SideName, Table } from "../parts/table.js";
import { attackOf } from "../request.js";
import type { Side } from "../side.js";

const TURNS = 20;
/** The turns whose chance of dying is written out. */
const MARKED_TURNS = [1, 3, 10];

export function Fight() {
  const { state, own, rival } = usePage();
  const [isRivalOpen, setRivalOpen] = useState(false);
  return (
    <>
      <Foes />
      {!attackOf(state) && <p class="hint">Name a monster to see a fight with it.</p>}
      <Outcome side={own} />
      {rival.answer?.odds && (
        <details class="aside" onToggle={(event) => setRivalOpen(event.currentTarget.open)}>
          <summary>
            The same fight in <SideName side={rival} />
          </summary>
          {isRivalOpen && <Outcome side={rival} />}
        </details>
      )}
    </>
  );
}

function Outcome({ side }: { side: Side }) {
  const { rules, request, answer } = side;
  const given = Number(request.character.hp);
  const hp = given > 0 ? given : answer?.max_hp;
  const later = useLater("odds", answer?.odds ? { rules, request, hp, turns: TURNS } : undefined);
  return (
    <Awaited later={later}>
      {(outlook) => (
        <>
          <Danger outlook={outlook} />
          <Blows title="In melee" rows={outlook.blows} whole={outlook} />
          <Blows title="Shots and spells" rows={outlook.ranged} />
          <Notes notes={outlook.assumed} summary="What this assumes" />
        </>
      )}
    </Awaited>
  );
}

export function NotCounted({ things }: { things: string[] | undefined }) {
  if (!things?.length) return null;
  return (
    <div class="caution">
      <b>Not counted:</b>
      <Notes notes={things} />
    </div>
  );
}

function Danger({ outlook: { deaths, worst_deaths, worst_attack, not_computed, bound } }: { outlook: Outlook }) {
  if (!deaths) return <NotCounted things={not_computed} />;
  const style = figure("death");
  const worst = (worst_deaths ?? deaths).chances;
  const lines = [
    { name: worst_deaths ? "Without shots and spells" : "In melee", colour: "own", values: deaths.chances },
    ...(worst_deaths ? [{ name: "With their worst attacks", colour: "hit", values: worst, isDashed: true }] : []),
  ];
  return (
    <>
      <h2>
        Chance of dying from {deaths.hp} HP, if you stand and take it{bound && ": at least"}
      </h2>
      <dl class="tiles">
        {MARKED_TURNS.map((turns) => (
          <div key={turns}>
            <dt>{turns > 1 ? `In ${turns} turns` : "In 1 turn"}</dt>
            <dd data-turns={turns}>{write(worst[turns - 1], style)}</dd>
          </div>
        ))}
      </dl>
      {worst_attack && <p class="hint">That is with their worst attacks, every turn: {worst_attack}.</p>}
      <NotCounted things={not_computed} />
      <Chart
        title="Chance of being dead by each turn"
        xLabel="Turns"
        xs={deaths.chances.map((_, turn) => turn + 1)}
        {...{ lines, style }}
      />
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
        <Cell key={it.key} label={it.heading}>
          {write(at(blow, leaf(it)), it)}
        </Cell>
      ))}
      <Cell label="At most">{blow.max_damage ?? "–"}</Cell>
    </tr>
  );
  return (
    <Table title={title} kind="stacked blows" heads={[title, ...figures.map((it) => it.heading), "At most"]}>
      {rows.map(row(""))}
      {total.map(row("total"))}
    </Table>
  );
}
