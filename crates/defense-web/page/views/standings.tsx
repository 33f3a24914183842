/** How the character would stand after some change, beside how it stands now. */

import { useState } from "preact/hooks";
import type { Comparison, Figure, FigureInfo, Standing, Trial } from "../../generated/results.js";
import { type Amount, allFigures, at, defences, figure, figuresIn, labelOf, listed, write } from "../figures.js";
import { Change, changeOf } from "../parts/change.js";
import { Sentence } from "../parts/messages.js";
import { Cell, Table } from "../parts/table.js";
import { Legend, Term } from "../parts/term.js";

/** The risk says all that these do, so they are shown only where advice goes by the damage taken. */
const MINOR: Figure[] = ["damage", "ranged_damage", "hp_per_kill"];
const COST = {
  key: "cost",
  heading: "Cost",
  title: "Cost",
  meaning: "How much more or less a fight then costs. It is level if the luck of the dice could account for it.",
} as const;

/** A standing keeps its resistances apart, as a result does, and each other figure under its key. */
export function standingIn(standing: Standing, figure: FigureInfo): Amount {
  return at(standing, figuresIn("resists").includes(figure) ? figure.path : figure.key);
}

/** How the character stands now. A caster's melee is left out, unless the advice goes by it. */
export function currentOf(advice: Pick<Comparison, "current" | "kills_by_magic" | "ranked_by">): Standing {
  const isWithoutMelee = advice.kills_by_magic && advice.ranked_by === "damage";
  return isWithoutMelee
    ? { ...advice.current, damage_dealt: null, hp_per_kill: null, death: null, risk: null }
    : advice.current;
}

/** How the character stands after a trial. A figure that is level with the current one is the current one. */
export function standingAfter({ standing, level = [] }: Trial, current: Standing): Standing | undefined {
  if (!standing) return undefined;
  return { ...standing, ...Object.fromEntries(level.map((key) => [key, at(current, key)])) };
}

/** The figures of a standing in which some of `others` differ from it. The spell penalty matters only through a failure. */
export function differing(current: Standing, others: Standing[]): FigureInfo[] {
  const differs = (it: FigureInfo) =>
    others.some((other) => changeOf(standingIn(current, it), standingIn(other, it), it));
  return allFigures().filter((it) => it.key !== "spell_penalty" && differs(it));
}

/** Each figure that a change moves, as a chip. */
export function Moves({ current, after }: { current: Standing; after: Standing }) {
  const moved = differing(current, [after]).filter((it) => !MINOR.includes(it.key));
  if (moved.length === 0) return null;
  return (
    <ul class="effects">
      {moved.map((it) => (
        <li key={it.key}>
          <Term figure={it} /> <Change from={standingIn(current, it)} to={standingIn(after, it)} style={it} />
        </li>
      ))}
    </ul>
  );
}

/** All that a change does besides moving the figures. */
export function Consequences({ trial: { notes, gains, loses, apart, rough } }: { trial: Omit<Trial, "standing"> }) {
  return (
    <>
      {notes.length > 0 && (
        <small>
          <Sentence text={notes.join("; ")} />
        </small>
      )}
      {gains.length > 0 && <small>Gains {listed(gains)}</small>}
      {loses.length > 0 && <small>Loses {listed(loses)}</small>}
      {apart && <small class="worse">Set apart: {apart}</small>}
      {rough && <small>Rough, since others were ahead</small>}
    </>
  );
}

function Cost({ share }: { share: Amount }) {
  if (share == null) return <>–</>;
  if (share === 0) return <span class="change level">level</span>;
  return (
    <Change
      from={0}
      to={share}
      style={{ decimals: Math.abs(share) < 0.0995 ? 1 : 0, unit: "chance", better: "less" }}
    />
  );
}

export interface Ranking {
  title: string;
  trials: Trial[];
  /** How many are shown until more are asked for. */
  few: number;
}

/** The figures that an option names among its gains and losses, and that are not columns. */
function properties(): FigureInfo[] {
  return allFigures().filter(
    (it) => it.key === "max_hp" || it.key === "willpower" || figuresIn("resists").includes(it),
  );
}

/** A table for each ranking, all with the same columns. */
export function Standings({ current, rankings, by }: { current: Standing; rankings: Ranking[]; by?: Figure | null }) {
  const standings = rankings.flatMap(({ trials }) => trials.flatMap((it) => standingAfter(it, current) ?? []));
  const moved = differing(current, standings).filter(
    (it) => !properties().includes(it) && it.key !== "risk" && (by === "damage" || !MINOR.includes(it.key)),
  );
  const figures = moved.length > 0 ? moved : defences();
  return (
    <>
      {rankings.map((ranking, place) => (
        <RankingTable key={ranking.title} {...{ ranking, current, figures }} hasCurrent={place === 0} />
      ))}
      <Legend figures={[COST, ...figures]} />
    </>
  );
}

function RankingTable(props: { ranking: Ranking; current: Standing; figures: FigureInfo[]; hasCurrent: boolean }) {
  const { ranking, current, figures, hasCurrent } = props;
  const { title, trials, few } = ranking;
  const [isWhole, setWhole] = useState(false);
  const rows = trials
    .slice(0, isWhole ? undefined : few)
    .map((it) => ({ ...it, standing: standingAfter(it, current) }));
  const cells = (standing: Standing) =>
    figures.map((it) => {
      const [from, to] = [standingIn(current, it), standingIn(standing, it)];
      return (
        <Cell key={it.key} label={labelOf(it)} isIdle={standing !== current && !changeOf(from, to, it)}>
          <span data-figure={it.key}>{write(to, it)}</span> <Change from={from} to={to} style={it} />
        </Cell>
      );
    });
  const heads = figures.map((it) => (
    <span key={it.key} title={it.meaning}>
      {labelOf(it)}
    </span>
  ));
  return (
    <div>
      <Table title={title} kind="stacked ranking" heads={[title, COST.heading, ...heads]}>
        {hasCurrent && (
          <tr class="total">
            <th scope="row">As you are</th>
            <Cell label={COST.heading} isIdle={current.risk == null}>
              {current.risk != null && <small>risk {write(current.risk, figure("risk"))}</small>}
            </Cell>
            {cells(current)}
          </tr>
        )}
        {rows.map(({ standing, ...trial }, place) => (
          <tr key={place}>
            <th scope="row">
              {trial.option}
              <Consequences trial={trial} />
            </th>
            {standing ? (
              <>
                <Cell label={COST.heading}>
                  <span class="cost">
                    <Cost share={trial.costs_more} />
                  </span>
                </Cell>
                {cells(standing)}
              </>
            ) : (
              <td class="fault" colSpan={figures.length + 1}>
                <Sentence text={trial.error?.message ?? ""} />
              </td>
            )}
          </tr>
        ))}
      </Table>
      {trials.length > few && (
        <button type="button" class="link" aria-expanded={isWhole} onClick={() => setWhole(!isWhole)}>
          {isWhole ? "Show fewer" : `Show ${trials.length - few} more`}
        </button>
      )}
    </div>
  );
}
