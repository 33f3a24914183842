/** Tables, which scroll sideways on a narrow screen. */

import type { ComponentChildren } from "preact";
import type { Side } from "../side.js";

export function Table({
  title,
  kind,
  heads,
  children,
}: {
  title: string;
  kind?: string;
  heads: ComponentChildren[];
  children: ComponentChildren;
}) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard can scroll only what it can reach
    <section class="scroller" aria-label={title} tabIndex={0}>
      <table class={kind}>
        <thead>
          <tr>
            {heads.map((head, place) => (
              <th key={place} scope="col">
                {head}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </section>
  );
}

/** A cell that names its column, for a screen too narrow for a row of headings. An idle one is left out there. */
export function Cell({ label, isIdle, children }: { label: string; isIdle?: boolean; children: ComponentChildren }) {
  return (
    <td data-label={label} class={isIdle ? "idle" : undefined}>
      {children}
    </td>
  );
}

/** A rule set's name, in its colour. */
export function SideName({ side }: { side: Side }) {
  return <span class={`side ${side.role}`}>{side.name}</span>;
}
