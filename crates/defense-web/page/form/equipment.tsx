/** What is worn and wielded: picked from the release's items, then edited as text. */

import { useMemo } from "preact/hooks";
import type { Names, Slot } from "../../generated/results.js";
import { Group, Picker, Remove } from "../parts/controls.js";
import { TextField } from "../parts/fields.js";
import { rowPath } from "../request.js";
import { useDraft } from "./draft.js";
import { retyped } from "./edit.js";

const HEADINGS: Record<Slot, string> = {
  body: "Body armour",
  offhand: "Shields and orbs",
  cloak: "Other armour",
  helmet: "Other armour",
  gloves: "Other armour",
  boots: "Other armour",
  barding: "Other armour",
  ring: "Jewellery",
  amulet: "Jewellery",
  weapon: "Weapons",
  quiver: "Missiles",
  talisman: "Others",
  gizmo: "Others",
};

export function Equipment() {
  const { draft, set, commit, edit, names, own } = useDraft();
  const { equipment } = draft;
  const groups = useMemo(() => groupsOf(names), [names]);
  const typed = (items: string[]) => retyped(own.rules, draft, items);
  function remove(item: string, place: number): void {
    const plainly = typed(equipment.toSpliced(place, 1));
    if (draft.counted) commit(plainly);
    else edit({ remove: item }, plainly);
  }
  return (
    <Group title="Equipment">
      {equipment.map((item, place) => (
        <TextField
          key={place}
          isBare
          label={`Item ${place + 1}`}
          path={rowPath("character.equipment", equipment, place)}
          value={item}
          set={(text) => set(typed(equipment.with(place, text)))}
        >
          <Remove what={item} remove={() => remove(item, place)} />
        </TextField>
      ))}
      <Picker label="Add an item" groups={groups} pick={(item) => edit({ wear: item }, typed([...equipment, item]))} />
      <p class="hint">
        Then write it as the game does: <code>{"+2 robe {EV+3}"}</code>
      </p>
    </Group>
  );
}

function groupsOf({ items, artefacts }: Names): [string, string[]][] {
  const under = (heading: string) =>
    items.filter(({ slot }) => slot && HEADINGS[slot] === heading).map((it) => it.name);
  const plain = [...new Set(Object.values(HEADINGS))].map((heading): [string, string[]] => [heading, under(heading)]);
  return [...plain.filter(([, names]) => names.length > 0), ["Artefacts", artefacts.map((it) => it.name)]];
}
