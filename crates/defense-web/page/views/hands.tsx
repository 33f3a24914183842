/** Shield or two-hander: the ways to fill the hands, by their risk, and how a fight with each ends. */

import type { Request } from "../../generated/arguments.js";
import type { Duel, Estimate, FigureInfo, Grip } from "../../generated/results.js";
import { usePage } from "../context.js";
import { figure, listed, write, writeError } from "../figures.js";
import { useLater } from "../later.js";
import { Change } from "../parts/change.js";
import { Chart } from "../parts/chart.js";
import { Foes } from "../parts/foes.js";
import { Awaited, Notes } from "../parts/messages.js";
import { briefly, opponents } from "../request.js";
import { NotCounted } from "./fight.js";
import { differing, standingIn } from "./standings.js";
import { Passing, useJudged } from "./yardstick.js";

/** The chart has about this many points. */
const POINTS = 40;
/** Fewer than a duel usually has, since each way is played again at every edit. */
const FIGHTS = 3000;

export function Hands() {
  const { state, own } = usePage();
  const { attack } = own.request;
  const { monster, count } = attack?.attackers?.[0] ?? attack ?? {};
  const duel = monster ? { monster, count } : undefined;
  const request = { ...useJudged(), attack: duel, duel: { ...duel, simulate: FIGHTS } };
  const later = useLater("hands", duel && { request, rules: own.rules, items: state.origin?.pack });
  return (
    <>
      <Foes isOneKind />
      {!state.monster.trim() && <p class="hint">Name a monster to fight.</p>}
      <Awaited later={later}>
        {(grips) => (
          <>
            <Grips grips={grips} foe={opponents(duel ?? {})} />
            <Endings grips={grips} />
          </>
        )}
      </Awaited>
      <Passing />
    </>
  );
}

function nameOf({ items }: Grip): string {
  return items.length > 0 ? listed(items.map(briefly)) : "As you are";
}

function costOf({ duel }: Grip): number {
  return duel?.risk ?? Number.POSITIVE_INFINITY;
}

/** Cheapest first. An option's place gives its colour. */
function ranked(grips: Grip[]): Grip[] {
  return grips.toSorted((a, b) => costOf(a) - costOf(b) || 0);
}

/** A played figure, with its standard error. */
function Played({ estimate, style }: { estimate: Estimate | null | undefined; style: FigureInfo }) {
  return (
    <>
      <b data-figure={style.key}>{write(estimate?.mean, style)}</b>{" "}
      {estimate && <small class="error">{writeError(estimate.standard_error, style)}</small>}
    </>
  );
}

/** The change in the risk. Within twice its standard error, it is level. */
function Difference({ from, to }: { from: Grip | undefined; to: Grip }) {
  const [before, after] = [from?.duel?.simulated.risk, to.duel?.simulated.risk];
  if (!before || !after || from === to) return null;
  const isLevel = Math.abs(after.mean - before.mean) <= 2 * Math.hypot(before.standard_error, after.standard_error);
  if (isLevel) return <span class="change">level</span>;
  return <Change from={before.mean} to={after.mean} style={figure("risk")} />;
}

function Grips({ grips, foe }: { grips: Grip[]; foe: string }) {
  const [cost, death] = [figure("risk"), figure("death")];
  const fights = Math.min(...grips.flatMap((grip) => grip.duel?.simulated.fights ?? []));
  const most = Math.max(...grips.map(costOf).filter(Number.isFinite));
  const standings = grips.map((grip) => grip.standing);
  const [now] = standings;
  const shown = now ? differing(now, standings).filter((it) => it !== cost && it !== death) : [];
  return (
    <>
      <h2>
        {cost.title}, against {foe}
      </h2>
      <p class="hint">
        Risk is the share of your hit points that the fight costs. Each way is played {fights.toLocaleString("en-GB")}{" "}
        times with dice, and ± is the standard error.
        {!grips.map(costOf).every(Number.isFinite) && " A dash means that the fight is not computed."}
      </p>
      <ol class="grips">
        {ranked(grips).map((grip, place) => (
          <li
            key={place}
            class="grip"
            style={{ "--line": `var(--line-${place})`, "--share": Math.min(costOf(grip) / most || 0, 1) }}
          >
            <p>
              <b>{nameOf(grip)}</b>{" "}
              {grip.lacking.length > 0 && <small>You have no {listed(grip.lacking, "disjunction")}.</small>}
            </p>
            <p class="cost">
              <Played estimate={grip.duel?.simulated.risk} style={cost} /> <Difference from={grips[0]} to={grip} />
            </p>
            <ul class="effects">
              <li title={death.title}>
                {death.heading} <Played estimate={grip.duel?.simulated.death} style={death} />
              </li>
              {shown.map((it) => (
                <li key={it.key} title={it.title}>
                  {it.heading} <b>{write(standingIn(grip.standing, it), it)}</b>
                </li>
              ))}
            </ul>
          </li>
        ))}
      </ol>
      {grips.length < 2 && <p class="hint">This character has no other way to fill its hands.</p>}
    </>
  );
}

/** The chance that a fight is not won for so many hit points or fewer. */
function exceeding({ cost_chances }: Duel, lost: number): number {
  return Math.max(0, 1 - cost_chances.slice(0, lost + 1).reduce((sum, chance) => sum + chance, 0));
}

function Endings({ grips }: { grips: Grip[] }) {
  const names = ranked(grips).map(nameOf);
  const duels = ranked(grips).flatMap((grip) => grip.duel ?? []);
  const left = duels.flatMap((duel) => duel.not_computed ?? []);
  // One option may leave out all that another does, and more.
  const uncounted = left.filter((it) => !left.some((other) => other !== it && other.startsWith(it)));
  // The chart stops where the last line has all but levelled out, at its chance of dying.
  const end = (duel: Duel) =>
    duel.cost_chances.findIndex((_, lost) => exceeding(duel, lost) < exceeding(duel, duel.cost_chances.length) + 0.005);
  if (duels.some((duel) => duel.death == null)) return <NotCounted things={uncounted} />;
  const last = Math.max(10, ...duels.map(end));
  const step = Math.ceil(last / POINTS);
  const xs = Array.from({ length: Math.ceil(last / step) + 1 }, (_, place) => place * step);
  return (
    <>
      <Chart
        title="How the fight ends: the chance of losing more than so many HP, or dying"
        xLabel="HP lost"
        xs={xs}
        lines={duels.map((duel, place) => ({ name: names[place] ?? "", values: xs.map((x) => exceeding(duel, x)) }))}
        style={figure("death")}
      />
      <NotCounted things={uncounted} />
      <Notes notes={duels.flatMap((duel) => duel.assumed ?? [])} summary="What this assumes" />
    </>
  );
}

/**
 * The request for advice on shields, once it is known. If the character's weapon takes both hands,
 * it wields another, and `note` says which.
 */
export function useShieldBearer(isNeeded: boolean): { request?: Request; note?: string } {
  const { state, own } = usePage();
  const request = useJudged();
  const later = useLater("one_hander", isNeeded ? { request, rules: own.rules, items: state.origin?.pack } : undefined);
  const grip = later.outcome?.value;
  if (later.isBusy) return {};
  if (!grip) return { request };
  const note = `Your weapon takes both hands, so shields are tried with ${briefly(grip.weapon)}.`;
  return { request: { ...request, character: grip.character }, note };
}
