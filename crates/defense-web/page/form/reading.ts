/** What a morgue or a character file changes on the page. */

import type { Character, Opponent, Reading, Rulesets, Spell } from "../../generated/results.js";
import { call, read } from "../../js/engine.js";
import { defences, listed } from "../figures.js";
import { draftOf, rulesOf } from "../request.js";
import { faultIn } from "../side.js";
import type { Foe, State } from "../state.js";

/** Whether the file gives nothing but the defaults, as `{}` does. */
export function isEmpty({ request }: Reading): boolean {
  return JSON.stringify(request) === JSON.stringify(read("{}", "nothing").value?.request);
}

/** Whether the text is a rule set, even one with a mistake. */
export function isRuleSet(text: string): boolean {
  return /^\s*extends\s*=/m.test(text) || !faultIn(text);
}

export function stateOf({ request, morgue }: Reading, before: State, { releases, latest }: Rulesets): Partial<State> {
  const { character, attack } = request;
  const candidates = [before.ruleset, ...releases.toReversed()];
  const ruleset = request.ruleset ?? candidates.find((name) => canHave(name, character, before)) ?? before.ruleset;
  const typical = call("typical", { request: { ruleset, character } }).value;
  const isHealthy = character.hp === call("calc", { request: { ruleset, character } }).value?.max_hp;
  const attackers = attack?.attackers?.length ? attack.attackers : [attack ?? {}];
  const [first, ...foes] = attackers.filter((it) => it.monster).map(foeOf);
  const isKept = before.isRivalChosen || ruleset === latest;
  const rivals = [...(isKept ? [before.rival] : []), ...releases.toReversed()];

  const figures = listed(defences().map(({ heading }) => heading));
  return {
    ruleset,
    rival: rivals.find((name) => name !== ruleset),
    character: draftOf(isHealthy ? { ...character, hp: null } : character),
    spell: request.spell ? spellText(request.spell) : (typical?.spell ?? ""),
    ...(first ?? { monster: typical?.monster ?? before.monster, count: "" }),
    foes,
    tries: [],
    plus: "",
    keepsPassing: false,
    place: "",
    pips: [],
    against: first ? "chosen" : "typical",
    origin: {
      title: morgue?.title ?? "",
      verdict: morgue?.warnings.length === 0 ? `Matches the morgue's ${figures} in ${ruleset}.` : "",
      warnings: [
        ...(morgue?.warnings ?? []),
        ...(attackers.some(isFiner)
          ? ["Of the file's attack, this page takes only the monsters and their counts."]
          : []),
      ],
      assumed: morgue?.assumed ?? [],
      pack: morgue?.pack ?? request.pack ?? [],
      spells: character.spells ?? [],
      diedWith: request.died_with ?? undefined,
      ending: request.ending ?? [],
      lacksSkills: request.lacks_skills ?? undefined,
      passing: [],
      isEdited: false,
    },
  };
}

function canHave(name: string, character: Character, state: State): boolean {
  return !call("calc", { rules: rulesOf(name, state), request: { character } }).fault;
}

function foeOf({ monster, count }: Opponent): Foe {
  return { monster: monster ?? "", count: String(count ?? "") };
}

function isFiner({ monster, count, kind = "round", ...finer }: Opponent): boolean {
  return kind !== "round" || Object.keys(finer).length > 0;
}

function spellText(spell: Spell): string {
  return typeof spell === "string" ? spell : `${spell.level}:${spell.schools.join(",")}`;
}
