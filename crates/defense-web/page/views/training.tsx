/** Which skill avoids most damage for its cost, and how best to spend some skill points. */

import type { Training as Advice } from "../../generated/results.js";
import { usePage } from "../context.js";
import { COST, capitalised, LEVEL, type Style, write } from "../figures.js";
import { useLater } from "../later.js";
import { Change } from "../parts/change.js";
import { SelectField } from "../parts/fields.js";
import { Awaited, Notes } from "../parts/messages.js";
import { Table } from "../parts/table.js";
import { Against, Grounds, useJudged } from "./yardstick.js";

const AVOIDED: Style = { decimals: 3 };
const BUDGETS = ["250", "500", "1000", "2500", "5000", "10000"];
const levels = (from: number, to: number) => `${write(from, LEVEL)} → ${write(to, LEVEL)}`;

export function Training() {
  const later = useLater("train", { request: useJudged(), rules: usePage().own.rules });
  return (
    <>
      <Against />
      <Awaited later={later}>
        {(advice) => (
          <>
            <Gains advice={advice} />
            <Notes notes={advice.notes} />
            {advice.skills.length > 0 && <Budget damage={advice.current.damage} />}
            <NextPoints advice={advice} />
            <Grounds basis={advice} />
          </>
        )}
      </Awaited>
    </>
  );
}

function Gains({ advice: { skills, stats } }: { advice: Advice }) {
  const best = skills.find((gain) => gain.avoided_per_point > 0);
  return (
    <>
      <h2>
        {best
          ? `${capitalised(best.skill)} avoids most damage for its skill points`
          : "One more level avoids no damage"}
      </h2>
      <Table title="Training" heads={["One more of", "Skill points", "Damage avoided", "For 1000 points"]}>
        {skills.map((gain) => (
          <tr key={gain.skill}>
            <th scope="row">
              {capitalised(gain.skill)} <small>{levels(gain.from, gain.to)}</small>
            </th>
            <td>{gain.points}</td>
            <td>{write(gain.avoided, AVOIDED)}</td>
            <td>
              <span
                class="gauge"
                style={{ "--share": best ? Math.max(0, gain.avoided_per_point / best.avoided_per_point) : 0 }}
              >
                {write(1000 * gain.avoided_per_point, AVOIDED)}
              </span>
            </td>
          </tr>
        ))}
        {stats.map(({ stat, from, avoided }) => (
          <tr key={stat}>
            <th scope="row">
              {stat} <small>{`${from} → ${from + 1}`}</small>
            </th>
            <td>–</td>
            <td>{write(avoided, AVOIDED)}</td>
            <td>–</td>
          </tr>
        ))}
      </Table>
    </>
  );
}

function Budget({ damage }: { damage: number }) {
  const { state, update, own } = usePage();
  const later = useLater("split", { request: useJudged(), rules: own.rules, points: Number(state.points) });
  return (
    <div class="budget">
      <SelectField
        label="The best use of"
        value={state.points}
        set={(points) => update({ points })}
        options={BUDGETS.map((points) => [points, `${points} skill points`])}
      />
      <Awaited later={later}>
        {({ shares, standing, unspent }) => (
          <ul class="effects">
            {shares
              .filter((share) => share.points > 0)
              .map(({ skill, from, to }) => (
                <li key={skill}>
                  {capitalised(skill)} <b>{levels(from, to)}</b>
                </li>
              ))}
            <li>
              damage <b>{write(standing.damage, COST)}</b> <Change from={damage} to={standing.damage} style={COST} />
            </li>
            {unspent > 0 && <li>{unspent} left over</li>}
          </ul>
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
