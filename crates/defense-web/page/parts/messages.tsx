/** Faults, notes, and the frame of a result that arrives later. */

import type { ComponentChildren } from "preact";
import type { Fault } from "../../generated/results.js";
import { capitalised } from "../figures.js";
import type { Later } from "../later.js";

/** An engine's sentence, less the path of the field, with what it quotes set as code. */
export function Sentence({ text }: { text: string }) {
  const parts = capitalised(text.replace(/^((character|attack)\.[^:]+|spell): /, "")).split(/`([^`]*)`/);
  return <>{parts.map((part, place) => (place % 2 ? <code key={place}>{part}</code> : part))}</>;
}

export function FaultLine({ fault, id }: { fault: Pick<Fault, "message" | "location"> | undefined; id?: string }) {
  return fault ? (
    <p class="fault" id={id} role="status">
      {fault.location && `Line ${fault.location.line}, column ${fault.location.column}: `}
      <Sentence text={fault.message} />
    </p>
  ) : null;
}

export function Notes({ notes, summary }: { notes: string[] | undefined; summary?: ComponentChildren }) {
  if (!notes?.length) return null;
  const list = (
    <ul class="notes">
      {[...new Set(notes)].map((note) => (
        <li key={note}>
          <Sentence text={note} />
        </li>
      ))}
    </ul>
  );
  if (!summary) return list;
  return (
    <details class="aside">
      <summary>{summary}</summary>
      {list}
    </details>
  );
}

export function Awaited<T>({ later, children }: { later: Later<T>; children: (value: T) => ComponentChildren }) {
  const { outcome, isBusy, isRough, retry } = later;
  return (
    <div class="awaited" aria-busy={isBusy} data-rough={isRough}>
      {isRough && (
        <label class="sharpening hint">
          A first estimate <progress aria-label="Playing more fights" />
        </label>
      )}
      {isBusy && !outcome && <p class="hint">Working it out…</p>}
      <FaultLine fault={outcome?.fault} />
      {retry && (
        <button type="button" class="primary" onClick={retry}>
          Try again
        </button>
      )}
      {outcome?.value && children(outcome.value)}
    </div>
  );
}
