/** What advice is judged by. */

import type { Request } from "../../generated/arguments.js";
import type { Basis } from "../../generated/results.js";
import { usePage } from "../context.js";
import { Choice } from "../parts/controls.js";
import { Notes } from "../parts/messages.js";
import { SideName } from "../parts/table.js";

/** The player's request. Without an attack, the engine picks monsters that suit the level. */
export function useJudged(): Request {
  const { state, own } = usePage();
  return state.against === "chosen" ? own.request : { ...own.request, attack: undefined };
}

export function Against() {
  const { state, update, own } = usePage();
  if (!own.request.attack) return null;
  return (
    <Choice
      label="Judged against"
      value={state.against}
      set={(against) => update({ against })}
      options={[
        ["typical", "Typical monsters"],
        ["chosen", "Your monster"],
      ]}
    />
  );
}

export function Grounds({ basis, hasRules = true }: { basis: Omit<Basis, "ruleset">; hasRules?: boolean }) {
  const { opponents, spell, assumed } = basis;
  const { own } = usePage();
  return (
    <div>
      <p class="hint">
        Damage is what you take in a turn
        {hasRules && (
          <>
            {" "}
            in <SideName side={own} />
          </>
        )}
        , from {new Intl.ListFormat("en-GB", { type: "disjunction" }).format(opponents)}
        {opponents.length > 1 && ", on average"}. {spell && `Failure is that of ${spell}.`}
      </p>
      <Notes notes={assumed} summary="What this assumes" />
    </div>
  );
}
