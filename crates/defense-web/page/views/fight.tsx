/** The chosen monster in full: each blow, its attacks from afar, and the chance of dying. */

import type { NamedOdds, Outlook } from "../../generated/results.js";
import { usePage } from "../context.js";
import { capitalised, ODDS, RISK, write } from "../figures.js";
import { useLater } from "../later.js";
import { Chart } from "../parts/chart.js";
import { Awaited, FaultLine, Notes } from "../parts/messages.js";
import { SideName, Table } from "../parts/table.js";
import type { Side } from "../side.js";

const TURNS = 30;

export function Fight() {
  return usePage().own.request.attack ? <Odds /> : <p class="hint">Name a monster above to see a fight with it.</p>;
}

function Odds() {
  const { own, rival, sides } = usePage();
  const turns = own.request.character.hp == null ? undefined : TURNS;
  const mine = useLater("odds", { rules: own.rules, request: own.request, turns });
  const theirs = useLater("odds", { rules: rival.rules, request: rival.request, turns });
  const fights = sides.flatMap((side) => {
    const outlook = (side === own ? mine : theirs).outcome?.value;
    return outlook ? [{ side, outlook }] : [];
  });
  return (
    <Awaited later={{ ...mine, isBusy: mine.isBusy || theirs.isBusy }}>
      {({ deaths }) => (
        <>
          {deaths ? (
            <Chart
              title={`Chance of dying, if you stand and take it with ${deaths.hp} HP`}
              xLabel="Turns"
              xs={deaths.chances.map((_, turn) => turn + 1)}
              lines={fights.map(({ side, outlook }) => ({
                name: side.name,
                colour: side.role,
                isDashed: side === sides[1],
                values: outlook.deaths?.chances ?? [],
              }))}
              style={RISK}
            />
          ) : (
            <p class="hint">Give the character's HP to see the chance of dying.</p>
          )}
          <FaultLine fault={theirs.outcome?.fault && rival.faults.at(-1)} />
          {fights.map(({ side, outlook }) => (
            <Blows key={side.role} side={side} outlook={outlook} />
          ))}
          <Notes notes={fights.flatMap(({ outlook }) => outlook.assumed)} summary="What this assumes" />
        </>
      )}
    </Awaited>
  );
}

function Blows({ side, outlook }: { side: Side; outlook: Outlook }) {
  const { blows, odds, ranged } = outlook;
  const whole = blows.length > 1 ? [{ ...odds, name: "the whole turn" }] : [];
  const row = (kind: string) => (blow: NamedOdds, place: number) => (
    <tr key={place} class={kind}>
      <th scope="row">{capitalised(blow.name)}</th>
      {ODDS.map((figure) => (
        <td key={figure.key}>{write(figure.of(blow), figure)}</td>
      ))}
    </tr>
  );
  const heads = [
    <>
      Blows in <SideName side={side} />
    </>,
    ...ODDS.map((figure) => figure.title),
  ];
  return (
    <Table title={`Blows under ${side.role === "own" ? "your release" : "the other"}`} kind="stacked" heads={heads}>
      {blows.map(row(""))}
      {whole.map(row("total"))}
      {ranged.map(row(""))}
    </Table>
  );
}
