/** Controls that add to a list, take from one, or choose from a few. */

import type { ComponentChildren } from "preact";
import { useId, useMemo, useRef, useState } from "preact/hooks";
import { AS_TYPED, type FieldProps, type Option, titled, useMenu } from "./fields.js";

/** Names to complete from. There can be hundreds, so they are drawn again only when they change. */
export function Suggestions({ id, names }: { id: string; names: readonly (string | { name: string })[] }) {
  return useMemo(() => {
    const values = new Set(names.map((it) => (typeof it === "string" ? it : it.name)));
    return (
      <datalist id={id}>
        {Array.from(values, (value) => (
          <option key={value} value={value} />
        ))}
      </datalist>
    );
  }, [id, names]);
}

/** A box that adds what is typed in it to a list. */
export function Adder({
  label,
  list,
  placeholder,
  add,
}: {
  label: string;
  list: string;
  placeholder: string;
  add: (name: string) => void;
}) {
  const [id, [text, setText]] = [useId(), useState("")];
  function submit(event: Event): void {
    event.preventDefault();
    if (text.trim()) add(text.trim());
    setText("");
  }
  return (
    <form class="field wide adder" onSubmit={submit}>
      <label for={id}>{label}</label>
      <div class="joined">
        <input
          {...{ ...AS_TYPED, id, list, placeholder }}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button type="submit">Add</button>
      </div>
    </form>
  );
}

/** The button goes with its row, so the keyboard's place moves to the group that held it. */
export function Remove({ what, remove }: { what: string; remove: () => void }) {
  return (
    <button
      type="button"
      class="remove"
      aria-label={`Remove ${what}`}
      onClick={(event) => {
        event.currentTarget.closest<HTMLElement>("[tabindex]")?.focus({ preventScroll: true });
        remove();
      }}
    >
      ×
    </button>
  );
}

/** A menu that adds to a list. */
export function Picker({
  label,
  groups,
  pick,
}: {
  label: string;
  groups: [string, Option[]][];
  pick: (value: string) => void;
}) {
  const menu = useMenu(groups);
  const [chosen, setChosen] = useState("");
  const isBrowsing = useRef(false);
  function commit(value: string): void {
    setChosen("");
    if (value) pick(value);
  }
  // Keys step through a closed menu one change at a time, so they choose only with Enter or Add.
  function onKeyDown(event: KeyboardEvent): void {
    isBrowsing.current = event.key !== "Enter";
    if (event.key !== "Enter" || !chosen) return;
    event.preventDefault();
    commit(chosen);
  }
  return (
    <div class="joined picker">
      <select
        aria-label={label}
        value={chosen}
        onKeyDown={onKeyDown}
        onKeyUp={() => (isBrowsing.current = false)}
        onPointerDown={() => (isBrowsing.current = false)}
        onChange={({ currentTarget: { value } }) => (isBrowsing.current ? setChosen(value) : commit(value))}
      >
        <option value="">+ {label}</option>
        {menu}
      </select>
      {chosen && (
        <button type="button" onClick={() => commit(chosen)}>
          Add
        </button>
      )}
    </div>
  );
}

/** A few choices, all in sight. */
export function Choice<T extends string>({
  label,
  value,
  set,
  options,
  kind = "",
}: FieldProps<T> & { options: readonly Option<T>[]; kind?: string }) {
  const name = useId();
  return (
    <fieldset class={`choice ${kind}`}>
      <legend class="unseen">{label}</legend>
      {options.map(titled).map(([option, title]) => (
        <label key={option}>
          <input type="radio" name={name} checked={option === value} onChange={() => set(option)} />
          {title}
        </label>
      ))}
    </fieldset>
  );
}

export function Group({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <fieldset tabIndex={-1}>
      <legend>{title}</legend>
      {children}
    </fieldset>
  );
}
