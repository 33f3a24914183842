/** Whom the character faces, and how their blows fare on each side. */

import { usePage } from "../context.js";
import { at, chances, figure, write } from "../figures.js";
import { foesOf, rowPath } from "../request.js";
import type { Side } from "../side.js";
import type { Foe } from "../state.js";
import { Change } from "./change.js";
import { Remove, Suggestions } from "./controls.js";
import { NumberField, TextField } from "./fields.js";
import { SideName } from "./table.js";
import { Term } from "./term.js";

export function Foes() {
  const { state, update, jump, names } = usePage();
  const foes = foesOf(state);
  const stateWith = ([first, ...rest]: Foe[]) => ({ ...first, foes: rest });
  const monsters = foes.map(({ monster }) => monster);
  return (
    <div class="foes" tabIndex={-1}>
      {foes.map((foe, place) => {
        const path = rowPath("foes", monsters, place);
        const set = (change: Partial<Foe>) => update(stateWith(foes.with(place, { ...foe, ...change })));
        return (
          <div class="row" key={place}>
            <TextField
              label={place ? `Monster ${place + 1}` : "Attacked by"}
              isBare={place > 0}
              placeholder="A monster"
              path={path && `${path}.monster`}
              list="monsters"
              value={foe.monster}
              set={(monster) => set({ monster })}
            />
            <NumberField
              label={place ? `How many of monster ${place + 1}` : "How many"}
              isBare={place > 0}
              path={path && `${path}.count`}
              placeholder="1"
              value={foe.count}
              set={(count) => set({ count })}
            />
            {place > 0 ? (
              <Remove what={foe.monster || "this row"} remove={() => jump(stateWith(foes.toSpliced(place, 1)))} />
            ) : (
              <button
                type="button"
                class="add"
                aria-label="Add another kind of monster"
                title="Add another kind of monster"
                onClick={() => update({ foes: [...state.foes, { monster: "", count: "" }] })}
              >
                +
              </button>
            )}
          </div>
        );
      })}
      <Suggestions id="monsters" names={names.monsters} />
    </div>
  );
}

export function Chances() {
  const { sides } = usePage();
  if (!sides.some((side) => side.answer?.odds)) return null;
  return (
    <div class="pair">
      <SideChances side={sides[0]} />
      <SideChances side={sides[1]} before={sides[0]} />
    </div>
  );
}

function SideChances({ side, before }: { side: Side; before?: Side }) {
  const { answer, role } = side;
  const damage = figure("damage");
  return (
    <section class={`score ${role}`} aria-label={role === "own" ? "Your odds" : "The other odds"}>
      <SideName side={side} />
      <div class="bar" aria-hidden="true">
        {chances().map(({ key, path }) => (
          <span key={key} class={key} style={{ flexGrow: String(at(answer, path) ?? 0) }} />
        ))}
      </div>
      <dl class="chances">
        {chances().map((it) => (
          <div key={it.key} class={it.key}>
            <dt>
              <Term figure={it} />
            </dt>
            <dd data-figure={it.key}>{write(at(answer, it.path), it)}</dd>
          </div>
        ))}
      </dl>
      <p class="damage">
        <b data-figure={damage.key}>{write(at(answer, damage.path), damage)}</b>{" "}
        <span>
          <Term figure={damage} text="damage taken a round" />
        </span>{" "}
        <Change from={at(before?.answer, damage.path)} to={at(answer, damage.path)} style={damage} />
      </p>
    </section>
  );
}
