//! Attacks from a distance: shots, throws, spells, beams and orbs.

use defense_core::Error;
use defense_core::combat::{Delivery, SURE_HIT, Shot};
use defense_core::names::{self, fold};

use super::assumed::Assumed;
use super::attack::{Attack, Kind, Weapon};
use super::attacker::Attacker;
use super::blow::{Arm, Beam, Blow, Manner, Means, Stopper, Swing, Touch};
use super::check::{inside, misused, within};
use super::gear;
use crate::Ruleset;
use crate::data::DamageDice;
use crate::data::monster::{Bolt, Monster};

const ORB: &str = "Orb of Destruction";

/// Each of a monster's shots, throws and aimed spells, as an attack of its own.
pub(super) fn attacks_of(monster: &Monster, manner: Manner) -> impl Iterator<Item = Attack> {
    let base = move |kind| Attack {
        kind: Some(kind),
        unseen: manner.unseen,
        sees_invisible: Some(manner.sees_invisible),
        ..Attack::monster(&monster.name)
    };
    let launcher = monster.launcher.iter().chain(&monster.rare_launcher);
    let shots =
        launcher.map(move |it| Attack { launcher: Some(Weapon::named(it)), ..base(Kind::Missile) });
    let throws = (monster.throws.iter())
        .map(move |it| Attack { ammunition: Some(Weapon::named(it)), ..base(Kind::Missile) });
    let spells = spell_names(monster)
        .map(move |name| Attack { spell: Some(name.to_owned()), ..base(Kind::Spell) });
    shots.chain(throws).chain(spells)
}

fn spell_names(monster: &Monster) -> impl Iterator<Item = &str> {
    monster.bolts.keys().map(String::as_str).chain(monster.orb.as_ref().map(|_| ORB))
}

pub(super) fn missile(
    rules: &Ruleset,
    attack: &Attack,
    assumed: &mut Assumed,
) -> Result<Blow, Error> {
    let attacker = Attacker::of(rules, attack, Manner::default())?;
    let (launcher, ammunition) = missile_gear(attack, attacker.listed)?;
    let launcher = launcher.map(|it| gear::launcher(rules, &it)).transpose();
    let launcher = launcher.map_err(|error| inside("launcher", error))?;
    let missile = gear::missile(rules, ammunition.as_ref(), launcher.as_ref())
        .map_err(|error| inside("ammunition", error))?;
    let name = launcher.as_ref().map_or(&missile.name, |launcher| &launcher.name);
    let arm = launcher.as_ref().map_or_else(Arm::default, |launcher| launcher.arm);
    let shot = Shot {
        delivery: missile.delivery,
        hd: attacker.hd,
        damage: attacker.attacks.first().map_or(0, |first| first.damage),
        archer: attacker.archer,
        fighter: attacker.fighter,
        clever: attacker.listed.is_some_and(|monster| monster.clever),
        launcher: arm.damage,
        plus: arm.plus,
        ammunition: missile.damage,
    };
    // Needles, nets and the later darts do all their harm by other means.
    let is_harmless = shot.delivery == Delivery::Blowgun || arm.damage + missile.damage == 0;
    let swing = Swing {
        hd: shot.hd,
        skilled: shot.archer,
        damage: shot.damage,
        weapon: Some(Arm { damage: arm.damage + missile.damage, ..arm }),
        condition: attacker.condition,
        touch: if is_harmless { Touch::Harmless } else { Touch::Solid },
    };
    launcher.iter().for_each(|launcher| assumed.brand(launcher));
    attacker.listed.inspect(|monster| assumed.missile(monster, name, is_harmless));
    let means = Means::Missile { shot, swing, penetrates: attack.penetrates || missile.penetrates };
    Ok(Blow::new(format!("{}: {name}", attacker.name), attacker.manner, means))
}

/// The launcher and the ammunition that were given or, if neither was, the monster's own.
fn missile_gear(
    attack: &Attack,
    listed: Option<&Monster>,
) -> Result<(Option<Weapon>, Option<Weapon>), Error> {
    let own = |monster: &Monster| {
        let mut own = attacks_of(monster, Manner::default());
        own.find(|attack| attack.kind == Some(Kind::Missile)).map(|it| (it.launcher, it.ammunition))
    };
    match (&attack.launcher, &attack.ammunition) {
        (None, None) => listed.and_then(own).ok_or_else(|| {
            misused("launcher", "a missile needs a `launcher`, or `ammunition` to throw")
        }),
        (launcher, ammunition) => Ok((launcher.clone(), ammunition.clone())),
    }
}

pub(super) fn spell(
    rules: &Ruleset,
    attack: &Attack,
    assumed: &mut Assumed,
) -> Result<Blow, Error> {
    let (Some(monster), Some(spell)) = (&attack.monster, &attack.spell) else {
        let missing = if attack.monster.is_none() { "monster" } else { "spell" };
        return Err(misused(missing, "a spell needs the names of a `monster` and of its `spell`"));
    };
    let monster = rules.monster(monster).map_err(|error| error.in_field("monster"))?;
    let name = spell_names(monster).find(|name| fold(name) == fold(spell)).ok_or_else(|| {
        let kind = format!("aimed spell of {},", monster.name);
        names::unknown(&kind, spell, spell_names(monster)).in_field("spell")
    })?;
    let manner = Manner { sees_invisible: monster.sees_invisible, ..Manner::default() }.and(attack);
    let means = match (monster.bolts.get(name), &monster.orb) {
        (None, Some(orb)) => {
            assumed.orb(monster);
            Means::Orb { power: orb.power, dice: Some(DamageDice::parse(&orb.damage)?) }
        }
        (bolt, _) => {
            let bolt = bolt.expect("a spell that is no orb is a bolt");
            assumed.bolt(monster, name, bolt);
            Means::Beam(beam_of(bolt, manner)?)
        }
    };
    Ok(Blow::new(format!("{}: {name}", monster.name), manner, means))
}

fn beam_of(bolt: &Bolt, manner: Manner) -> Result<Beam, Error> {
    Ok(Beam {
        to_hit: bolt.to_hit.filter(|_| !manner.always_hits).unwrap_or(SURE_HIT),
        dice: bolt.damage.as_deref().map(DamageDice::parse).transpose()?,
        ac_rule: bolt.ac_rule,
        penetrates: bolt.penetrates,
        stopped_by: match (bolt.blockable, bolt.explodes) {
            (true, _) => Stopper::AnyShield,
            (false, false) => Stopper::Mirror,
            (false, true) => Stopper::Nothing,
        },
    })
}

pub(super) fn beam(attack: &Attack, penetrates: bool) -> Result<Blow, Error> {
    let to_hit = match (attack.to_hit, attack.always_hits) {
        (_, true) => SURE_HIT,
        (Some(to_hit), _) => within("to_hit", to_hit, 0..=SURE_HIT)?,
        (None, _) => return Err(misused("to_hit", "a beam needs `to_hit`, or `always_hits`")),
    };
    let beam = Beam {
        to_hit,
        dice: attack.dice()?,
        ac_rule: attack.ac_rule.unwrap_or_default(),
        penetrates,
        stopped_by: if penetrates { Stopper::Mirror } else { Stopper::AnyShield },
    };
    let name = if penetrates { "bolt" } else { "projectile" };
    Ok(Blow::new(name, Manner::default().and(attack), Means::Beam(beam)))
}

pub(super) fn orb(attack: &Attack) -> Result<Blow, Error> {
    let power = attack.power.ok_or_else(|| misused("power", "an orb needs its spell `power`"))?;
    Ok(Blow::new(ORB, Manner::default().and(attack), Means::Orb { power, dice: attack.dice()? }))
}
