/** From what level of Shields each shield is worth wearing. */

import type { Thresholds as Levels, ShieldThreshold } from "../../generated/results.js";
import { LEVEL, write } from "../figures.js";
import { usePlayed } from "../later.js";
import { Awaited } from "../parts/messages.js";
import { Cell, Table } from "../parts/table.js";
import { briefly } from "../request.js";
import { useJudged } from "./against.js";

type Column = [heading: string, meaning: string, level: (shield: ShieldThreshold) => number | null | undefined];

function columns({ delay, one_hander, two_hander }: Levels): Column[] {
  const rivals = [one_hander, two_hander].map((it) => briefly(it ?? ""));
  const against: Column = [
    "Beats two hands",
    `a fight costs less with it and ${rivals[0]} than with ${rivals[1]}`,
    (it) => it.beats_two_hander_at,
  ];
  return [
    ["Worth it", "a fight costs less than with the next smaller shield", (it) => it.worth_it_at],
    ...(two_hander ? [against] : []),
    ["Quick", `it adds no more than ${delay} aut to an attack`, (it) => it.delay_within_at],
    ["No penalty", "it costs nothing in evasion, speed or spells", (it) => it.penalty_ends_at],
  ];
}

export function Thresholds({ plus, isWaiting }: { plus: number | undefined; isWaiting: boolean }) {
  const input = { ...useJudged(), plus };
  const later = usePlayed("thresholds", isWaiting ? undefined : input, undefined, isWaiting);
  return (
    <Awaited later={later}>
      {(levels) =>
        levels.shields.some((it) => !it.error) && (
          <>
            <h2>From what Shields skill?</h2>
            <Table title="Levels of Shields" kind="stacked" heads={["Shield", ...columns(levels).map(([it]) => it)]}>
              {levels.shields
                .filter((it) => !it.error)
                .map((it) => (
                  <tr key={it.shield}>
                    <th scope="row">
                      {briefly(it.shield)} {it.smaller && <small>against {briefly(it.smaller)}</small>}
                    </th>
                    {columns(levels).map(([heading, , of]) => (
                      <Cell key={heading} label={heading}>
                        {of(it) == null ? "never" : of(it) === 0 ? "always" : write(of(it), LEVEL)}
                      </Cell>
                    ))}
                  </tr>
                ))}
            </Table>
            <ul class="notes">
              {columns(levels).map(([heading, meaning]) => (
                <li key={heading}>
                  <b>{heading}:</b> from this level, {meaning}.
                </li>
              ))}
            </ul>
          </>
        )
      }
    </Awaited>
  );
}
