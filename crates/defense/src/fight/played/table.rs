//! The throw of one strike.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::rc::Rc;

use defense_core::{Exact, Flag, Seeded};
use enumset::{EnumSet, enum_set};
use foldhash::HashMap;

use crate::rules::rows::Affliction::{self, *};
use crate::strike::condition::Status;
use crate::strike::means::Means;
use crate::strike::{Defender, Guard, Strike, Verdict, Way};

/// The effects on a monster that change its strikes.
const ATTACKING: EnumSet<Affliction> =
    enum_set!(Might | Berserk | Invisibility | Rolling | Weakness | Deformation);
/// Those that change the strikes at it.
const DEFENDING: EnumSet<Affliction> = enum_set!(
    Invisibility | PhaseShift | Corrosion | Deformation | Vitrification | Constriction | Scorching
);

/// The table of each meeting that has occurred. A strike and a defender are known by their
/// addresses, which last as long as the fight's setup and stances do.
#[derive(Default)]
pub(super) struct Tables(HashMap<Meeting, Rc<Table>>);

/// The addresses of a strike and a defender, the effects on each, and the hit dice that are drained.
type Meeting = ([usize; 2], [EnumSet<Affliction>; 2], i64);

impl Tables {
    /// `effects` are those on the attacker and on the defender. The attacker has lost `drained` hit dice.
    pub fn of(
        &mut self,
        strike: &Strike,
        defender: &Defender,
        effects: [EnumSet<Affliction>; 2],
        drained: i64,
    ) -> Rc<Table> {
        let addresses = [std::ptr::from_ref(strike).addr(), std::ptr::from_ref(defender).addr()];
        // What is on the character is in its stance.
        let none = EnumSet::empty();
        let effects = if defender.is_monster {
            [none, effects[1] & DEFENDING]
        } else {
            [effects[0] & ATTACKING, none]
        };
        let table = || Rc::new(Table::new(strike.clone(), defender.clone(), effects, drained));
        self.0.entry((addresses, effects, drained)).or_insert_with(table).clone()
    }
}

/// The exact chances of one strike against one defender, from which a throw is read.
///
/// The verdict and the damage each take one random number, and a higher number never gives a hit
/// in place of a miss, or less damage. So two characters that differ a little get nearly the same
/// fight from the same seed.
pub(super) struct Table {
    pub strike: Strike,
    pub defender: Defender,
    /// One for each guard that the strike has met.
    verdicts: RefCell<Vec<Verdicts>>,
    /// The least damage of a hit after AC, and the running sums of the chances from there up.
    damage: Option<(i64, Vec<f64>)>,
    /// The mean of what a hit takes from the character, without its flavour and its brand.
    mean_harm: f64,
}

/// The ways for a strike to go against one guard.
struct Verdicts {
    guard: Guard,
    /// The hit comes first.
    ways: Vec<Way>,
    sums: Vec<f64>,
    /// The mean of what the strike takes from the character.
    mean_harm: f64,
}

impl Table {
    fn new(
        mut strike: Strike,
        mut defender: Defender,
        [ours, theirs]: [EnumSet<Affliction>; 2],
        drained: i64,
    ) -> Self {
        strike.manner.invisible |= ours.contains(Invisibility);
        if let Means::Melee(blow) = &mut strike.means {
            blow.condition.extend((!ours.is_disjoint(Might | Berserk)).then_some(Status::Might));
            blow.condition.extend(ours.contains(Weakness).then_some(Status::Weak));
            let (whole, deformed) = (blow.hd.max(1), defender.combat().ailments.deformed_hd);
            let left = (whole - drained).max(1);
            let left = if ours.contains(Deformation) { deformed.of(left).max(1) } else { left };
            if left < whole {
                (blow.hd, strike.origin.hd) = (left, left);
                blow.damage = (2 * blow.damage * left + whole) / (2 * whole);
            }
            if ours.contains(Rolling) {
                blow.damage = defender.combat().tactics.rolling_blow.of(blow.damage);
            }
        }
        if !theirs.is_empty() {
            defender.soaking.ac.value = armour_left(&defender, theirs);
            defender
                .soaking
                .flags
                .extend(theirs.contains(Vitrification).then_some(Flag::Vitrified));
        }
        let fire = &mut defender.soaking.resists.fire;
        *fire -= i64::from(
            theirs.contains(Scorching) && *fire < defender.rules.combat().monster_body.immune_from,
        );
        if theirs.contains(Constriction) {
            let ev = defender.ev_against_weapon(false).max(0);
            defender.dodging.against_weapons -= defender.combat().ailments.constriction.min(ev);
        }
        if theirs.contains(Invisibility) {
            defender.dodging.flags.insert(Flag::Invisible);
        }
        if theirs.contains(PhaseShift) && !strike.manner.sees_invisible {
            defender.dodging.against_weapons += defender.combat().hit_rolls.phase_shift;
            defender.dodging.against_beams += defender.combat().hit_rolls.phase_shift;
        }
        let dealt = defender.after_armour(Exact, &strike);
        let damage = dealt.as_ref().map(|dealt| {
            let chances = (dealt.lowest()..=dealt.highest()).map(|it| dealt.chance_of(it));
            (dealt.lowest(), running_sums(chances))
        });
        let mean_harm = match dealt {
            Some(dealt) if !defender.is_monster => {
                defender.main_piece(Exact, &strike, dealt).mean()
            }
            _ => 0.0,
        };
        Self { strike, defender, verdicts: RefCell::default(), damage, mean_harm }
    }

    /// How the strike goes against that guard, and the mean of what it takes from the character.
    pub fn throw(&self, dice: &Seeded, guard: Guard) -> (Way, f64) {
        if let Some(known) = self.verdicts.borrow().iter().find(|known| known.guard == guard) {
            return (known.ways[dice.pick(&known.sums)], known.mean_harm);
        }
        let mut ways: Vec<Way> = self.defender.ways(&self.strike, guard).collect();
        ways.sort_by_key(|way| Reverse(way.verdict.map(|verdict| verdict as u8)));
        let hit = if ways[0].verdict == Some(Verdict::Hit) { ways[0].chance } else { 0.0 };
        let mean_harm = hit * self.mean_harm;
        let sums = running_sums(ways.iter().map(|way| way.chance));
        self.verdicts.borrow_mut().push(Verdicts { guard, ways, sums, mean_harm });
        self.throw(dice, guard)
    }

    /// The damage of a hit after AC, if the strike has any.
    pub fn throw_damage(&self, dice: &Seeded) -> Option<i64> {
        let (least, sums) = self.damage.as_ref()?;
        Some(least + dice.pick(sums) as i64)
    }
}

/// A monster's AC under those effects.
pub(super) fn armour_left(body: &Defender, effects: EnumSet<Affliction>) -> i64 {
    let rules = &body.combat().ailments;
    let lost = rules.corrosion * i64::from(effects.contains(Corrosion))
        + rules.deformed_ac * i64::from(effects.contains(Deformation));
    (body.soaking.ac.value - lost).max(0)
}

/// What a piece of damage takes from a monster under those effects.
pub(super) fn through_effects(body: &Defender, effects: EnumSet<Affliction>, damage: i64) -> i64 {
    if effects.contains(Vitrification) {
        body.combat().last_steps.vitrified.of(damage)
    } else {
        damage
    }
}

/// The sum of the chances up to each but the last.
fn running_sums(chances: impl Iterator<Item = f64>) -> Vec<f64> {
    let add = |sum: &mut f64, chance| {
        *sum += chance;
        Some(*sum)
    };
    let mut sums: Vec<f64> = chances.scan(0.0, add).collect();
    sums.pop();
    sums
}
