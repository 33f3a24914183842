/** Which gear to wear: shield or two-hander, the pack, or everything of a kind. */

import type { Gear as Tried } from "../../generated/arguments.js";
import type { Comparison, Trial } from "../../generated/results.js";
import { usePage } from "../context.js";
import { capitalised } from "../figures.js";
import { usePlayed } from "../later.js";
import { Adder, Choice, Remove, Suggestions } from "../parts/controls.js";
import { type Option, SelectField } from "../parts/fields.js";
import { Awaited, Notes } from "../parts/messages.js";
import type { State } from "../state.js";
import { Grounds, useJudged } from "./against.js";
import { NotCounted } from "./duel.js";
import { ShieldCosts } from "./spells.js";
import { currentOf, Standings } from "./standings.js";
import { Thresholds } from "./thresholds.js";

const PLUSES: Option[] = [["", "As worn"], ...Array.from({ length: 10 }, (_, plus): Option => [`${plus}`, `+${plus}`])];
/** How many options are shown until more are asked for. */
const FEW = 8;
const FEW_FOR_A_SLOT = 2;
const TRIED = "Your tries";
const KINDS: Option<State["gear"]>[] = [
  ["hands", "Shield or two-hander"],
  ["pack", "Pack"],
  ["shields", "Shields"],
  ["armour", "Armour"],
  ["weapons", "Weapons"],
];

function plusOf({ plus }: State): number | undefined {
  return plus ? Number(plus) : undefined;
}

export function Gear() {
  const { state, update } = usePage();
  return (
    <>
      <Choice
        label="What to compare"
        kind="subviews"
        value={state.gear}
        set={(gear) => update({ gear })}
        options={KINDS}
      />
      {state.gear === "hands" ? <Hands /> : <Ranked key={state.gear} kind={state.gear} />}
    </>
  );
}

function Hands() {
  const later = usePlayed("hands", useJudged());
  return (
    <Awaited later={later}>
      {(comparison) => (
        <>
          <Ranking comparison={comparison} tries={[]} />
          <p class="hint">What you do not have is tried with the enchantment and brand of your own.</p>
        </>
      )}
    </Awaited>
  );
}

function Ranked({ kind }: { kind: Exclude<State["gear"], "hands"> }) {
  const { state } = usePage();
  const [judged, plus, packed] = [useJudged(), plusOf(state), state.origin?.pack.length ?? 0];
  const gear: Tried = { ...(kind === "pack" ? { inventory: packed > 0 } : { all: kind, plus }), try: state.tries };
  const isEmpty = kind === "pack" && packed + state.tries.length === 0;
  const later = usePlayed("compare", isEmpty ? undefined : { ...judged, gear, thresholds: false });
  return (
    <>
      {isEmpty && <EmptyPack />}
      <Awaited later={later}>
        {(comparison) => (
          <>
            <Ranking comparison={comparison} tries={state.tries} isBySlot={kind === "pack"} />
            {kind === "shields" && <ShieldCosts comparison={comparison} />}
          </>
        )}
      </Awaited>
      <Tries />
      {/* These take longer, so the ranking's first estimate goes before them. */}
      {kind === "shields" && <Thresholds plus={plus} isWaiting={later.isBusy && !later.isRough} />}
    </>
  );
}

export function EmptyPack() {
  const { origin } = usePage().state;
  return (
    <p class="hint">
      {origin?.title ? "The pack holds nothing else to wear or wield." : "Paste a morgue to have its pack ranked."}
    </p>
  );
}

function Tries() {
  const { state, update, jump, names } = usePage();
  const { tries } = state;
  return (
    <>
      <div class="row">
        <Adder
          label="Try something else"
          placeholder="+2 cloak, AC+3 or rF+"
          list="items"
          add={(choice) => update({ tries: [...new Set([...tries, choice])] })}
        />
        <Suggestions id="items" names={names.items} />
        {state.gear !== "pack" && (
          <SelectField label="Enchantment" value={state.plus} set={(plus) => update({ plus })} options={PLUSES} />
        )}
      </div>
      {tries.length > 0 && (
        <ul class="chips" tabIndex={-1}>
          {tries.map((choice) => (
            <li key={choice}>
              {choice} <Remove what={choice} remove={() => jump({ tries: tries.filter((it) => it !== choice) })} />
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

function Ranking({ comparison, tries, isBySlot }: { comparison: Comparison; tries: string[]; isBySlot?: boolean }) {
  const [current, trials] = [currentOf(comparison), comparison.trials];
  const isTried = (trial: Trial) => tries.some((it) => trial.option.toLowerCase().includes(it.toLowerCase()));
  const unusable = trials.filter((it) => it.error && !isTried(it)).map((it) => `${it.option}: ${it.error?.message}`);
  const groups = new Map<string, Trial[]>();
  for (const trial of [...trials.filter(isTried), ...trials.filter((it) => !it.error && !isTried(it))]) {
    const title = isTried(trial) ? TRIED : isBySlot ? capitalised(trial.slot ?? "other") : "Best first";
    const group = groups.get(title) ?? [];
    // An item that could go in several places is shown in its best.
    if (isTried(trial) || !isBySlot || !trial.item || !group.some((it) => it.item === trial.item))
      groups.set(title, [...group, trial]);
  }
  const rankings = Array.from(groups, ([title, trials]) => {
    return { title, trials, few: title === TRIED ? trials.length : isBySlot ? FEW_FOR_A_SLOT : FEW };
  });
  return (
    <>
      <p class="answer">{comparison.verdict}</p>
      <Standings {...{ current, rankings }} by={comparison.ranked_by} />
      <NotCounted things={comparison.not_computed} title="Not counted:" />
      <Notes notes={unusable} summary={`${unusable.length} that you cannot use`} />
      <Grounds conditions={comparison} by={comparison.ranked_by} />
    </>
  );
}
