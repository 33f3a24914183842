/** Shields, body armour or the pack, ranked by the damage that gets through. */

import type { Comparison, Standing, Trial } from "../../generated/results.js";
import { usePage } from "../context.js";
import { STANDING, write } from "../figures.js";
import { useLater } from "../later.js";
import { Change } from "../parts/change.js";
import { Adder, Choice, Remove, Suggestions } from "../parts/controls.js";
import { type Option, SelectField } from "../parts/fields.js";
import { Awaited, Notes, Sentence } from "../parts/messages.js";
import { Table } from "../parts/table.js";
import type { State } from "../state.js";
import { Thresholds } from "./thresholds.js";
import { Against, Grounds, useJudged } from "./yardstick.js";

const PLUSES: Option[] = [["", "As worn"], ...Array.from({ length: 10 }, (_, plus): Option => [`${plus}`, `+${plus}`])];

export function Gear() {
  const { state, update, own, names } = usePage();
  const { tries, origin } = state;
  const racks: Option<State["gear"]>[] = [
    ["shields", "Shields"],
    ["armour", "Armour"],
    ["pack", origin?.pack.length ? "Your pack" : "Your list"],
  ];
  const plus = state.plus ? Number(state.plus) : undefined;
  const gear = state.gear === "pack" ? { items: origin?.pack } : { all: state.gear, plus };
  const request = useJudged();
  const later = useLater("compare", { request, rules: own.rules, gear: { ...gear, try: tries } });
  return (
    <>
      <div class="toolbar">
        <Choice label="What to compare" value={state.gear} set={(gear) => update({ gear })} options={racks} />
        <Against />
      </div>
      <Awaited later={later}>{(comparison) => <Ranking comparison={comparison} />}</Awaited>
      <div class="row">
        <Adder
          label="Try something else"
          placeholder="+2 cloak"
          list="items"
          add={(choice) => update({ tries: [...new Set([...tries, choice])] })}
        />
        <Suggestions id="items" names={names.items} />
        {state.gear !== "pack" && (
          <SelectField label="Enchantment" value={state.plus} set={(plus) => update({ plus })} options={PLUSES} />
        )}
      </div>
      {tries.length > 0 && (
        <ul class="chips" tabIndex={-1}>
          {tries.map((choice) => (
            <li key={choice}>
              {choice} <Remove what={choice} remove={() => update({ tries: tries.filter((it) => it !== choice) })} />
            </li>
          ))}
        </ul>
      )}
      {state.gear === "shields" && <Thresholds request={request} plus={plus} />}
    </>
  );
}

function Ranking({ comparison }: { comparison: Comparison }) {
  const { current, trials, spell } = comparison;
  const { tries } = usePage().state;
  const figures = STANDING.filter(({ key }) => key !== (spell ? "spell_penalty" : "spell_failure"));
  const cells = (standing: Standing) =>
    figures.map((figure) => (
      <td key={figure.key}>
        {write(figure.of(standing), figure)}
        <Change from={figure.of(current)} to={figure.of(standing)} style={figure} />
      </td>
    ));
  const isListed = (trial: Trial) => trial.standing || tries.includes(trial.option);
  const unusable = trials
    .filter((trial) => !isListed(trial))
    .map((trial) => `${trial.option}: ${trial.error?.message}`);
  return (
    <>
      <Table title="Gear" kind="stacked ranking" heads={["Least damage first", ...figures.map((it) => it.title)]}>
        <tr class="total">
          <th scope="row">As you are</th>
          {cells(current)}
        </tr>
        {trials.filter(isListed).map(({ option, standing, error, notes }, place) => (
          <tr key={place}>
            <th scope="row">
              {option}
              <small>
                <Sentence text={notes.join("; ")} />
              </small>
            </th>
            {standing ? (
              cells(standing)
            ) : (
              <td class="fault" colSpan={figures.length}>
                <Sentence text={error?.message ?? ""} />
              </td>
            )}
          </tr>
        ))}
      </Table>
      <Notes notes={unusable} summary={`${unusable.length} that you cannot use`} />
      <Grounds basis={comparison} />
    </>
  );
}
