/** What most characters can leave out: a spell, a god, a form, mutations and statuses. */

import { useMemo, useState } from "preact/hooks";
import type { Listed } from "../../generated/results.js";
import { capitalised } from "../figures.js";
import { Group, Picker, Remove, Suggestions } from "../parts/controls.js";
import { NumberField, type Option, SelectField, TextField } from "../parts/fields.js";
import { rowPath } from "../request.js";
import { isIn } from "../side.js";
import { useDraft, without } from "./draft.js";

const PATHS = ["spell", ...["god", "form", "form_power", "mutations", "statuses"].map((key) => `character.${key}`)];

export function Extras() {
  const { state, update, draft, set, commit, edit, names, sides } = useDraft();
  const [isOpen, setOpen] = useState(false);
  const hasFault = sides.flatMap((side) => side.faults).some((fault) => PATHS.some((path) => isIn(fault, path)));
  const given = [state.spell, draft.god, draft.form, ...Object.keys(draft.mutations), ...draft.statuses].filter(
    Boolean,
  );
  const memorised = state.origin?.spells;
  const spells = useMemo(() => [...(memorised ?? []), ...names.spells], [memorised, names]);
  const takesPower = draft.formPower !== "" || names.forms.some((it) => it.name === draft.form && it.numbers?.length);
  return (
    <details class="extras" open={isOpen || hasFault} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        Spell, god, form, mutations, statuses
        {!isOpen && given.length > 0 && <small>{given.join(", ")}</small>}
      </summary>
      <div class="row">
        <TextField
          label="Spell"
          path="spell"
          list="spells"
          placeholder="For its failure rate"
          value={state.spell}
          set={(spell) => update({ spell })}
        />
        <Suggestions id="spells" names={spells} />
      </div>
      <div class="row">
        <SelectField
          label="God"
          path="character.god"
          value={draft.god}
          set={(god) => commit({ god })}
          options={orNone(names.gods)}
        />
        {draft.god && (
          <NumberField
            label="Piety"
            path="character.god.piety"
            placeholder="160"
            value={draft.piety}
            set={(piety) => set({ piety })}
          />
        )}
      </div>
      <div class="row">
        <SelectField
          label="Form"
          path="character.form"
          value={draft.form}
          set={(form) => edit({ form: form || null }, { form })}
          options={orNone(names.forms)}
        />
        {draft.form && takesPower && (
          <NumberField
            label="Power"
            path="character.form_power"
            value={draft.formPower}
            set={(formPower) => set({ formPower })}
          />
        )}
      </div>
      <Mutations />
      <Statuses />
      <Rest />
    </details>
  );
}

function orNone(listed: Listed[]): Option[] {
  return [["", "None"], ...listed.map((it) => it.name)];
}

function Mutations() {
  const { draft, set, commit, names } = useDraft();
  const setLevel = (name: string, level: string) => set({ mutations: { ...draft.mutations, [name]: level } });
  const unlisted = names.mutations.map((it) => it.name).filter((name) => !(name in draft.mutations));
  return (
    <Group title="Mutations">
      {Object.entries(draft.mutations).map(([name, level]) => (
        <NumberField
          key={name}
          kind="inline"
          label={capitalised(name)}
          path={`character.mutations.${name}`}
          value={level}
          set={(typed) => setLevel(name, typed)}
        >
          <Remove what={name} remove={() => commit({ mutations: without(draft.mutations, name) })} />
        </NumberField>
      ))}
      <Picker
        label="Add a mutation"
        groups={[["", unlisted]]}
        pick={(name) => commit({ mutations: { ...draft.mutations, [name]: "1" } })}
      />
    </Group>
  );
}

function Statuses() {
  const { draft, set, edit, names } = useDraft();
  const { statuses } = draft;
  const numbered = names.statuses.filter(
    ({ name, numbers }) => numbers?.length && statuses.some((it) => it.split(":")[0] === name),
  );
  return (
    <Group title="Statuses">
      {statuses.map((status, place) => (
        <TextField
          key={place}
          isBare
          label={`Status ${place + 1}`}
          path={rowPath("character.statuses", statuses, place)}
          value={status}
          set={(typed) => set({ statuses: statuses.with(place, typed) })}
        >
          <Remove
            what={status}
            remove={() => edit({ end_status: status }, { statuses: statuses.toSpliced(place, 1) })}
          />
        </TextField>
      ))}
      <Picker
        label="Add a status"
        groups={[["", names.statuses.map((it) => it.name)]]}
        pick={(status) => edit({ status }, { statuses: [...statuses, status] })}
      />
      {numbered.map(({ name, numbers = [] }) => (
        <p class="hint" key={name}>
          With its numbers: <code>{[name, ...numbers].join(":")}</code>
        </p>
      ))}
    </Group>
  );
}

/** Numbers from a file that the form has no field for. */
function Rest() {
  const { draft, commit } = useDraft();
  const numbers = Object.entries(draft.rest).filter(
    ([key, value]) => (typeof value === "number" && key !== "hp") || key === "pips",
  );
  if (numbers.length === 0) return null;
  return (
    <Group title="Also in the file">
      <ul class="chips">
        {numbers.map(([key, value]) => (
          <li key={key}>
            <code>{`${key} = ${value}`}</code>
            <Remove what={key} remove={() => commit({ rest: without(draft.rest, key) })} />
          </li>
        ))}
      </ul>
    </Group>
  );
}
