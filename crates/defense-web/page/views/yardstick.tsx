/** What advice is judged by. */

import { useMemo } from "preact/hooks";
import type { Character, Edit, Request } from "../../generated/arguments.js";
import type { Figure, Results } from "../../generated/results.js";
import { call } from "../../js/engine.js";
import { usePage } from "../context.js";
import { figure, listed } from "../figures.js";
import { Choice } from "../parts/controls.js";
import { Foes } from "../parts/foes.js";
import { Notes } from "../parts/messages.js";
import { SideName } from "../parts/table.js";

/** The character without what it died with and still has, and the names of those things. */
function useRested(): { character: Character; names: string[] } {
  const { state, own } = usePage();
  const { rules, request } = own;
  const passing = state.origin?.passing ?? [];
  const key = JSON.stringify([rules, request.character, passing]);
  return useMemo(() => {
    const rested = { character: request.character, names: [] as string[] };
    for (const [name, edit] of passing as [string, Edit][]) {
      if ("form" in edit && name !== `${request.character.form} form`) continue;
      const { value } = call("edit", { rules, request: { character: rested.character }, edit });
      if (value) Object.assign(rested, { character: value.character, names: [...rested.names, name] });
    }
    return rested;
  }, [key]);
}

/** The player's request, for advice. Without an attack, the engine takes the monsters of the character's place. */
export function useJudged(): Request {
  const { state, own } = usePage();
  const rested = useRested();
  const { hp, ...character } = state.keepsPassing ? own.request.character : rested.character;
  return {
    ...own.request,
    character: Number(hp) > 0 ? { ...character, hp } : character,
    attack: state.against === "chosen" ? own.request.attack : undefined,
  };
}

export function Against() {
  const { state, update } = usePage();
  return (
    <>
      <Choice
        label="Judged against"
        value={state.against}
        set={(against) => update({ against })}
        options={[
          ["typical", "The monsters where you are"],
          ["chosen", "Your monsters"],
        ]}
      />
      {state.against === "chosen" && <Foes />}
    </>
  );
}

export function Passing() {
  const { state, update } = usePage();
  const { names } = useRested();
  if (names.length === 0) return null;
  return (
    <label class="tick hint">
      <input
        type="checkbox"
        checked={state.keepsPassing}
        onChange={() => update({ keepsPassing: !state.keepsPassing })}
      />
      Count what you died with: {listed(names)}
    </label>
  );
}

export function Grounds({
  conditions,
  by,
  hasRules = true,
}: {
  conditions: Pick<Results["compare"], "place" | "opponents" | "spell" | "assumed" | "assumed_of_offence">;
  by?: Figure | null;
  hasRules?: boolean;
}) {
  const { place, opponents, spell, assumed, assumed_of_offence = [] } = conditions;
  const { own } = usePage();
  return (
    <div>
      <p class="hint">
        {by ? `Ranked by ${figure(by).title.toLowerCase()}` : "Judged"}
        {hasRules && (
          <>
            {" "}
            in <SideName side={own} />
          </>
        )}{" "}
        against {place ? `the monsters of ${place}` : listed(opponents)}
        {opponents.length > 1 && ", one at a time"}.{" "}
        {by === "risk" && "Risk is the share of your hit points that a fight costs; a death counts as all. "}
        {spell && `Failure is that of ${spell}.`}
      </p>
      <Notes notes={[...assumed, ...assumed_of_offence]} summary="What this assumes" />
    </div>
  );
}
