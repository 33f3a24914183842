/** Labelled controls that show their own faults. */

import type { ComponentChildren } from "preact";
import { useId, useMemo } from "preact/hooks";
import type { Fault } from "../../generated/results.js";
import { useFault } from "../context.js";
import { FaultLine } from "./messages.js";

export interface FieldProps<T = string> {
  label: string;
  value: T;
  set: (value: T) => void;
  /** Where the value goes in a request, which is how a fault finds it. */
  path?: string;
  /** The label is only for screen readers. */
  isBare?: boolean;
  /** A fault that only a slow call finds, which `path` cannot. */
  fault?: Fault;
}

/** The attributes that tie a control to its label and its fault, and the frame around it. */
function useField({ label, path, isBare, fault: given }: Omit<FieldProps, "value" | "set">) {
  const [id, fault] = [useId(), useFault(path) ?? given];
  const ties = { id, "aria-invalid": Boolean(fault), "aria-describedby": fault && `${id}-fault` };
  const frame = (control: ComponentChildren, kind = "") => (
    <>
      <div class={`field ${kind}`}>
        <label for={id} class={isBare ? "unseen" : undefined}>
          {label}
        </label>
        {control}
      </div>
      <FaultLine fault={fault} id={`${id}-fault`} />
    </>
  );
  return { ties, frame };
}

export const AS_TYPED = { autocomplete: "off", autocapitalize: "off", spellcheck: false } as const;

export function TextField(props: FieldProps & { list?: string; placeholder?: string; children?: ComponentChildren }) {
  const { ties, frame } = useField(props);
  const { value, set, list, placeholder, children } = props;
  return frame(
    <div class="joined">
      <input {...ties} {...AS_TYPED} {...{ value, list, placeholder }} onInput={(e) => set(e.currentTarget.value)} />
      {children}
    </div>,
    "wide",
  );
}

/** A text box, since a browser's number box hides what it cannot read. Up and Down step it. */
export function NumberField(props: FieldProps & { placeholder?: string; kind?: string; children?: ComponentChildren }) {
  const { ties, frame } = useField(props);
  const { value, set, placeholder, kind, children } = props;
  function step(event: KeyboardEvent): void {
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    const now = Number(value || placeholder || 0);
    if (by === undefined || Number.isNaN(now)) return;
    event.preventDefault();
    set(String(Number((now + by).toFixed(4))));
  }
  return frame(
    <>
      <input
        {...{ ...ties, ...AS_TYPED, value, placeholder }}
        class="number"
        inputMode="decimal"
        onInput={(event) => set(event.currentTarget.value)}
        onKeyDown={step}
      />
      {children}
    </>,
    kind,
  );
}

export type Option<T = string> = T | readonly [value: T, title: string];

export function titled<T extends string>(option: Option<T>): readonly [value: T, title: string] {
  return typeof option === "string" ? [option, option] : option;
}

/** Options under their headings, which may be empty. There can be hundreds, so they are drawn only when they change. */
export function useMenu(groups: [heading: string, options: readonly Option[]][]): ComponentChildren {
  const written = JSON.stringify(groups);
  return useMemo(() => {
    const listed: typeof groups = JSON.parse(written);
    return listed.map(([heading, all]) => {
      const options = all.map(titled).map(([value, title]) => (
        <option key={value} value={value}>
          {title}
        </option>
      ));
      return heading ? (
        <optgroup key={heading} label={heading}>
          {options}
        </optgroup>
      ) : (
        options
      );
    });
  }, [written]);
}

/** A value that is not among the options is kept as one, so that nothing changes unasked. */
export function SelectField<T extends string>(props: FieldProps<T> & { options: readonly Option<T>[] }) {
  const { ties, frame } = useField(props);
  const options = props.options.map(titled);
  if (!options.some(([value]) => value === props.value)) options.unshift([props.value, props.value]);
  const menu = useMenu([["", options]]);
  return frame(
    <select {...ties} value={props.value} onChange={(event) => props.set(event.currentTarget.value as T)}>
      {menu}
    </select>,
    "wide",
  );
}
