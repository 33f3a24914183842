/** A figure against a skill, for several shields, body armours or rule sets. */

import type { Figure, Gear } from "../../generated/arguments.js";
import type { SweepTable } from "../../generated/results.js";
import { usePage } from "../context.js";
import { allFigures, figure, figuresIn, isRounded } from "../figures.js";
import { useLater, usePlayed } from "../later.js";
import { Chart } from "../parts/chart.js";
import { Choice, Picker, Remove } from "../parts/controls.js";
import { SelectField } from "../parts/fields.js";
import { Awaited, Notes } from "../parts/messages.js";
import { briefly, rulesOf } from "../request.js";
import type { State } from "../state.js";
import { Grounds, type Judged, useJudged } from "./against.js";

/** More lines than this would be a tangle. */
const MOST_LINES = 8;

/** The figures that a skill can move, of those that a result has. */
function plottable() {
  return allFigures().filter((it) => it.path && !isRounded(it) && !figuresIn("resists").includes(it));
}

export function SkillChart() {
  const { state, update, names, own, sides } = usePage();
  const { chartFigure, chartSkill, chartLines } = state;
  const compared = sides.filter((side) => side.answer).map((side) => side.name);
  const rulesets = chartLines === "rulesets" ? [...new Set([...compared, ...state.chartRulesets])] : [own.name];
  const gear: Record<State["chartLines"], Gear | undefined> = {
    shields: { all: "shields" },
    armour: { all: "armour", try: ["as worn"] },
    rulesets: undefined,
  };
  const { judged, note } = useShieldBearer(chartLines === "shields");
  const later = usePlayed(
    "sweep",
    judged && {
      ...judged,
      request: { ...judged.request, borrow: true },
      vary: `${chartSkill}=0..27`,
      figures: [chartFigure as Figure],
      rulesets: rulesets.map((name) => rulesOf(name, state)),
      gear: gear[chartLines],
    },
    undefined,
    !judged,
  );
  return (
    <>
      <div class="row">
        <SelectField
          label="Plot"
          value={chartFigure}
          set={(chartFigure) => update({ chartFigure })}
          options={plottable().map(({ key, title }) => [key, title])}
        />
        <SelectField
          label="By skill in"
          value={chartSkill}
          set={(chartSkill) => update({ chartSkill })}
          options={names.skills.map((it) => [it.key, it.title])}
        />
      </div>

      <Choice
        label="A line for each of"
        value={chartLines}
        set={(chartLines) => update({ chartLines })}
        options={[
          ["shields", "Shields"],
          ["armour", "Armour"],
          ["rulesets", "Releases"],
        ]}
      />

      {chartLines === "rulesets" && <MoreRulesets plotted={rulesets} />}
      {note && <p class="caution">{note}</p>}
      {chartFigure === "spell_failure" && !own.request.spell ? (
        <p class="hint">Name a spell under “Cast a spell” to plot its failure.</p>
      ) : (
        <Awaited later={later}>{(sweep) => <Curves sweep={sweep} />}</Awaited>
      )}
    </>
  );
}

/** The arguments, once they are known. If the character's weapon takes both hands, it wields another, and `note` says which. */
function useShieldBearer(isNeeded: boolean): { judged?: Judged; note?: string } {
  const judged = useJudged();
  const later = useLater("one_hander", isNeeded ? { ...judged, quick: true } : undefined);
  const grip = later.outcome?.value;
  if (later.isBusy) return {};
  if (!grip) return { judged };
  const note = `Your weapon takes both hands, so shields are tried with ${briefly(grip.weapon)}.`;
  return { judged: { ...judged, request: { ...judged.request, character: grip.character } }, note };
}

function MoreRulesets({ plotted }: { plotted: string[] }) {
  const { state, update, rulesets } = usePage();
  const { chartRulesets } = state;
  const others = rulesets.releases.filter((name) => !plotted.includes(name)).reverse();
  return (
    <ul class="chips" tabIndex={-1}>
      {chartRulesets.map((name) => (
        <li key={name}>
          {name}{" "}
          <Remove what={name} remove={() => update({ chartRulesets: chartRulesets.filter((it) => it !== name) })} />
        </li>
      ))}
      <li class="adding">
        <Picker
          label="Add a release"
          groups={[["", others]]}
          pick={(name) => update({ chartRulesets: [...chartRulesets, name] })}
        />
      </li>
    </ul>
  );
}

function Curves({ sweep }: { sweep: SweepTable }) {
  const { names, sides } = usePage();
  const style = figure(sweep.figures[0] ?? "damage");
  const skill = names.skills.find((it) => it.key === sweep.axes[0])?.title ?? sweep.axes[0];
  const arePair = sweep.series.length <= 2 && !sweep.series[0]?.option;
  const lines = sweep.series.flatMap(({ label, error }, place) => {
    const values = sweep.rows.filter((row) => row.series === place).map((row) => row.values[0]);
    const colour = arePair ? sides.find((side) => side.name === label)?.role : undefined;
    return error ? [] : [{ name: label, values, colour, isDashed: arePair && place > 0 }];
  });
  const shown = sweep.series[0]?.option ? spread(lines, MOST_LINES) : lines;
  const missing = sweep.series.flatMap(({ label, error }) => (error ? [`${label}: ${error.message}`] : []));
  return (
    <>
      <Chart
        title={`${style.title}, by ${skill} skill`}
        xLabel={`${skill} skill`}
        xs={[...new Set(sweep.rows.map((row) => Number(row.at[0])))]}
        mark={sweep.own[0] && Number(sweep.own[0].at[0])}
        lines={shown}
        style={style}
      />
      {shown.length < lines.length && (
        <p class="hint">
          These are {shown.length} of {lines.length}, from the lightest to the heaviest, and your own. Gear ranks them
          all.
        </p>
      )}
      <Notes notes={missing} />
      {sweep.opponents.length > 0 && (
        <Grounds conditions={{ ...sweep, spell: null }} hasRules={Boolean(sweep.series[0]?.option)} />
      )}
    </>
  );
}

/** At most that many of a list, evenly spaced from its first to its last. */
function spread<T>(all: T[], most: number): T[] {
  const places = Array.from({ length: most }, (_, nth) => Math.round((nth * (all.length - 1)) / (most - 1)));
  return all.filter((_, place) => places.includes(place));
}
