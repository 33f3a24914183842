/** What a figure's label means. */

import type { FigureInfo } from "../../generated/results.js";
import { usePage } from "../context.js";
import { type Labelled, labelOf } from "../figures.js";

/** A label that explains itself when it is tapped. */
export function Term({ figure, text = labelOf(figure) }: { figure: FigureInfo; text?: string }) {
  const { tell } = usePage();
  const { title, meaning } = figure;
  return (
    <button
      type="button"
      class="term"
      title={meaning}
      onClick={(event) => tell([`${title}: ${meaning}`], event.currentTarget)}
    >
      {text}
    </button>
  );
}

/** The same for the columns of a table, whose headings a narrow screen hides. */
export function Legend({ figures }: { figures: (Labelled & { meaning: string })[] }) {
  return (
    <details class="aside">
      <summary>What the columns mean</summary>
      <ul class="notes">
        {figures.map((it) => (
          <li key={it.key}>
            <b>{labelOf(it)}:</b> {it.meaning}
          </li>
        ))}
      </ul>
    </details>
  );
}
