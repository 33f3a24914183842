/** Whom fights and advice are judged against: one choice, for every view. */

import { useMemo } from "preact/hooks";
import type { Arguments, Opponent, Request } from "../../generated/arguments.js";
import type { Figure, Results } from "../../generated/results.js";
import { call } from "../../js/engine.js";
import { usePage } from "../context.js";
import { figure, listed } from "../figures.js";
import { type Option, SelectField } from "../parts/fields.js";
import { Foes } from "../parts/foes.js";
import { Notes } from "../parts/messages.js";
import { SideName } from "../parts/table.js";
import { gameOf } from "../request.js";
import type { Side } from "../side.js";

export const KILLER: Opponent = { monster: "killer" };

export type Judged = Pick<Arguments["hands"], "rules" | "keep_statuses" | "place"> & {
  request: Request;
  monsters?: Opponent[];
};

/** The arguments that every piece of advice takes. With no place and no monsters, the engine takes the character's place. */
export function useJudged(side?: Side): Judged {
  const { state, own } = usePage();
  const { rules, request } = side ?? own;
  const { attack, character, ...rest } = request;
  const opponent = { typical: undefined, chosen: attack, killer: KILLER }[state.against];
  return {
    rules,
    request: { ...rest, ...gameOf(state), character: { spells: state.origin?.spells, ...character } },
    keep_statuses: state.keepsPassing,
    ...(opponent ? { monsters: [opponent] } : { place: state.place || undefined }),
  };
}

/** The character's own place, its killer, and what it died with. */
export function useCircumstances(): Partial<Results["typical"]> {
  const { rules, request } = useJudged();
  const { origin } = usePage().state;
  // Only a morgue has any of these. The first figures must not wait for the part of the engine that reads them.
  const asked = JSON.stringify(origin ? { rules, request } : null);
  return useMemo(() => (asked === "null" ? {} : (call("typical", JSON.parse(asked)).value ?? {})), [asked]);
}

export function Against() {
  const { state, update, names } = usePage();
  const { place, killer, passing = [] } = useCircumstances();
  const levels = names.places.flatMap(({ name, levels }) => [
    name,
    ...Array.from({ length: (levels ?? 1) > 1 ? (levels ?? 0) : 0 }, (_, level) => `${name}:${level + 1}`),
  ]);
  const options: Option[] = [
    ["", place ? `${place}, where you are` : "The usual place for your level"],
    ...(killer ? [["killer", `Your killer: ${killer}`] as const] : []),
    ["chosen", "Monsters of your choice"],
    ...levels,
  ];
  function choose(value: string): void {
    update(value === "killer" || value === "chosen" ? { against: value } : { against: "typical", place: value });
  }
  return (
    <div class="against">
      <SelectField
        label="Judged against"
        value={state.against === "typical" ? state.place : state.against}
        set={choose}
        options={options}
      />
      {state.against === "chosen" && <Foes />}
      {passing.length > 0 && (
        <label class="tick hint">
          <input
            type="checkbox"
            checked={state.keepsPassing}
            onChange={() => update({ keepsPassing: !state.keepsPassing })}
          />
          Count what you died with: {listed(passing)}
        </label>
      )}
    </div>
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
        {by === "risk" && `Risk is ${figure(by).meaning.replace(/^T/, "t")} `}
        {spell && `Failure is that of ${spell}.`}
      </p>
      <Notes notes={[...assumed, ...assumed_of_offence]} summary="What this assumes" />
    </div>
  );
}
