/** The skills: sliders for the three that defend, and a box for each other. */

import { useState } from "preact/hooks";
import { useSkillTitle } from "../context.js";
import { Group, Picker, Remove } from "../parts/controls.js";
import { NumberField } from "../parts/fields.js";
import { useDraft, without } from "./draft.js";
import { reskilled } from "./edit.js";

const DEFENSIVE = ["armour", "dodging", "shields"];
/** More other skills than this, as most morgues have, are folded away. */
const FEW = 3;

export function Skills() {
  const { draft, set, commit, names, own, sides } = useDraft();
  const [isOpen, setOpen] = useState(false);
  const title = useSkillTitle();
  const setLevel = (key: string, level: string) => set(reskilled(own.rules, draft, key, level));
  function remove(key: string): void {
    const untrained = reskilled(own.rules, draft, key, "0");
    commit({ ...untrained, skills: without(untrained.skills, key) });
  }
  const field = (key: string) => ({
    label: title(key),
    path: `character.skills.${key}`,
    placeholder: "0",
    kind: "inline",
    // A level that was worked out from skill points is cut to a tenth, as on the game's screen.
    value: draft.skills[key]?.replace(/^(\d+\.\d)\d{2,}$/, "$1") ?? "",
    set: (level: string) => setLevel(key, level),
  });
  const others = Object.keys(draft.skills).filter((key) => !DEFENSIVE.includes(key));
  const unlisted = names.skills.filter(({ key }) => !DEFENSIVE.includes(key) && !others.includes(key));
  const isLong = others.length > FEW;
  const isFaulty = (key: string) => sides.some(({ faults }) => faults.some((it) => it.field === field(key).path));
  const shown = others.filter((key) => isOpen || !isLong || isFaulty(key));
  return (
    <Group title="Skills">
      {DEFENSIVE.map((key) => (
        <NumberField key={key} {...field(key)}>
          {/* The box does all that the slider does, so the keyboard need not stop at both. */}
          <input
            type="range"
            aria-hidden="true"
            tabIndex={-1}
            max={27}
            step={0.1}
            value={Number(draft.skills[key]?.replace(",", ".")) || 0}
            onInput={(event) => setLevel(key, event.currentTarget.value)}
          />
        </NumberField>
      ))}
      {shown.map((key) => (
        <NumberField key={key} {...field(key)}>
          <Remove what={title(key)} remove={() => remove(key)} />
        </NumberField>
      ))}
      {isLong && (
        <button type="button" class="quiet" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {isOpen ? "Hide the other skills" : `Show ${others.length} other skills`}
        </button>
      )}
      <Picker
        label="Add a skill"
        groups={[["", unlisted.map((it) => [it.key, it.title])]]}
        pick={(key) => {
          setOpen(true);
          commit(reskilled(own.rules, draft, key, ""));
        }}
      />
    </Group>
  );
}
