//! The flags that describe an attack.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use defense::Ruleset;
use defense::fight::{AcRule, Damage, Kind, Opponent, Weapon};
use defense::input::Request;
use serde::de::{DeserializeOwned, IntoDeserializer, value};

use super::monsters::{check_names, meant_for, members};
use super::{MonsterArgs, Subject};
use crate::failure::{Failure, Result};

#[derive(Default, PartialEq, clap::Args)]
#[command(about = None, long_about = None)]
pub struct AttackArgs {
    #[command(flatten)]
    monsters: MonsterArgs,
    /// It shoots with this. A name can come first, as for --weapon
    #[arg(long, value_name = "[NAME=]ITEM", allow_hyphen_values = true, help_heading = "Monsters")]
    launcher: Vec<String>,
    /// It throws this, or fires it from its launcher: javelin
    #[arg(long, value_name = "ITEM", alias = "ammunition", help_heading = "Monsters")]
    missile: Option<String>,
    /// It casts this one of its aimed spells. A name can come first, as for --weapon
    #[arg(long, value_name = "[NAME=]SPELL", help_heading = "Monsters")]
    cast: Vec<String>,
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
    #[arg(conflicts_with = "monster")]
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
    #[arg(long, value_name = "N", conflicts_with_all = ["to_hit", "monster"], help_heading = OTHER_WAY)]
    accuracy: Option<i64>,
    /// What the character attacks with [default: melee]
    #[arg(long, value_name = "KIND", conflicts_with = "monster", help_heading = OTHER_WAY)]
    #[arg(value_parser = one_of::<Kind>(["melee", "missile", "projectile", "bolt"]))]
    using: Option<Kind>,
    /// The monster's EV, with its gear counted
    #[arg(long, value_name = "N", conflicts_with = "monster", help_heading = OTHER_WAY)]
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
    pub fn required(&self, subject: &Subject) -> Result<Opponent> {
        let request = &subject.request;
        let named = request.attack.clone().or(request.named_monster().map(|_| request.attacker()));
        self.attack(&subject.rules, named.as_ref())?.ok_or_else(|| {
            let message = "name an attack: --monster NAME, --to-hit N --damage DICE, \
                --hd N --damage N, --orb POWER or --against NAME";
            Failure::misuse(message)
        })
    }

    /// Gives a request the flags' attack, else its own. With neither, the flags of the situation
    /// are for a monster that suits its level.
    pub fn add_to(&self, request: &mut Request, rules: &Ruleset) -> Result {
        let usual = request.attacker();
        let attack = self.attack(rules, Some(&usual))?;
        if attack != Some(usual) {
            request.attack = attack;
        }
        Ok(())
    }

    /// Whether none of the flags is given.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    fn attack(&self, rules: &Ruleset, otherwise: Option<&Opponent>) -> Result<Option<Opponent>> {
        let mut described = self.monsters.opponent(Opponent::default(), rules)?;
        let members = members(&mut described);
        check_names(&self.launcher, members).and(check_names(&self.cast, members))?;
        members.iter_mut().for_each(|member| self.add_details(member));
        let described = Some(described).filter(|it| *it != Opponent::default());
        Ok(described.or_else(|| otherwise.cloned()).map(|mut attack| {
            attack.unseen |= self.unseen;
            attack.always_hits |= self.always_hits;
            attack.unblockable |= self.unblockable;
            attack.past_blocks = self.past_blocks.unwrap_or(attack.past_blocks);
            attack
        }))
    }

    /// Adds all that the flags say of one attacker, but for the situation.
    fn add_details(&self, attack: &mut Opponent) {
        let [launcher, spell] = [&self.launcher, &self.cast].map(|it| meant_for(attack, it));
        attack.launcher = launcher.map(Weapon::named);
        attack.ammunition = self.missile.as_ref().map(Weapon::named);
        attack.spell = spell.map(str::to_owned);
        attack.flavour.clone_from(&self.flavour);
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
        attack.ev = self.monster_ev;
        if self.against.is_some() {
            attack.monster.clone_from(&self.against);
            attack.kind = Some(Kind::Player);
            attack.using = attack.using.or(self.bolt.then_some(Kind::Bolt));
        } else if launcher.is_some() || self.missile.is_some() {
            attack.penetrates = self.bolt;
        } else if self.bolt {
            attack.kind = Some(Kind::Bolt);
        }
    }
}
