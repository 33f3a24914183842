/** The skills: sliders for the three that defend, and a box for each other. */

import { capitalised } from "../figures.js";
import { Group, Picker, Remove } from "../parts/controls.js";
import { NumberField } from "../parts/fields.js";
import { useDraft, without } from "./draft.js";

export const DEFENSIVE = ["armour", "dodging", "shields"];

export function Skills() {
  const { draft, set, names } = useDraft();
  const title = (key: string) =>
    names.skills.find((it) => it.key === key)?.title ?? capitalised(key.replaceAll("_", " "));
  const setLevel = (key: string, level: string) => set({ skills: { ...draft.skills, [key]: level } });
  const field = (key: string) => ({
    label: title(key),
    path: `character.skills.${key}`,
    placeholder: "0",
    kind: "inline",
    value: draft.skills[key] ?? "",
    set: (level: string) => setLevel(key, level),
  });
  const others = Object.keys(draft.skills).filter((key) => !DEFENSIVE.includes(key));
  const unlisted = names.skills.filter(({ key }) => !DEFENSIVE.includes(key) && !others.includes(key));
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
      {others.map((key) => (
        <NumberField key={key} {...field(key)}>
          <Remove what={title(key)} remove={() => set({ skills: without(draft.skills, key) })} />
        </NumberField>
      ))}
      <Picker
        label="Add a skill"
        groups={[["", unlisted.map((it) => [it.key, it.title])]]}
        pick={(key) => setLevel(key, "")}
      />
    </Group>
  );
}
