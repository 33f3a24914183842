//! The flags that describe an attack.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use defense::ask::{Source, counted};
use defense::input::Request;
use defense::odds::{AcRule, Attack, Damage, Kind, Monster, Weapon};
use defense::{Ruleset, diff};
use defense_core::names::fold;
use serde::de::{DeserializeOwned, IntoDeserializer, value};

use super::Subject;
use crate::failure::{Failure, Result};

#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct AttackArgs {
    /// A monster that attacks, or several: yak, yak:4. Repeat it for a crowd
    #[arg(long, short, value_name = "NAME[:N]", help_heading = "Monsters")]
    #[arg(value_parser = |text: &str| counted(text).map(|_| text.to_owned()))]
    monster: Vec<String>,
    /// Its weapon in place of the usual one: "+2 halberd", none. For one kind in a crowd, put its
    /// name first: "orc warlord=bardiche"
    #[arg(long, value_name = "[NAME=]ITEM", allow_hyphen_values = true, help_heading = "Monsters")]
    weapon: Vec<String>,
    /// It shoots with this. A name can come first, as for --weapon
    #[arg(long, value_name = "[NAME=]ITEM", allow_hyphen_values = true, help_heading = "Monsters")]
    launcher: Vec<String>,
    /// It throws this, or fires it from its launcher: javelin
    #[arg(long, value_name = "ITEM", alias = "ammunition", help_heading = "Monsters")]
    missile: Option<String>,
    /// It casts this one of its aimed spells. A name can come first, as for --weapon
    #[arg(long, value_name = "[NAME=]SPELL", help_heading = "Monsters")]
    cast: Vec<String>,
    /// A hydra's heads
    #[arg(long, value_name = "N", help_heading = "Monsters")]
    heads: Option<i64>,
    /// Attacking: might, berserk, weak, confused, blind, hasted, slowed. Defending: netted,
    /// confused, paralysed, petrified, asleep, constricted, agile, "repel missiles", and in trunk
    /// "phase shift", exposed
    #[arg(long, value_name = "STATUS", help_heading = "Monsters")]
    monster_status: Vec<String>,

    /// A monster's listed damage (18, or 20,15 for two blows), or a beam's or an orb's dice (3d12)
    #[arg(long, value_parser = damage, help_heading = "Custom attacks")]
    damage: Option<Damage>,
    /// The monster's hit dice
    #[arg(long, value_name = "N", help_heading = "Custom attacks")]
    hd: Option<i64>,
    /// The monster is a fighter
    #[arg(long, help_heading = "Custom attacks")]
    fighter: bool,
    /// The monster is an archer
    #[arg(long, help_heading = "Custom attacks")]
    archer: bool,
    /// A beam's accuracy; with --against, the result of the character's roll to hit
    #[arg(long, value_name = "N", allow_negative_numbers = true, help_heading = "Custom attacks")]
    to_hit: Option<i64>,
    /// The beam or missile penetrates, and so passes shields
    #[arg(long, alias = "penetrates", help_heading = "Custom attacks")]
    bolt: bool,
    /// How AC is rolled against the beam
    #[arg(long, value_name = "RULE", help_heading = "Custom attacks")]
    #[arg(value_parser = one_of::<AcRule>(["normal", "half", "triple", "none"]))]
    ac_rule: Option<AcRule>,
    /// The beam's element, or the flavour of each blow: fire, cold, poison
    #[arg(long, alias = "flavor", value_name = "NAME", help_heading = "Custom attacks")]
    flavour: Option<String>,
    /// An Orb of Destruction of this spell power
    #[arg(long, value_name = "POWER", help_heading = "Custom attacks")]
    orb: Option<i64>,

    /// The defender cannot see the attacker
    #[arg(long, help_heading = "Situation")]
    unseen: bool,
    /// The attacker can see invisible things
    #[arg(long, help_heading = "Situation")]
    sees_invisible: bool,
    /// Blocks that the defender has already made this turn
    #[arg(long, value_name = "N", help_heading = "Situation")]
    past_blocks: Option<i64>,
    /// The attack cannot be dodged
    #[arg(long, help_heading = "Situation")]
    always_hits: bool,
    /// The attack cannot be blocked
    #[arg(long, help_heading = "Situation")]
    unblockable: bool,
    /// The attack is a successful stab
    #[arg(long, help_heading = "Situation")]
    stab: bool,

    /// The character attacks this monster
    #[arg(long, value_name = "NAME", conflicts_with = "monster", help_heading = OTHER_WAY)]
    against: Option<String>,
    /// The number that the character's to-hit is rolled on, in place of --to-hit
    #[arg(long, value_name = "N", conflicts_with = "to_hit", help_heading = OTHER_WAY)]
    accuracy: Option<i64>,
    /// What the character attacks with [default: melee]
    #[arg(long, value_name = "KIND", help_heading = OTHER_WAY)]
    #[arg(value_parser = one_of::<Kind>(["melee", "missile", "projectile", "bolt"]))]
    using: Option<Kind>,
    /// The monster's shield
    #[arg(long, value_name = "ITEM", allow_hyphen_values = true, help_heading = OTHER_WAY)]
    monster_shield: Option<String>,
    /// The monster's body armour
    #[arg(long, alias = "monster-armor", value_name = "ITEM", help_heading = OTHER_WAY)]
    monster_armour: Option<String>,
    /// The monster's EV, with its gear counted
    #[arg(long, value_name = "N", help_heading = OTHER_WAY)]
    monster_ev: Option<i64>,
}

const OTHER_WAY: &str = "Attacking a monster";

fn one_of<T>(names: [&'static str; 4]) -> impl TypedValueParser<Value = T>
where
    T: DeserializeOwned + Clone + Send + Sync + 'static,
{
    let read =
        |name: String| -> Result<T, value::Error> { T::deserialize(name.into_deserializer()) };
    PossibleValuesParser::new(names).try_map(read)
}

/// What is not numbers is taken for dice, which the library checks.
fn damage(text: &str) -> Result<Damage, std::convert::Infallible> {
    let numbers: Result<Vec<i64>, _> = text.split(',').map(|part| part.trim().parse()).collect();
    Ok(match numbers.as_deref() {
        Ok(&[damage]) => Damage::Listed(damage),
        Ok(each) => Damage::Each(each.to_vec()),
        Err(_) => Damage::Dice(text.to_owned()),
    })
}

impl AttackArgs {
    /// The attack that the flags describe. If they name none, they amend the file's.
    pub fn required(&self, subject: &Subject) -> Result<Attack> {
        self.attack(&subject.rules, subject.request.attack.as_ref())?.ok_or_else(|| {
            let message = "name an attack: --monster NAME, --to-hit N --damage DICE, \
                --hd N --damage N, --orb POWER or --against NAME";
            Failure::usage("odds", message)
        })
    }

    /// The subject's character, with the attack to compare rule sets by.
    pub fn comparison(&self, subject: &Subject) -> Result<Source> {
        let mut source = subject.to_source();
        source.request = self.added_to(source.request, &subject.rules)?;
        Ok(source)
    }

    /// Gives a request the flags' attack, else its own. With neither, the flags of the situation
    /// are for a monster that suits its level.
    pub fn added_to(&self, mut request: Request, rules: &Ruleset) -> Result<Request> {
        let usual = diff::attack_of(&request);
        let attack = self.attack(rules, Some(&usual))?;
        if attack != Some(usual) {
            request.attack = attack;
        }
        Ok(request)
    }

    fn attack(&self, rules: &Ruleset, otherwise: Option<&Attack>) -> Result<Option<Attack>> {
        let described = Some(self.described(rules)?).filter(|it| *it != Attack::default());
        Ok(described.or_else(|| otherwise.cloned()).map(|mut attack| {
            attack.unseen |= self.unseen;
            attack.always_hits |= self.always_hits;
            attack.unblockable |= self.unblockable;
            attack.past_blocks = self.past_blocks.unwrap_or(attack.past_blocks);
            attack
        }))
    }

    fn described(&self, rules: &Ruleset) -> Result<Attack> {
        let mut attackers = Vec::new();
        for text in &self.monster {
            let (name, count) = counted(text)?;
            let mut attack = self.details(name);
            (attack.monster, attack.count) = (Some(name.to_owned()), count);
            attackers.push(attack);
        }
        for text in self.weapon.iter().chain(&self.launcher).chain(&self.cast) {
            let is_there = |name: &str| {
                attackers.iter().any(|it| it.monster.as_deref().map(fold) == Some(fold(name)))
            };
            if let Some((name, _)) = text.split_once('=').filter(|(name, _)| !is_there(name)) {
                return Err(Failure::usage(
                    "odds",
                    format!("`{name}` is none of those that --monster names"),
                ));
            }
        }
        if attackers.len() > 1 {
            let is_armed = |it: &Monster| it.weapon.is_some() || it.rare_weapon.is_some();
            if self.weapon.iter().all(|text| !text.contains('=')) {
                keep_for(&mut attackers, rules, is_armed, |attack| attack.weapon = None);
            }
            keep_for(&mut attackers, rules, |it| it.heads.is_some(), |attack| attack.heads = None);
            return Ok(Attack::crowd(attackers));
        }
        Ok(attackers.pop().unwrap_or_else(|| self.details("")))
    }

    /// All that the flags say of the attacker of that name, but for the situation.
    fn details(&self, name: &str) -> Attack {
        let [weapon, launcher, spell] =
            [&self.weapon, &self.launcher, &self.cast].map(|it| meant_for(name, it));
        let mut attack = Attack::default();
        let is_missile = launcher.is_some() || self.missile.is_some();
        attack.monster.clone_from(&self.against);
        attack.weapon = weapon.map(Weapon::named);
        attack.launcher = launcher.map(Weapon::named);
        attack.ammunition = self.missile.as_ref().map(Weapon::named);
        attack.spell = spell.map(str::to_owned);
        attack.flavour.clone_from(&self.flavour);
        attack.heads = self.heads;
        attack.statuses.clone_from(&self.monster_status);
        attack.damage.clone_from(&self.damage);
        attack.hd = self.hd;
        attack.fighter = self.fighter.then_some(true);
        attack.archer = self.archer.then_some(true);
        attack.to_hit = self.to_hit;
        attack.ac_rule = self.ac_rule;
        attack.power = self.orb;
        attack.sees_invisible = self.sees_invisible.then_some(true);
        attack.stab = self.stab;
        attack.accuracy = self.accuracy;
        attack.using = self.using;
        attack.shield.clone_from(&self.monster_shield);
        attack.armour.clone_from(&self.monster_armour);
        attack.ev = self.monster_ev;
        if self.against.is_some() {
            attack.kind = Some(Kind::Player);
            attack.using = attack.using.or(self.bolt.then_some(Kind::Bolt));
        } else if is_missile {
            attack.penetrates = self.bolt;
        } else if self.bolt {
            attack.kind = Some(Kind::Bolt);
        }
        attack
    }
}

/// The last of a flag's `values` that has this monster's name, or else the last that has none.
fn meant_for<'v>(name: &str, values: &'v [String]) -> Option<&'v str> {
    let named = values
        .iter()
        .filter_map(|text| text.split_once('='))
        .rfind(|(it, _)| fold(it) == fold(name));
    named
        .map(|(_, value)| value.trim())
        .or_else(|| values.iter().map(String::as_str).rfind(|text| !text.contains('=')))
}

/// In a crowd, a flag is for the monsters that it `suits`, if there are any.
fn keep_for(
    crowd: &mut [Attack],
    rules: &Ruleset,
    suits: impl Fn(&Monster) -> bool,
    clear: impl Fn(&mut Attack),
) {
    let is_suited = |attack: &Attack| {
        attack.monster.as_ref().is_some_and(|name| rules.monster(name).is_ok_and(|it| suits(&it)))
    };
    if crowd.iter().any(is_suited) {
        crowd.iter_mut().filter(|attack| !is_suited(attack)).for_each(clear);
    }
}
