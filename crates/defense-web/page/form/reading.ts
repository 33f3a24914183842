/** What a morgue or a character file changes on the page. */

import type { Reading, Rulesets, Spell } from "../../generated/results.js";
import { call } from "../../js/engine.js";
import { draftOf } from "../request.js";
import type { State } from "../state.js";

export function stateOf({ request, morgue }: Reading, before: State, rulesets: Rulesets): Partial<State> {
  const ruleset = request.ruleset ?? before.ruleset;
  const { monster, count, kind = "round", ...finer } = request.attack ?? {};
  const isFiner = kind !== "round" || Object.keys(finer).length > 0;
  const typical = call("typical", {
    request: { ruleset, character: request.character },
    spells: morgue?.spells ?? [],
  }).value;
  const { ac, ev, sh } = morgue?.printed ?? {};
  return {
    ruleset,
    rival: rivalOf(ruleset, before, rulesets),
    character: draftOf(request.character),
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

/** An old character is set against the latest release, and a new one against the one before. */
function rivalOf(ruleset: string, before: State, { releases, latest }: Rulesets): string {
  if (ruleset === before.ruleset || !releases.includes(before.rival)) return before.rival;
  return ruleset === latest ? (releases.at(-2) ?? latest) : latest;
}

function spellText(spell: Spell): string {
  return typeof spell === "string" ? spell : `${spell.level}:${spell.schools.join(",")}`;
}
