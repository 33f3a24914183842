/** A difference, coloured by whether it is good for the player. */

import { type Amount, type Style, units, writeUnits } from "../figures.js";

/** It is taken between the figures as rounded, so what is shown always adds up. */
export function Change({ from, to, style }: { from: Amount; to: Amount; style: Style }) {
  const change = from == null || to == null ? 0 : units(to, style) - units(from, style);
  if (change === 0) return null;
  const verdict = !style.better ? "" : change > 0 === (style.better === "more") ? "better" : "worse";
  return (
    <span class={`change ${verdict}`} title={verdict}>
      {writeUnits(change, style, "+")}
    </span>
  );
}
