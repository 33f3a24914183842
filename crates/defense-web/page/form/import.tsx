/** Taking in a morgue: pasted anywhere, dropped anywhere, or chosen as a file. */

import { useEffect, useRef, useState } from "preact/hooks";
import type { Fault } from "../../generated/results.js";
import { read } from "../../js/engine.js";
import { usePage } from "../context.js";
import { AS_TYPED } from "../parts/fields.js";
import { FaultLine } from "../parts/messages.js";
import { stateOf } from "./reading.js";

/** More than this at one stroke was pasted, even if a phone's keyboard does not say so. */
const LONGEST_TYPED = 40;
/** Well over the engine's own limit, whose message is then the one shown. */
const MOST_BYTES_READ = 1 << 25;

export function Import() {
  const { state, jump, rulesets } = usePage();
  const [text, setText] = useState("");
  const [fault, setFault] = useState<Pick<Fault, "message" | "location">>();

  const reading = useRef<ReturnType<typeof setTimeout>>(undefined);

  function take(file: string | Uint8Array, name = "the text"): void {
    const outcome = read(file, name);
    setFault(outcome.fault);
    if (typeof file === "string") setText(outcome.fault ? file : "");
    if (outcome.value) void jump(stateOf(outcome.value, state, rulesets));
  }
  async function open(file: File | undefined): Promise<void> {
    if (!file) return;
    const bytes = await file
      .slice(0, MOST_BYTES_READ)
      .arrayBuffer()
      .catch(() => undefined);
    if (bytes) take(new Uint8Array(bytes), file.name);
    else setFault({ message: `cannot read ${file.name}` });
  }
  function type(typed: string): void {
    setText(typed);
    setFault(undefined);
    if (typed.length - text.length <= LONGEST_TYPED) return;
    // Such a keyboard's paste fires an event for each line.
    clearTimeout(reading.current);
    reading.current = setTimeout(() => take(typed));
  }
  const isDragging = useArrivals(take, open);

  return (
    <section class={`card import ${isDragging ? "dragging" : ""}`} aria-label="Morgue">
      <div class="joined">
        <textarea
          {...AS_TYPED}
          aria-label="Paste a morgue"
          aria-invalid={Boolean(fault)}
          aria-describedby={fault && "import-fault"}
          placeholder={isDragging ? "Drop it anywhere" : "Paste or drop a morgue"}
          rows={text ? 6 : 1}
          value={text}
          onInput={(event) => type(event.currentTarget.value)}
        />
        {text ? (
          <button type="button" onClick={() => take(text)}>
            Read
          </button>
        ) : (
          <label class="button">
            Open a file
            <input
              type="file"
              class="unseen"
              onChange={async ({ currentTarget: input }) => {
                await open(input.files?.[0]);
                input.value = "";
              }}
            />
          </label>
        )}
      </div>
      <FaultLine fault={fault} id="import-fault" />
    </section>
  );
}

/** Passes on what is pasted outside every field, or dropped. Gives whether a file is held over. */
function useArrivals(take: (text: string) => void, open: (file: File | undefined) => void): boolean {
  const [isDragging, setDragging] = useState(false);
  const latest = useRef({ take, open });
  latest.current = { take, open };
  useEffect(() => {
    const listening = new AbortController();
    const on = <K extends keyof WindowEventMap>(name: K, listener: (event: WindowEventMap[K]) => void) =>
      addEventListener(name, listener, { signal: listening.signal });
    function arrive(event: Event, data: DataTransfer | null): void {
      const isInField = event.target instanceof Element && event.target.closest("input, textarea");
      const [file, text] = [data?.files[0], data?.getData("text")];
      if (file) latest.current.open(file);
      else if (text && !isInField) latest.current.take(text);
      else return;
      event.preventDefault();
    }
    on("paste", (event) => arrive(event, event.clipboardData));
    on("dragover", (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setDragging(true);
    });
    on("dragleave", (event) => setDragging((was) => was && event.relatedTarget !== null));
    on("drop", (event) => {
      setDragging(false);
      arrive(event, event.dataTransfer);
    });
    return () => listening.abort();
  }, []);
  return isDragging;
}
