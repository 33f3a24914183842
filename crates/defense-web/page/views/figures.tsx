/** Every figure under both rule sets, each opening to its terms. */

import type { Breakdown, Explanation, FigureInfo } from "../../generated/results.js";
import { call } from "../../js/engine.js";
import { usePage } from "../context.js";
import { allFigures, at, capitalised, isRounded, leaf, units, write, writeUnits } from "../figures.js";
import { Change } from "../parts/change.js";
import { SideName, Table } from "../parts/table.js";
import { opponents } from "../request.js";
import type { Side } from "../side.js";

export function Figures() {
  const { own, sides } = usePage();
  const had = allFigures().filter((it) => !isRounded(it) && sides.some(({ answer }) => at(answer, it.path) != null));
  const explanations = sides.map(({ rules, request }) => {
    return call("calc", { rules, request: { ...request, attack: undefined }, explain: true }).value?.explanation;
  });
  const { attack, spell } = own.request;
  return (
    <>
      <Table
        title="Figures"
        kind="figures"
        heads={["Figure", ...sides.map((side) => <SideName key={side.role} side={side} />), "Change"]}
      >
        {had.map((figure) => (
          <Row key={figure.key} figure={figure} explanations={explanations} />
        ))}
      </Table>
      <p class="hint">
        Open a figure to see what it means, and its terms. {attack && `The odds are against ${opponents(attack)}.`}{" "}
        {spell && `The spell is ${spell}.`}
      </p>
    </>
  );
}

function Row({ figure, explanations }: { figure: FigureInfo; explanations: (Explanation | null | undefined)[] }) {
  const { state, update, sides } = usePage();
  const [from, to] = sides.map(({ answer }) => at(answer, figure.path));
  const name = leaf(figure);
  const breakdownOf = (side: Side) => explanations[sides.indexOf(side)]?.breakdowns.find((it) => it.figure === name);
  const isOpen = state.opened.includes(name);
  const toggle = () =>
    update({ opened: isOpen ? state.opened.filter((key) => key !== name) : [...state.opened, name] });
  return (
    <>
      <tr>
        <th scope="row">
          <button type="button" class="opener" aria-expanded={isOpen} onClick={toggle}>
            {figure.title}
          </button>
        </th>
        {sides.map(({ role, answer }) => (
          <td key={role}>
            {at(answer, figure.path) === null
              ? figure.key === "max_blocks"
                ? "no limit"
                : "none"
              : write(at(answer, figure.path), figure)}
          </td>
        ))}
        <td>
          <Change from={from} to={to} style={figure} />
        </td>
      </tr>
      {isOpen && (
        <tr class="opened">
          <td colSpan={4}>
            <p class="hint">{figure.meaning}</p>
            <div class="halves">
              {sides.map((side) => (
                <Terms key={side.role} side={side} breakdown={breakdownOf(side)} />
              ))}
            </div>
          </td>
        </tr>
      )}
    </>
  );
}

/** Each amount is a step between rounded running totals, so the amounts shown make the total shown. */
function Terms({ side, breakdown }: { side: Side; breakdown: Breakdown | undefined }) {
  if (!breakdown?.terms.length) return null;
  const { terms, total, shown } = breakdown;
  const style = { decimals: terms.every((term) => Number.isInteger(term.amount)) ? 0 : 2 };
  const upTo = (count: number) =>
    units(
      terms.slice(0, count).reduce((sum, term) => sum + term.amount, 0),
      style,
    );
  return (
    <div class={`terms ${side.role}`}>
      <SideName side={side} />
      <dl>
        {terms.map((term, place) => (
          <div key={place}>
            <dt>
              {capitalised(term.label)} {term.rounding === "random" && <small>mean of a roll</small>}
            </dt>
            <dd>{writeUnits(upTo(place + 1) - upTo(place), style, place ? "+" : "")}</dd>
          </div>
        ))}
        <div class="total">
          <dt>Total {shown && <small>{`shown as ${shown.value}, ${shown.rounding}`}</small>}</dt>
          <dd>{write(total, style)}</dd>
        </div>
      </dl>
    </div>
  );
}
