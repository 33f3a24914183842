//! Following every way that a duel can go.

mod branches;
mod independent;
mod part;

use defense_core::{Distribution, Exact};

use self::branches::{Branches, Counts, Path, Paths, join, room_for, total};
use self::part::Part;

use super::attacks::OwnAttack;
use super::wounds::Wounds;
use super::{Bout, MOST_SWINGS, Totals};
use crate::strike::turn::Way;
use crate::strike::{Guard, Verdict};

/// The most multiplications, about, that one duel may take.
const MOST_WORK: usize = 500_000_000;
/// What one step of one path costs, beside its multiplications.
const STEP_WORK: usize = 400;

/// How closely a duel is followed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Precision {
    Full,
    /// For the chance of dying alone. Branches are not told apart by their counts, which matters
    /// only where a side heals or strikes back.
    Quick,
    /// As `Quick`, for a character who cannot die, so that only means are needed.
    Immortal,
}

struct Reckoning<'b> {
    bout: &'b Bout<'b>,
    precision: Precision,
    /// A path less likely than this is dropped.
    negligible: f64,
    counts_actions: bool,
    attack: OwnAttack<'b>,
    replies: Vec<OwnAttack<'b>>,
    /// For each of the monster's blows, the ways that are known.
    ways: Vec<Vec<Way>>,
    totals: Totals,
    costs: Distribution,
    work: usize,
}

impl Bout<'_> {
    /// The means over all fights, and the hit points that the character is down by after those
    /// that it wins.
    pub fn compute(&self, precision: Precision) -> (Totals, Distribution) {
        let offence = &self.hero.offence;
        let heals = self.foe.healing.highest() > 0;
        let stuns = offence
            .attack
            .iter()
            .flatten()
            .any(|it| it.own().is_some_and(|blow| blow.stun_dice > 0));
        let mut reckoning = Reckoning {
            bout: self,
            precision,
            negligible: if precision == Precision::Full { 1e-10 } else { 1e-7 },
            counts_actions: precision == Precision::Full && (heals || stuns),
            attack: OwnAttack::new(self, &offence.attack),
            replies: offence
                .replies
                .iter()
                .map(|reply| OwnAttack::new(self, &reply.attack))
                .collect(),
            ways: vec![Vec::new(); self.harms.len()],
            totals: Totals::default(),
            costs: Distribution::empty(),
            work: 0,
        };
        let can_kill =
            reckoning.attack.can_hurt() || reckoning.replies.iter().any(OwnAttack::can_hurt);
        let can_die =
            precision != Precision::Immortal && self.harms.iter().any(|harm| harm.highest() > 0);
        if can_kill
            && precision == Precision::Immortal
            && let Some(damage) = reckoning.independent_damage()
        {
            return (reckoning.follow_independently(&damage), Distribution::empty());
        }
        let mut branches = Branches::default();
        if can_kill || can_die {
            branches.add(
                Counts::default(),
                &Part::new(Wounds::fresh(&self.foe.hp, heals)),
                self.opening(precision),
            );
        }
        for _ in 0..MOST_SWINGS {
            if branches.is_empty() || reckoning.work > MOST_WORK {
                break;
            }
            branches = reckoning.swing(branches);
            branches = reckoning.monsters_turn(branches);
        }
        (reckoning.totals, reckoning.costs)
    }

    fn opening(&self, precision: Precision) -> Paths {
        let wounded = if precision == Precision::Immortal { 0 } else { self.full() - self.hp };
        let down = Part::new(Distribution::constant(wounded));
        let (mut paths, energy) = (Paths::new(), self.hero.fighter.combat().monster_pace.fresh);
        for (speed, of_speed) in self.foe.speed.iter() {
            for (charges, chance) in self.hero.fighter.blocking.charges.roll(Exact).iter() {
                let path = Path {
                    energy,
                    speed,
                    guard: Guard { charges, ..Guard::default() },
                    has_replied: false,
                };
                join(&mut paths, path, down.times(of_speed * chance));
            }
        }
        paths
    }
}

impl Reckoning<'_> {
    /// The character attacks, and time passes.
    fn swing(&mut self, before: Branches) -> Branches {
        let bout = self.bout;
        let mut after = Branches::default();
        for (counts, wounds, mut paths) in before.into_iter() {
            paths.retain(|(_, down)| down.chance() > self.negligible);
            let chance = total(&paths);
            self.totals.swings += chance;
            self.totals.aut += chance * bout.hero.offence.delay.mean();
            let later = self.after_delay(&paths);
            let outcomes = self.attack.outcomes(counts.monster_guard);
            self.land(&outcomes, (counts, &wounds), &paths, &later, &mut after);
        }
        after
    }

    /// The time of an attack passes: the character heals, and the monster gains energy.
    fn after_delay(&mut self, paths: &Paths) -> Paths {
        let bout = self.bout;
        let mut later = Paths::new();
        for (aut, of_aut) in bout.hero.offence.delay.iter().filter(|it| it.1 > 0.0) {
            let regained = bout.regained(Exact, aut).negated();
            let heals = regained.lowest() < 0 && self.precision != Precision::Immortal;
            for (path, down) in paths {
                let healed = heals.then(|| down.with(down.shape().plus(&regained).at_least(0)));
                let healed = healed.as_ref().unwrap_or(down);
                for (gain, of_gain) in bout.gained(Exact, path.speed, aut).iter() {
                    let path = Path { energy: path.energy + gain, ..*path };
                    join(&mut later, path, healed.times(of_aut * of_gain));
                    self.work += STEP_WORK + down.shape().width();
                }
            }
        }
        later
    }

    /// An attack lands on a branch. Where it kills, the character stands as on `now`. The fights
    /// that go on are as on `later`, and are added `into` those.
    fn land(
        &mut self,
        outcomes: &super::attacks::Outcomes,
        (counts, wounds): (Counts, &Part<Wounds>),
        now: &Paths,
        later: &Paths,
        into: &mut Branches,
    ) {
        let mut kills = 0.0;
        for (&(monster_guard, stun), damage) in outcomes {
            let (alive, killed) = wounds.shape().hurt(damage, &self.bout.foe.hp);
            self.work += STEP_WORK * later.len()
                + damage.width() * (wounds.shape().width() + self.bout.foe.hp.width());
            kills += killed * wounds.weight();
            let alive = wounds.with(alive);
            let survives = alive.chance();
            if survives > self.negligible {
                let stunned = |(path, down): &(Path, Part<Distribution>)| {
                    (Path { energy: path.energy - stun, ..*path }, down.times(survives))
                };
                into.add(
                    Counts { monster_guard, ..counts },
                    &alive.normalised(),
                    later.iter().map(stunned).collect(),
                );
            }
        }
        if self.precision == Precision::Full {
            for (_, down) in now {
                self.costs.include(down.shape(), kills * down.weight());
            }
        }
        self.totals.won += kills * total(now);
    }

    /// The monster acts while it has the energy.
    fn monsters_turn(&mut self, mut waiting: Branches) -> Branches {
        let (foe, ready) = (self.bout.foe, self.bout.hero.fighter.combat().monster_pace.ready);
        let mut done = Branches::default();
        while !waiting.is_empty() && self.work <= MOST_WORK {
            let mut acting = Branches::default();
            for (mut counts, wounds, paths) in waiting.into_iter() {
                let [mut resting, mut paid] = room_for(&paths);
                for (path, down) in &paths {
                    if path.energy < ready {
                        let guard = Guard { charges: path.guard.charges, ..Guard::default() };
                        join(
                            &mut resting,
                            Path { guard, has_replied: false, ..*path },
                            down.clone(),
                        );
                    } else if down.chance() > self.negligible {
                        for (cost, chance) in foe.action.energy.iter() {
                            let path = Path { energy: path.energy - cost, ..*path };
                            join(&mut paid, path, down.times(chance));
                        }
                    }
                    self.work += STEP_WORK;
                }
                done.add(counts, &wounds, resting);
                if !paid.is_empty() {
                    self.totals.monster_attacks += total(&paid);
                    counts.monster_guard.blocks = 0;
                    counts.actions += u32::from(self.counts_actions);
                    let healed = wounds.with(wounds.shape().healed(&foe.healing, &foe.hp));
                    acting.add(counts, &healed, paid);
                }
            }
            waiting = (0..foe.action.strikes.len())
                .fold(acting, |branches, index| self.blow(branches, index));
        }
        done
    }

    /// The monster makes the blow at that index.
    fn blow(&mut self, before: Branches, index: usize) -> Branches {
        let (bout, strike) = (self.bout, &self.bout.foe.action.strikes[index]);
        let can_reply = !self.replies.is_empty();
        let (mut after, mut dodging) = (Branches::default(), Branches::default());
        for (counts, wounds, paths) in before.into_iter() {
            let [mut struck, mut dodged] = room_for(&paths);
            for (path, down) in &paths {
                if self.ways[index].iter().all(|way| way.from != path.guard) {
                    self.ways[index].extend(bout.hero.fighter.ways(strike, path.guard));
                }
                for at in 0..self.ways[index].len() {
                    let Way { from, to, verdict, chance } = self.ways[index][at];
                    let next = Path { guard: to, ..*path };
                    match verdict {
                        _ if from != path.guard => {}
                        Some(Verdict::Hit) => {
                            let hit = self.hit(down.times(chance), &bout.harms[index]);
                            join(&mut struck, next, hit);
                        }
                        Some(Verdict::Dodged) if can_reply => {
                            join(&mut dodged, next, down.times(chance))
                        }
                        _ => join(&mut struck, next, down.times(chance)),
                    }
                }
            }
            after.add(counts, &wounds, struck);
            dodging.add(counts, &wounds, dodged);
        }
        let replied = (0..self.replies.len())
            .fold(dodging, |branches, nth| self.reply(branches, nth, strike.is_first));
        replied.into_iter().for_each(|(counts, wounds, paths)| after.add(counts, &wounds, paths));
        after
    }

    /// The part of `down` that survives a hit.
    fn hit(&mut self, down: Part<Distribution>, harm: &Distribution) -> Part<Distribution> {
        self.work += STEP_WORK + down.shape().width() * harm.width();
        if self.precision == Precision::Immortal {
            self.totals.hp_lost += down.chance() * harm.mean();
            return down;
        }
        let (mut alive, full) = (down.shape().plus(harm), self.bout.full());
        let dead = alive.split_off(full).total();
        self.totals.died += down.weight() * dead;
        if self.precision == Precision::Full {
            let lost = alive.mean() + dead * full as f64 - down.shape().mean();
            self.totals.hp_lost += down.weight() * lost;
        }
        down.with(alive)
    }

    /// The character, having dodged, may make its reply of that index.
    fn reply(&mut self, before: Branches, nth: usize, is_first_blow: bool) -> Branches {
        let reply = &self.bout.hero.offence.replies[nth];
        let mut after = Branches::default();
        for (mut counts, wounds, paths) in before.into_iter() {
            let [mut made, mut not_made] = room_for(&paths);
            for (path, down) in &paths {
                let is_open = if reply.once_an_action { !path.has_replied } else { is_first_blow };
                let chance = if is_open { reply.chance } else { 0.0 };
                let has_replied = path.has_replied || reply.once_an_action;
                join(&mut made, Path { has_replied, ..*path }, down.times(chance));
                join(&mut not_made, *path, down.times(1.0 - chance));
            }
            after.add(counts, &wounds, not_made);
            if !made.is_empty() {
                counts.replies[nth] += u32::from(self.precision == Precision::Full);
                let outcomes = self.replies[nth].outcomes(counts.monster_guard);
                self.land(&outcomes, (counts, &wounds), &made, &made, &mut after);
            }
        }
        after
    }
}
