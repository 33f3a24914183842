/** Which skill lowers the risk most for its cost, and how best to spend some skill points. */

import type { Training as Advice, SkillGain, Standing } from "../../generated/results.js";
import { usePage, useSkillTitle } from "../context.js";
import { capitalised, figure, LEVEL, listed, type Style, write } from "../figures.js";
import { usePlayed } from "../later.js";
import { NumberField } from "../parts/fields.js";
import { Awaited, Notes } from "../parts/messages.js";
import { Table } from "../parts/table.js";
import { typedWhole } from "../request.js";
import { Grounds, useJudged } from "./against.js";
import { currentOf, Moves } from "./standings.js";

const GAINED: Style = { decimals: 1, unit: "chance" };
const ROUNDING =
  "These rules round AC, EV and SH, so gains come in steps. What a level gains counts the fractions on the way to a step, but a split of points counts only the steps that it reaches.";
export const levels = (from: number, to: number) => `${write(from, LEVEL)} → ${write(to, LEVEL)}`;

export function Training() {
  const later = usePlayed("train", useJudged());
  return (
    <Awaited later={later}>
      {(advice) => (
        <>
          <Gains advice={advice} />
          <Notes notes={[...advice.notes, ...(advice.smoothed ? [ROUNDING] : [])]} />
          {advice.skills.length > 0 && <Budget current={currentOf(advice)} />}
          <NextPoints advice={advice} />
          <Grounds conditions={advice} by={advice.ranked_by} />
        </>
      )}
    </Awaited>
  );
}

/** What training moves. Played figures are left out, since their change comes with no error to judge it by. */
export function Trained({ current, after }: { current: Standing; after: Standing }) {
  return <Moves current={current} after={{ ...after, death: null, hp_per_kill: null, risk: null }} />;
}

function Gains({ advice }: { advice: Advice }) {
  const { skills, stats, ranked_by } = advice;
  const title = useSkillTitle();
  const best = skills.find((it) => it.gain > 0);
  const gained = ({ gain }: Pick<SkillGain, "gain">) => (
    <td>
      <span data-figure="gained">{write(gain, GAINED)}</span>
    </td>
  );
  const heads = ["Raise", "Skill points", `${figure(ranked_by).heading} saved`, "For 1000 points"];
  return (
    <>
      <h2>{advice.verdict}</h2>
      <Table title="Training" heads={heads}>
        {skills.map((gain) => (
          <tr key={gain.skill}>
            <th scope="row">
              {title(gain.skill)} <small>to {write(gain.target, LEVEL)}</small>
            </th>
            <td>{gain.points}</td>
            {gained(gain)}
            <td>
              <span
                class="gauge"
                style={{ "--share": best ? Math.max(0, gain.gain_per_point / best.gain_per_point) : 0 }}
              >
                {write(1000 * gain.gain_per_point, GAINED)}
              </span>
            </td>
          </tr>
        ))}
        {stats.map((gain) => (
          <tr key={gain.stat}>
            <th scope="row">
              {gain.stat} <small>to {gain.from + 1}</small>
            </th>
            <td>–</td>
            {gained(gain)}
            <td>–</td>
          </tr>
        ))}
      </Table>
    </>
  );
}

function Budget({ current }: { current: Standing }) {
  const { state, update } = usePage();
  const [judged, title, points] = [useJudged(), useSkillTitle(), typedWhole(state.points)];
  const later = usePlayed("split", points ? { ...judged, points } : undefined);
  const fault = later.retry ? undefined : later.outcome?.fault;
  return (
    <div class="budget">
      <NumberField
        label="The best use of this many skill points"
        value={state.points}
        set={(points) => update({ points })}
        fault={fault}
      />
      <Awaited later={fault ? { isBusy: later.isBusy } : later}>
        {({ shares, standing, unspent }) => (
          <div>
            <p class="answer">
              {listed(shares.filter((it) => it.points > 0).map((it) => `${title(it.skill)} ${levels(it.from, it.to)}`))}{" "}
              {unspent > 0 && <small>{unspent} left over</small>}
            </p>
            <Trained current={current} after={standing} />
          </div>
        )}
      </Awaited>
    </div>
  );
}

function NextPoints({ advice: { next_points } }: { advice: Advice }) {
  if (next_points.length === 0) return null;
  return (
    <Table title="Next points" heads={["The next point", "Comes at", "Skill points"]}>
      {next_points.map(({ figure, reaches, skill, level, points }) => (
        <tr key={`${figure} ${skill}`}>
          <th scope="row">{`${figure.toUpperCase()} ${reaches}`}</th>
          <td>{`${capitalised(skill)} ${write(level, LEVEL)}`}</td>
          <td>{points}</td>
        </tr>
      ))}
    </Table>
  );
}
