/** How the character would stand after some change, beside how it stands now. */

import { useState } from "preact/hooks";
import type { Comparison, FigureInfo, Standing, Trial } from "../../generated/results.js";
import { type Amount, allFigures, at, defences, figuresIn, listed, write } from "../figures.js";
import { Change, changeOf } from "../parts/change.js";
import { Sentence } from "../parts/messages.js";
import { Cell, Table } from "../parts/table.js";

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
  const moved = differing(current, [after]);
  if (moved.length === 0) return null;
  return (
    <ul class="effects">
      {moved.map((it) => (
        <li key={it.key} title={it.title}>
          {it.heading} <Change from={standingIn(current, it)} to={standingIn(after, it)} style={it} />
        </li>
      ))}
    </ul>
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
export function Standings({ current, rankings }: { current: Standing; rankings: Ranking[] }) {
  const standings = rankings.flatMap(({ trials }) => trials.flatMap((it) => standingAfter(it, current) ?? []));
  const moved = differing(current, standings).filter((it) => !properties().includes(it));
  const figures = moved.length > 0 ? moved : defences();
  return (
    <>
      {rankings.map((ranking, place) => (
        <RankingTable key={ranking.title} {...{ ranking, current, figures }} hasCurrent={place === 0} />
      ))}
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
        <Cell key={it.key} label={it.heading} isIdle={standing !== current && !changeOf(from, to, it)}>
          <span data-figure={it.key}>{write(to, it)}</span> <Change from={from} to={to} style={it} />
        </Cell>
      );
    });
  const heads = figures.map((it) => (
    <span key={it.key} title={it.title}>
      {it.heading}
    </span>
  ));
  return (
    <div>
      <Table title={title} kind="stacked ranking" heads={[title, ...heads]}>
        {hasCurrent && (
          <tr class="total">
            <th scope="row">As you are</th>
            {cells(current)}
          </tr>
        )}
        {rows.map(({ option, standing, error, notes, apart, gains, loses }, place) => (
          <tr key={place}>
            <th scope="row">
              {option}
              <small>
                <Sentence text={notes.join("; ")} />
              </small>
              {gains.length > 0 && <small>Gains {listed(gains)}</small>}
              {loses.length > 0 && <small>Loses {listed(loses)}</small>}
              {apart && <small class="worse">Set apart: {apart}</small>}
              {standing && differing(current, [standing]).length === 0 && <small>Changes none of these figures</small>}
            </th>
            {standing ? (
              cells(standing)
            ) : (
              <td class="fault" colSpan={Math.max(figures.length, 1)}>
                <Sentence text={error?.message ?? ""} />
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
