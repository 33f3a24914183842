/** The changes of the rules that explain the difference between the two sides. */

import { useState } from "preact/hooks";
import type { Arguments } from "../../generated/arguments.js";
import { usePage } from "../context.js";
import { useLater } from "../later.js";
import { Chances, Foes } from "../parts/foes.js";
import { Awaited, Notes } from "../parts/messages.js";
import { SideName } from "../parts/table.js";
import { opponents } from "../request.js";
import { TRUNK } from "../state.js";
import { Steps } from "./steps.js";

export function ChangesWithOdds() {
  return (
    <>
      <Foes />
      <Chances />
      <Changes />
    </>
  );
}

/** With `isFromParent`, a what-if is set against the release that it extends. */
export function Changes({ isFromParent = false }: { isFromParent?: boolean }) {
  const { own, rival, sides, rulesets } = usePage();
  const [from, to] = sides;
  const { spell, attack, ruleset } = rival.request;
  const request = {
    ruleset,
    character: own.request.character,
    spell: spell && own.request.spell,
    attack: attack && own.request.attack,
  };
  const isSame = from.name === to.name;
  const ends = { from: isFromParent ? undefined : from.rules, to: to.rules };
  const later = useLater("diff", isSame ? undefined : { request, ...ends });
  if (isSame) return <p class="hint">Choose two different releases to see what changed between them.</p>;
  return (
    <Awaited later={later}>
      {(diff) => (
        <>
          <h2>
            From {diff.from.ruleset === from.name ? <SideName side={from} /> : diff.from.ruleset} to{" "}
            <SideName side={to} />, {counted(diff.changes.length)} this character
          </h2>
          <Steps steps={diff.changes} from={diff.from} to={diff.to} />
          {diff.changes.length > 0 && (
            <p class="hint">The chances and the damage are against {opponents(diff.attack)}.</p>
          )}
          {sides.some((side) => side.name === TRUNK) && <p class="hint">Trunk is the game's build {rulesets.trunk}.</p>}
          <AllChanges ends={ends} />
        </>
      )}
    </Awaited>
  );
}

function AllChanges({ ends }: { ends: Arguments["changes"] }) {
  const [isOpen, setOpen] = useState(false);
  const later = useLater("changes", isOpen ? ends : undefined);
  return (
    <details class="aside" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Every change between them, for any character</summary>
      <Awaited later={later}>
        {({ changes }) => <Notes notes={changes.map((it) => `${it.ruleset}: ${it.summary || it.id}`)} />}
      </Awaited>
    </details>
  );
}

function counted(changes: number): string {
  return changes > 1 ? `${changes} changes touch` : `${changes || "no"} change touches`;
}
