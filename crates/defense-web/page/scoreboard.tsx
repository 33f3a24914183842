/** The headline: the character's defences, hit points and resistances under the two rule sets. */

import type { Fault } from "../generated/results.js";
import { usePage } from "./context.js";
import { at, defences, figure, figuresIn, write } from "./figures.js";
import { Glance, usePlace } from "./glance.js";
import { Change } from "./parts/change.js";
import { SelectField } from "./parts/fields.js";
import { useHeldHeight } from "./parts/held.js";
import { FaultLine, Notes } from "./parts/messages.js";
import { SideName } from "./parts/table.js";
import { Term } from "./parts/term.js";
import type { Side } from "./side.js";
import { type State, TRUNK, WHAT_IF } from "./state.js";
import { startingWhatIf } from "./views/what-if.js";

export function Scoreboard() {
  const { own, rival, sides } = usePage();
  const [pair, place] = usePlace();
  const card = useHeldHeight<HTMLElement>(sides.some((side) => side.name === WHAT_IF && !side.answer));
  return (
    <section class="card scoreboard" aria-label="Results" ref={card}>
      <div class="pair" ref={pair}>
        <Score side={own} />
        <Score side={rival} />
      </div>
      <Notes notes={own.answer?.warnings} />
      {sides.map((side) => (
        <Borrowed key={side.role} side={side} />
      ))}
      {place && <Glance place={place} />}
    </section>
  );
}

/** The style sheet puts the older side first. Moving it in the document would drop the focus. */
function Score({ side }: { side: Side }) {
  const { state, update, rulesets, own, sides } = usePage();
  const { answer } = side;
  const before = side === sides[1] ? sides[0] : undefined;
  function choose(name: string): void {
    const chosen = side === own ? { ruleset: name } : { rival: name, isRivalChosen: true };
    update({ ...chosen, ...(name === WHAT_IF && { whatIf: state.whatIf || startingWhatIf(own.name) }) });
  }
  const options = [TRUNK, ...rulesets.releases.toReversed(), ...rulesets.wiki, WHAT_IF];
  return (
    <section
      class={`score ${side.role} ${before ? "newer" : "older"}`}
      aria-label={side === own ? "Your figures" : "The other figures"}
    >
      <SelectField
        label={side === own ? "Your release" : "Compare with"}
        value={side.name}
        set={choose}
        options={options}
      />
      <dl class={`defences ${answer?.carried?.length ? "borrowing" : ""}`} hidden={isBeingMended(side, state)}>
        {defences().map((it) => (
          <div key={it.key}>
            <dt>
              <Term figure={it} />
            </dt>
            <dd>
              <b data-figure={it.key}>{write(at(answer, it.path), it)}</b>
              <Change from={at(before?.answer, it.path)} to={at(answer, it.path)} style={it} />
            </dd>
          </div>
        ))}
      </dl>
      <Body side={side} />
      {!answer && <Trouble side={side} />}
      {side.name === WHAT_IF && state.view !== "what-if" && (
        <button type="button" class="link" onClick={() => update({ view: "what-if" })}>
          Edit these rules
        </button>
      )}
    </section>
  );
}

/** Hit points, willpower, and resistances as the game's screen writes them. The other side has those that differ. */
function Body({ side }: { side: Side }) {
  const { own } = usePage();
  const { answer, role } = side;
  const all = [figure("max_hp"), figure("willpower"), ...figuresIn("resists")];
  const figures = all.filter(({ path }) => side === own || at(own.answer, path) !== at(answer, path));
  if (!answer || !own.answer || figures.length === 0) return null;
  return (
    <ul class="body" aria-label={role === "own" ? "Your hit points and resistances" : "Where the other side's differ"}>
      {figures.map((it) => {
        const amount = at(answer, it.path) ?? 0;
        const isResistance = figuresIn("resists").includes(it);
        const kind = !isResistance ? "" : amount > 0 ? "better" : amount < 0 ? "worse" : "lacking";
        const signs = (amount > 0 ? "+" : "−").repeat(isResistance ? Math.abs(amount) : 0);
        const pips = it.key === "poison" && amount > 1 ? " ∞" : signs;
        return (
          <li key={it.key} class={kind}>
            <Term figure={it} />
            <span data-figure={it.key}>{pips || ` ${write(amount, it)}`}</span>
          </li>
        );
      })}
    </ul>
  );
}

/**
 * Whether the side is a what-if with a mistake, and its box is in view. The box tells the mistake and
 * must not move, so here a short line takes the place of the figures.
 */
function isBeingMended({ name, answer, faults }: Side, { view }: State): boolean {
  return !answer && name === WHAT_IF && view === "what-if" && !faults.at(-1)?.field?.startsWith("character");
}

function Trouble({ side }: { side: Side }) {
  const { state, own } = usePage();
  if (side !== own && !own.answer) return null;
  if (isBeingMended(side, state)) return <p class="fault">The rules have a mistake.</p>;
  return <FaultLine fault={named(side.faults.at(-1))} />;
}

/** Away from its field, a fault keeps the field's name: `Str: expected a whole number`. */
function named(fault: Fault | undefined): Fault | undefined {
  return fault && { ...fault, message: fault.message.replace(/^character\.(\w+\.)?/, "") };
}

function Borrowed({ side }: { side: Side }) {
  const { own } = usePage();
  const carried = side.answer?.carried ?? [];
  const warnings = side.answer?.warnings?.filter((it) => !own.answer?.warnings?.includes(it)) ?? [];
  const summary = (
    <>
      {carried.length > 0 && "* "}
      <SideName side={side} />{" "}
      {carried.length > 0
        ? `borrows or leaves off ${carried.length} ${carried.length > 1 ? "things" : "thing"}`
        : "has something to note"}
    </>
  );
  return <Notes notes={[...carried, ...warnings]} summary={summary} />;
}
