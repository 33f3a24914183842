/** What a player can act on at once: how fights go there, a change of gear, and a skill to train. */

import type { ComponentChildren } from "preact";
import type { Comparison, Training } from "../../generated/results.js";
import { usePage } from "../context.js";
import { usePlayed } from "../later.js";
import { Awaited } from "../parts/messages.js";
import type { State } from "../state.js";
import { Grounds, KILLER, useCircumstances, useJudged } from "./against.js";
import { DuelSummary, useDuel } from "./duel.js";
import { EmptyPack } from "./gear.js";
import { Consequences, currentOf, Moves, standingAfter } from "./standings.js";
import { Trained } from "./training.js";

export function Overview() {
  const { state } = usePage();
  const [judged, { killer }] = [useJudged(), useCircumstances()];
  const hasPack = Boolean(state.origin?.pack.length);
  const pack = usePlayed("compare", hasPack ? judged : undefined);
  const death = useDuel(killer && state.against !== "killer" ? { ...judged, monsters: [KILLER] } : undefined);
  const fight = useDuel(judged);
  const training = usePlayed("train", judged);

  const advice = training.outcome?.value;
  return (
    <>
      <div class="cards">
        {killer && state.against !== "killer" && (
          <Card
            title={`The fight with your killer: ${killer}`}
            link="See that fight"
            to={{ view: "fight", against: "killer" }}
          >
            <Awaited later={death}>{({ duel }) => duel && <DuelSummary duel={duel} />}</Awaited>
          </Card>
        )}
        <Card
          title="The best change of gear in the pack"
          link={hasPack ? "Rank the whole pack" : "Shield or two-hander?"}
          to={{ view: "gear", gear: hasPack ? "pack" : "hands" }}
        >
          {hasPack ? <Awaited later={pack}>{(it) => <BestGear comparison={it} />}</Awaited> : <EmptyPack />}
        </Card>
        <Card title="Are you ready?" link="See the fights" to={{ view: "fight" }}>
          <Awaited later={fight}>{({ duel }) => duel && <DuelSummary duel={duel} />}</Awaited>
        </Card>
        <Card title="The next skill to train" link="Plan your training" to={{ view: "training" }}>
          <Awaited later={training}>{(it) => <BestSkill advice={it} />}</Awaited>
        </Card>
      </div>
      {advice && <Grounds conditions={advice} by={advice.ranked_by} />}
    </>
  );
}

function Card({
  title,
  link,
  to,
  children,
}: {
  title: string;
  link: string;
  to: Partial<State>;
  children: ComponentChildren;
}) {
  const { jump } = usePage();
  return (
    <section aria-label={title}>
      <h2>{title}</h2>
      {children}
      <button type="button" class="link" onClick={() => jump(to)}>
        {link}
      </button>
    </section>
  );
}

function BestGear({ comparison }: { comparison: Comparison }) {
  const current = currentOf(comparison);
  const best = comparison.trials.find((it) => it.option === comparison.best);
  const after = best && standingAfter(best, current);
  return (
    <>
      <p class="answer">{comparison.verdict}</p>
      {best && <Consequences trial={best} />}
      {after && <Moves current={current} after={after} />}
    </>
  );
}

function BestSkill({ advice }: { advice: Training }) {
  const best = advice.skills.find((it) => it.gain > 0);
  return (
    <>
      <p class="answer">{advice.verdict}</p>
      {best && <Trained current={currentOf(advice)} after={best.standing} />}
    </>
  );
}
