/** A figure against a skill, for several shields, body armours or rule sets. */

import type { Figure, Gear } from "../../generated/arguments.js";
import type { SweepTable } from "../../generated/results.js";
import { usePage } from "../context.js";
import { COST, FAILURE, POINTS, RISK, type Style } from "../figures.js";
import { useLater } from "../later.js";
import { Chart } from "../parts/chart.js";
import { Choice, Picker, Remove } from "../parts/controls.js";
import { SelectField } from "../parts/fields.js";
import { Awaited, Notes } from "../parts/messages.js";
import { rulesOf } from "../request.js";
import type { State } from "../state.js";
import { Against, Grounds, useJudged } from "./yardstick.js";

const PLOTTED: [Figure, title: string, Style][] = [
  ["damage", "Damage taken", COST],
  ["exact_ac", "AC", POINTS],
  ["exact_ev", "EV", POINTS],
  ["exact_sh", "SH", POINTS],
  ["blocked", "Chance to block", RISK],
  ["hit", "Chance to be hit", RISK],
  ["attack_delay", "Attack delay (aut)", COST],
  ["shield_penalty", "Shield penalty (EV)", COST],
  ["armour_penalty", "Armour penalty (EV)", COST],
  ["spell_failure", "Spell failure", FAILURE],
];

/** All the body armours at once would be a tangle, so these are the plain ones of every release. */
const GEAR: Record<State["chartLines"], Gear | undefined> = {
  shields: { all: "shields" },
  armour: { try: ["robe", "leather armour", "ring mail", "scale mail", "chain mail", "plate armour"] },
  rulesets: undefined,
};

export function SkillChart() {
  const { state, update, names, own, sides } = usePage();
  const { chartFigure, chartSkill, chartLines } = state;
  const compared = sides.filter((side) => side.answer).map((side) => side.name);
  const rulesets = chartLines === "rulesets" ? [...new Set([...compared, ...state.chartRulesets])] : [own.name];
  const later = useLater("sweep", {
    request: useJudged(),
    vary: `${chartSkill}=0..27:0.5`,
    figures: [chartFigure as Figure],
    rulesets: rulesets.map((name) => rulesOf(name, state)),
    gear: GEAR[chartLines],
  });
  return (
    <>
      <div class="row">
        <SelectField
          label="Plot"
          value={chartFigure}
          set={(chartFigure) => update({ chartFigure })}
          options={PLOTTED.map(([key, title]) => [key, title])}
        />
        <SelectField
          label="Against"
          value={chartSkill}
          set={(chartSkill) => update({ chartSkill })}
          options={names.skills.map((it) => [it.key, it.title])}
        />
      </div>
      <div class="toolbar">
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
        <Against />
      </div>
      {chartLines === "rulesets" && <MoreRulesets plotted={rulesets} />}
      {chartFigure === "spell_failure" && !own.request.spell ? (
        <p class="hint">Name a spell in the character's form to plot its failure.</p>
      ) : (
        <Awaited later={later}>{(sweep) => <Curves sweep={sweep} />}</Awaited>
      )}
    </>
  );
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
  const [figure, title = "", style = POINTS] = PLOTTED.find(([key]) => key === sweep.figures[0]) ?? [];
  const skill = names.skills.find((it) => it.key === sweep.axes[0])?.title ?? sweep.axes[0];
  const arePair = sweep.series.length <= 2 && !sweep.series[0]?.option;
  const lines = sweep.series.flatMap(({ label, error }, place) => {
    const values = sweep.rows.filter((row) => row.series === place).map((row) => row.values[0]);
    const colour = arePair ? sides.find((side) => side.name === label)?.role : undefined;
    return error ? [] : [{ name: label, values, colour, isDashed: arePair && place > 0 }];
  });
  const missing = sweep.series.flatMap(({ label, error }) => (error ? [`${label}: ${error.message}`] : []));
  return (
    <>
      <Chart
        title={`${title}, by ${skill} skill`}
        xLabel={`${skill} skill`}
        xs={[...new Set(sweep.rows.map((row) => Number(row.at[0])))]}
        mark={sweep.own[0] && Number(sweep.own[0].at[0])}
        {...{ lines, style }}
      />
      <Notes notes={missing} />
      {["damage", "blocked", "hit"].includes(figure ?? "") && (
        <Grounds basis={{ ...sweep, spell: null }} hasRules={Boolean(sweep.series[0]?.option)} />
      )}
    </>
  );
}
