/** What a player can act on at once: a change of gear, and a skill to train. */

import type { ComponentChildren } from "preact";
import type { Comparison, Training } from "../../generated/results.js";
import { usePage } from "../context.js";
import { useLater } from "../later.js";
import { Awaited } from "../parts/messages.js";
import type { State } from "../state.js";
import { EmptyPack } from "./gear.js";
import { currentOf, Moves, standingAfter } from "./standings.js";
import { Trained } from "./training.js";
import { Grounds, Passing, useJudged } from "./yardstick.js";

export function Overview() {
  const { state, own } = usePage();
  const asked = { request: useJudged(), rules: own.rules };
  const items = state.origin?.pack ?? [];
  const training = useLater("train", asked);
  const pack = useLater(
    "compare",
    items.length > 0 ? { ...asked, gear: { items }, spells: state.origin?.spells } : undefined,
  );

  const advice = training.outcome?.value;
  return (
    <>
      <div class="cards">
        <Card
          title="The best change of gear in the pack"
          link={items.length > 0 ? "Rank the whole pack" : "Shield or two-hander?"}
          to={{ view: "gear", gear: items.length > 0 ? "pack" : "hands" }}
        >
          {items.length > 0 ? <Awaited later={pack}>{(it) => <BestGear comparison={it} />}</Awaited> : <EmptyPack />}
        </Card>
        <Card title="The next skill to train" link="Plan your training" to={{ view: "training" }}>
          <Awaited later={training}>{(it) => <BestSkill advice={it} />}</Awaited>
        </Card>
      </div>
      <Passing />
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
