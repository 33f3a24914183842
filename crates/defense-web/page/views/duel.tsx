/** A whole fight, played with dice: how it ends, where the damage comes from, and a place's monsters by danger. */

import { useState } from "preact/hooks";
import type { Arguments, Pip } from "../../generated/arguments.js";
import type { Duel, Estimate, FigureInfo, Results } from "../../generated/results.js";
import { usePage } from "../context.js";
import { capitalised, figure, type Style, write, writeError } from "../figures.js";
import { type Later, usePlayed } from "../later.js";
import { Change } from "../parts/change.js";
import { Chart } from "../parts/chart.js";
import { Notes, Sentence } from "../parts/messages.js";
import { Table } from "../parts/table.js";
import { Legend, Term } from "../parts/term.js";
import type { Judged } from "./against.js";

/** The fights of a first estimate: with each monster of a place, and with named ones. */
const FEW_IN_A_PLACE = 8;
const FEW = 400;
const MOST_MONSTERS = 10;
const MOST_SOURCES = 8;
/** The chart has about this many points. */
const POINTS = 40;
const SHARE: Style = { decimals: 0, unit: "chance" };

/** It is no figure of the engine's table, since advice does not go by it. */
function hpLost(): FigureInfo {
  const meaning = "All the damage that the character takes in the fight, on average.";
  return { ...figure("hp_per_kill"), title: "Hit points lost", heading: "HP lost", meaning };
}

export function useDuel(judged: Judged | undefined, pips: string[] = []): Later<Results["duel"]> {
  function asked(simulate?: number): Arguments["duel"] | undefined {
    if (!judged) return undefined;
    const { rules, request, keep_statuses, place, monsters } = judged;
    const character = { ...request.character, pips: [...(request.character.pips ?? []), ...(pips as Pip[])] };
    const duel = { ...(monsters?.[0] ?? { place }), simulate };
    return { rules, keep_statuses, request: { ...request, character, spell: undefined, duel } };
  }
  return usePlayed("duel", asked(), asked(judged?.monsters ? FEW : FEW_IN_A_PLACE));
}

export function NotCounted({ things, title }: { things: string[] | undefined; title: string }) {
  if (!things?.length) return null;
  return (
    <div class="caution">
      <b>{title}</b>
      <Notes notes={things} />
    </div>
  );
}

const WITHHELD = "No chance of dying is given, since something that can hurt is not computed:";

/** The fight in a sentence. */
export function DuelSummary({ duel: { verdict, death, hp_lost, hp, bound, not_computed, simulated } }: { duel: Duel }) {
  if (death == null) return <NotCounted things={not_computed} title={WITHHELD} />;
  const most = bound ? "at most " : "";
  const [lost, dies] = [write(hp_lost, hpLost()), write(death, figure("death"))];
  const fights = simulated.fights.toLocaleString("en-GB");
  const end = death > 0 ? `kills ${most}${dies} of the time` : `killed in none of ${fights} tries`;
  return (
    <p class="answer">
      <Sentence text={verdict ?? `The fight costs ${most}${lost} of ${hp} HP, and ${end}.`} />
    </p>
  );
}

/** The main figures. With `plain`, each has its change from that fight, unless the dice could account for it. */
export function DuelTiles({ duel, plain }: { duel: Duel; plain?: Duel | null }) {
  if (duel.death == null) return null;
  const tile = (key: "death" | "hp_lost" | "risk", style: FigureInfo) => (
    <div key={key}>
      <dt>
        <Term figure={style} />
      </dt>
      <dd>
        {duel.bound && <small>at most </small>}
        <span data-played={key}>{write(duel[key], style)}</span>{" "}
        <small class="error">{writeError(duel.simulated[key]?.standard_error ?? 0, style)}</small>{" "}
        <Difference from={plain?.simulated[key]} to={duel.simulated[key]} style={style} />
      </dd>
    </div>
  );
  return (
    <dl class="tiles">
      {tile("death", figure("death"))}
      {tile("hp_lost", hpLost())}
      {tile("risk", figure("risk"))}
    </dl>
  );
}

function Difference({ from, to, style }: { from?: Estimate | null; to?: Estimate | null; style: Style }) {
  if (!from || !to) return null;
  const isLevel = Math.abs(to.mean - from.mean) <= 2 * Math.hypot(from.standard_error, to.standard_error);
  return isLevel ? <span class="change level">level</span> : <Change from={from.mean} to={to.mean} style={style} />;
}

/** How the fights were played, and how else than by a death they ended. */
export function Circumstances({ duel }: { duel: Duel }) {
  const { hp, distance, spell, aut, banished, undecided, simulated, place } = duel;
  const ended = (how: string, chance: number) => (chance >= 0.0005 ? ` ${write(chance, figure("death"))} ${how}.` : "");
  return (
    <p class="hint">
      {simulated.fights.toLocaleString("en-GB")} fights were played with dice, from {hp} HP
      {!place && distance > 1 && ` and ${distance} squares apart`}; ± is the standard error. One lasts{" "}
      {write(aut / 10, { decimals: 1 })} turns.{spell && ` You cast ${spell} while your magic lasts.`}
      {ended("end in banishment", banished)}
      {ended("end with neither dead", undecided)}
    </p>
  );
}

export function Sources({ duel: { sources, hp_lost } }: { duel: Duel }) {
  const [most] = sources;
  if (!most || !hp_lost) return null;
  return (
    <figure>
      <figcaption>Where the damage comes from</figcaption>
      <dl class="bars">
        {sources.slice(0, MOST_SOURCES).map((it) => (
          <div key={it.name} style={{ "--share": it.hp_lost / most.hp_lost }}>
            <dt>{capitalised(it.name)}</dt>
            <dd>
              {write(it.hp_lost, hpLost())} HP <small>{write(it.hp_lost / hp_lost, SHARE)}</small>
            </dd>
          </div>
        ))}
      </dl>
    </figure>
  );
}

export function ByDanger({ duel: { by_monster = [], place } }: { duel: Duel }) {
  const { jump } = usePage();
  const [isWhole, setWhole] = useState(false);
  if (by_monster.length === 0) return null;
  const [death, lost] = [figure("death"), hpLost()];
  const share = { key: "share", heading: "Share", title: "Share", meaning: "Its share of the monsters there." };
  return (
    <div>
      <h2>The monsters of {place}, by danger</h2>
      <Table title="Monsters by danger" heads={["Monster", share.heading, death.heading, lost.heading]}>
        {by_monster.slice(0, isWhole ? undefined : MOST_MONSTERS).map((it) => (
          <tr key={it.monster}>
            <th scope="row">
              <button
                type="button"
                class="term"
                onClick={() => jump({ against: "chosen", monster: it.monster, count: "", foes: [] })}
              >
                {it.monster}
              </button>
            </th>
            <td>{write(it.share, { ...SHARE, decimals: 1 })}</td>
            {it.death == null ? (
              <td colSpan={2} class="hint">
                not computed: {it.not_computed?.join("; ").replaceAll(`${it.monster}: `, "")}
              </td>
            ) : (
              [<td key="death">{write(it.death, death)}</td>, <td key="lost">{write(it.hp_lost, lost)}</td>]
            )}
          </tr>
        ))}
      </Table>
      {by_monster.length > MOST_MONSTERS && (
        <button type="button" class="link" aria-expanded={isWhole} onClick={() => setWhole(!isWhole)}>
          {isWhole ? "Show fewer" : `Show ${by_monster.length - MOST_MONSTERS} more`}
        </button>
      )}
      <Legend figures={[share, death, lost]} />
    </div>
  );
}

/** The chance that a fight is not won for so many hit points or fewer. */
export function Endings({ duel: { cost_chances } }: { duel: Duel }) {
  if (cost_chances.length < 2) return null;
  const beyond = (lost: number) => Math.max(0, 1 - cost_chances.slice(0, lost + 1).reduce((sum, it) => sum + it, 0));
  // The chart stops where the line has all but levelled out, at the chance of dying.
  const last = Math.max(
    10,
    cost_chances.findIndex((_, lost) => beyond(lost) < beyond(cost_chances.length) + 0.005),
  );
  const step = Math.ceil(last / POINTS);
  const xs = Array.from({ length: Math.ceil(last / step) + 1 }, (_, place) => place * step);
  return (
    <Chart
      title="The chance of ending more than so many HP down, or dead"
      xLabel="HP down"
      xs={xs}
      lines={[{ name: "Chance", colour: "own", values: xs.map(beyond) }]}
      style={figure("death")}
    />
  );
}
