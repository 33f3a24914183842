/** Taking in a morgue: pasted anywhere, dropped anywhere, or chosen as a file. */

import { useEffect, useRef, useState } from "preact/hooks";
import EXAMPLE from "../../../../examples/morgue.txt";
import type { Fault, Reading } from "../../generated/results.js";
import { decoded, read } from "../../js/engine.js";
import { usePage } from "../context.js";
import { REST, unloaded, wholeEngine } from "../load.js";
import { Picker } from "../parts/controls.js";
import { AS_TYPED } from "../parts/fields.js";
import { FaultLine } from "../parts/messages.js";
import { WHAT_IF } from "../state.js";
import { useArrivals } from "./arrivals.js";
import { isEmpty, isRuleSet, stateOf } from "./reading.js";

/** More than this at one stroke was pasted, even if a phone's keyboard does not say so. */
const LONGEST_TYPED = 40;
/** Well over the engine's own limit, whose message is then the one shown. */
const MOST_BYTES_READ = 1 << 25;

interface Refusal extends Pick<Fault, "message" | "location"> {
  /** A morgue that can still be read under a release of the player's choice. */
  uncovered?: Reading;
}

export function Import() {
  const { state, jump, rulesets } = usePage();
  const [text, setText] = useState("");
  const [refusal, setRefusal] = useState<Refusal>();
  const card = useRef<HTMLElement>(null);
  const reading = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => {
    if (refusal) card.current?.scrollIntoView({ block: "nearest" });
  }, [refusal]);

  /** Puts the file on the page, or gives the reason why not. */
  function load(file: string | Uint8Array, name: string): Refusal | undefined {
    if (typeof file === "string" && /^\s*https?:\/\/\S+\s*$/.test(file)) {
      return { message: "This page fetches nothing. Open that address, copy all of its text, and paste that here." };
    }
    const { value, fault } = read(file, name);
    if (fault) {
      const whatIf = decoded(file);
      if (!isRuleSet(whatIf)) return fault;
      jump({ whatIf, view: "what-if", ...(state.ruleset !== WHAT_IF && { rival: WHAT_IF, isRivalChosen: true }) });
    } else if (isEmpty(value)) {
      return { message: `${name} says nothing about a character.` };
    } else if (value.morgue && !value.request.ruleset) {
      const message = `This morgue (version ${value.morgue.version ?? "unknown"}) is from a fork of the game, or from before ${rulesets.releases[0]}. Under a release of your choice, its figures may not be the game's.`;
      return { message, uncovered: value };
    } else jump(stateOf(value, state, rulesets));
    return undefined;
  }
  async function take(file: string | Uint8Array, name = "the text"): Promise<void> {
    const canRead = await wholeEngine().catch(() => undefined);
    const refused: Refusal | undefined = canRead ? load(file, name) : unloaded(REST);
    setRefusal(refused);
    setText(typeof file === "string" && refused && !refused.uncovered ? file : "");
  }
  function takeUnder(ruleset: string, uncovered: Reading): void {
    // The engine's warnings only ask for a release.
    const morgue = uncovered.morgue && {
      ...uncovered.morgue,
      warnings: [`Its own rules are not those of ${ruleset}.`],
    };
    jump(stateOf({ morgue, request: { ...uncovered.request, ruleset } }, state, rulesets));
    setRefusal(undefined);
  }
  async function open(file: File | undefined): Promise<void> {
    if (!file) return;
    const name = `\`${file.name}\``;
    const bytes = await file
      .slice(0, MOST_BYTES_READ)
      .arrayBuffer()
      .catch(() => undefined);
    if (bytes) await take(new Uint8Array(bytes), name);
    else setRefusal({ message: `cannot read ${name}` });
  }
  function type(typed: string): void {
    setText(typed);
    setRefusal(undefined);
    if (typed.length - text.length <= LONGEST_TYPED) return;
    // Such a keyboard's paste fires an event for each line.
    clearTimeout(reading.current);
    reading.current = setTimeout(() => take(typed));
  }
  const isDragging = useArrivals(take, open);
  const uncovered = refusal?.uncovered;

  return (
    <section class={`card import ${isDragging ? "dragging" : ""}`} aria-label="Morgue" ref={card}>
      {!state.origin && (
        <p class="intro">
          Find out what to wear, what to train and which fights you can win. Paste a <b>morgue</b>: the text file that
          the game writes when you die, or when you press <kbd>#</kbd>. Until then, the character here is made up.
        </p>
      )}
      <div class="joined">
        <textarea
          {...AS_TYPED}
          id="morgue"
          aria-label="Paste a morgue"
          aria-invalid={Boolean(refusal)}
          aria-describedby={refusal && "import-fault"}
          placeholder={isDragging ? "Drop it anywhere" : "Paste a morgue"}
          rows={text ? 4 : 1}
          value={text}
          onInput={(event) => type(event.currentTarget.value)}
        />
        <div class="buttons">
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
          {text && (
            <button type="button" onClick={() => take(text)}>
              Read
            </button>
          )}
        </div>
      </div>
      {!state.origin && (
        <button type="button" class="primary" onClick={() => take(EXAMPLE, "the example")}>
          Try an example morgue
        </button>
      )}
      <FaultLine fault={refusal} id="import-fault" />
      {uncovered && (
        <Picker
          label="Choose a release for it"
          groups={[["", rulesets.releases.toReversed()]]}
          pick={(ruleset) => takeUnder(ruleset, uncovered)}
        />
      )}
    </section>
  );
}
