/** What a player can act on at once: a change of gear, and a skill to train. */

import type { ComponentChildren } from "preact";
import type { Comparison, Standing, Training } from "../../generated/results.js";
import { usePage, useSkillTitle } from "../context.js";
import { figure, LEVEL, write } from "../figures.js";
import { useLater } from "../later.js";
import { changeOf } from "../parts/change.js";
import { Awaited } from "../parts/messages.js";
import type { State } from "../state.js";
import { EmptyPack } from "./gear.js";
import { currentOf, Moves, standingAfter, standingIn } from "./standings.js";
import { Trained, worth } from "./training.js";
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
  const { trials, ranked_by } = comparison;
  const current = currentOf(comparison);
  const by = figure(ranked_by ?? "damage");
  const gains = (after: Standing) => changeOf(standingIn(current, by), standingIn(after, by), by) < 0;
  const levelled = trials.map((it) => ({ ...it, standing: standingAfter(it, current) }));
  const best = levelled.find(({ standing, ruins }) => standing && !ruins?.length && gains(standing));
  if (!best?.standing) return <p class="answer">Nothing in it beats what you wear.</p>;
  return (
    <>
      <p class="answer">{best.option}</p>
      <Moves current={current} after={best.standing} />
    </>
  );
}

function BestSkill({ advice }: { advice: Training }) {
  const title = useSkillTitle();
  const best = advice.skills.find((gain) => worth(advice, gain) > 0);
  if (!best) return <p class="answer">One more level of a skill gains nothing.</p>;
  const isLevel = Math.abs(best.saved ?? 0) <= 2 * (best.saved_error ?? 0);
  return (
    <>
      <p class="answer">
        {title(best.skill)} to {write(best.target, LEVEL)} <small>for {best.points} skill points</small>
      </p>
      <Trained current={currentOf(advice)} after={best.standing} isLevel={isLevel} />
    </>
  );
}
