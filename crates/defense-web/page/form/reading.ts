/** What a morgue or a character file changes on the page. */

import type { Character, Reading, Rulesets, Spell } from "../../generated/results.js";
import { call } from "../../js/engine.js";
import { draftOf, rulesOf } from "../request.js";
import { type State, WHAT_IF } from "../state.js";

export function stateOf({ request, morgue }: Reading, before: State, { releases }: Rulesets): Partial<State> {
  const { character } = request;
  const ruleset = request.ruleset ?? firstWith(character, [before.ruleset, ...releases], before) ?? before.ruleset;
  const { monster, count, kind = "round", ...finer } = request.attack ?? {};
  const isFiner = kind !== "round" || Object.keys(finer).length > 0;
  const typical = call("typical", {
    request: { ruleset, character },
    spells: morgue?.spells ?? [],
  }).value;
  const { ac, ev, sh } = morgue?.printed ?? {};
  return {
    ruleset,
    rival: firstWith(character, rivalsOf(ruleset, before, releases), before) ?? before.rival,
    character: draftOf(character),
    spell: request.spell ? spellText(request.spell) : (typical?.spell ?? ""),
    monster: monster ?? typical?.opponents[0] ?? before.monster,
    count: String(count ?? ""),
    origin: {
      title: morgue?.title ?? "",
      verdict:
        morgue?.warnings.length === 0
          ? `As read, it has the AC ${ac}, EV ${ev} and SH ${sh} that the morgue prints.`
          : "",
      warnings: [
        ...(morgue?.warnings ?? []),
        ...(isFiner ? ["Of the file's attack, this page takes only the monster and the count."] : []),
      ],
      assumed: morgue?.assumed ?? [],
      pack: morgue?.pack ?? [],
      spells: morgue?.spells ?? [],
    },
  };
}

/** The newest first, after the present one if the player may have chosen it for this character. */
function rivalsOf(ruleset: string, before: State, releases: string[]): string[] {
  const isKept = ruleset === before.ruleset || before.rival === WHAT_IF;
  return [...(isKept ? [before.rival] : []), ...releases.toReversed()].filter((name) => name !== ruleset);
}

/** The first of those rule sets that can have the character. */
function firstWith(character: Character, names: string[], state: State): string | undefined {
  return names.find((name) => {
    const rules = rulesOf(name, state);
    const carried = call("carry", { rules, request: { character } }).value;
    return carried && call("calc", { rules, request: { character: carried.character } }).value;
  });
}

function spellText(spell: Spell): string {
  return typeof spell === "string" ? spell : `${spell.level}:${spell.schools.join(",")}`;
}
