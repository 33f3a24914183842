/** From what level of Shields each shield is worth wearing. */

import type { Request } from "../../generated/arguments.js";
import { usePage } from "../context.js";
import { LEVEL, write } from "../figures.js";
import { useLater } from "../later.js";
import { Awaited } from "../parts/messages.js";
import { Table } from "../parts/table.js";

/** In aut. */
const DELAY = 1;
const HEADS = ["Shield", "Beats the smaller", "With its delay too", `Adds ${DELAY} aut or less`, "No penalty"];

export function Thresholds({ request, plus }: { request: Request; plus: number | undefined }) {
  const later = useLater("thresholds", { request, rules: usePage().own.rules, plus, delay: DELAY });
  return (
    <Awaited later={later}>
      {({ shields }) =>
        shields.some((it) => !it.error) && (
          <>
            <h2>From what Shields skill?</h2>
            <Table title="Levels of Shields" kind="stacked" heads={HEADS}>
              {shields
                .filter((it) => !it.error)
                .map((it) => (
                  <tr key={it.shield}>
                    <th scope="row">{it.shield}</th>
                    {[it.overtakes_at, it.overtakes_per_attack_at, it.delay_within_at, it.penalty_ends_at].map(
                      (level, place) => (
                        <td key={place}>{level == null ? "never" : level === 0 ? "always" : write(level, LEVEL)}</td>
                      ),
                    )}
                  </tr>
                ))}
            </Table>
          </>
        )
      }
    </Awaited>
  );
}
