/** The changes of the rules that explain the difference between the two sides. */

import { usePage } from "../context.js";
import { useLater } from "../later.js";
import { Chances, Foes } from "../parts/foes.js";
import { Awaited } from "../parts/messages.js";
import { SideName } from "../parts/table.js";
import { opponents } from "../request.js";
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

export function Changes() {
  const { own, rival, sides } = usePage();
  const [from, to] = sides;
  const { spell, attack, ruleset } = rival.request;
  const request = {
    ruleset,
    character: own.request.character,
    spell: spell && own.request.spell,
    attack: attack && own.request.attack,
  };
  const isSame = from.name === to.name;
  const later = useLater("diff", isSame ? undefined : { request, from: from.rules, to: to.rules });
  if (isSame) return <p class="hint">Choose two different releases to see what changed between them.</p>;
  return (
    <Awaited later={later}>
      {(diff) => (
        <>
          <h2>
            From <SideName side={from} /> to <SideName side={to} />, {counted(diff.changes.length)} this character
          </h2>
          <Steps steps={diff.changes} from={diff.from} to={diff.to} />
          {diff.changes.length > 0 && (
            <p class="hint">The chances and the damage are against {opponents(diff.attack)}.</p>
          )}
        </>
      )}
    </Awaited>
  );
}

function counted(changes: number): string {
  return changes > 1 ? `${changes} changes touch` : `${changes || "no"} change touches`;
}
