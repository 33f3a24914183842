/** Every figure under both rule sets, each opening to its terms. */

import type { Breakdown } from "../../generated/results.js";
import { usePage } from "../context.js";
import { capitalised, FIGURES, type Figure, POINTS, units, write, writeUnits } from "../figures.js";
import { Change } from "../parts/change.js";
import { SideName, Table } from "../parts/table.js";
import type { Side } from "../side.js";

export function Figures() {
  const { sides } = usePage();
  const had = FIGURES.filter((figure) => sides.some(({ answer }) => answer && figure.of(answer) != null));
  return (
    <>
      <Table
        title="Figures"
        kind="figures"
        heads={["Figure", ...sides.map((side) => <SideName key={side.role} side={side} />), "Change"]}
      >
        {had.map((figure) => (
          <Row key={figure.key} figure={figure} />
        ))}
      </Table>
      <p class="hint">AC, EV and SH are given here before the game rounds them. Open a figure to see its terms.</p>
    </>
  );
}

function Row({ figure }: { figure: Figure }) {
  const { state, update, sides } = usePage();
  const [from, to] = sides.map(({ answer }) => answer && figure.of(answer));
  const breakdownOf = (side: Side) => side.answer?.explanation?.breakdowns.find((it) => it.figure === figure.key);
  const hasTerms = sides.some((side) => breakdownOf(side)?.terms.length);
  const isOpen = hasTerms && state.opened.includes(figure.key);
  const toggle = () =>
    update({ opened: isOpen ? state.opened.filter((key) => key !== figure.key) : [...state.opened, figure.key] });
  return (
    <>
      <tr>
        <th scope="row">
          {hasTerms ? (
            <button type="button" class="opener" aria-expanded={isOpen} onClick={toggle}>
              {figure.title}
            </button>
          ) : (
            <span class="opener">{figure.title}</span>
          )}
        </th>
        {sides.map(({ role, answer }) => (
          <td key={role}>
            {answer && figure.of(answer) === null
              ? (figure.lacking ?? "–")
              : write(answer && figure.of(answer), figure)}
          </td>
        ))}
        <td>
          <Change from={from} to={to} style={figure} />
        </td>
      </tr>
      {isOpen && (
        <tr class="opened">
          <td colSpan={4}>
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
  if (!breakdown) return null;
  const { terms, total, shown } = breakdown;
  const style = { ...POINTS, decimals: terms.every((term) => Number.isInteger(term.amount)) ? 0 : 2 };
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
