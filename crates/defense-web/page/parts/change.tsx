/** A difference, coloured by whether it is good for the player. */

import { type Amount, type Style, units, writeUnits } from "../figures.js";

/** It is taken between the figures as rounded, so what is shown always adds up. */
export function changeOf(from: Amount, to: Amount, style: Style): number {
  return from == null || to == null ? 0 : units(to, style) - units(from, style);
}

export function Change({ from, to, style }: { from: Amount; to: Amount; style: Style }) {
  return <Moved by={changeOf(from, to, style)} style={style} />;
}

/** `by` is a count of the last decimal shown. */
export function Moved({ by, style }: { by: number; style: Style }) {
  if (by === 0) return null;
  const verdict = !style.better ? "" : by > 0 === (style.better === "more") ? "better" : "worse";
  return (
    <span class={`change ${verdict}`} title={verdict}>
      {writeUnits(by, style, "+")}
    </span>
  );
}
