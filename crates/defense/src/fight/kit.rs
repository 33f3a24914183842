//! Every way in which a monster of one kind can be armed and armoured, each with its share.

use std::sync::Arc;

use defense_core::names::fold;
use defense_core::{Error, ErrorCode, Note};
use itertools::iproduct;

use super::builder::EnemyBuilder;
use super::encounter::Action;
use super::gear::{self, Wielded};
use super::lottery::Lottery;
use super::opponent::{Kind, Opponent, Weapon};
use super::target::Body;
use crate::character::resolve::arms::Brand;
use crate::rules::Monster;
use crate::rules::behaviour::{Counted, Kit};
use crate::strike::{Defender, Rounded};
use crate::{Notes, Ruleset};

/// What fewer of a kind have than this share moves a mean by less than the measured tolerance.
const RARE: f64 = 0.15;

/// A shot with a launcher, and the same shot when a spell guides it.
#[derive(Debug, Clone)]
pub(crate) struct Shots {
    pub plain: Action,
    pub guided: Action,
}

/// Each name with its share, and `None` with what they leave.
fn shares(listed: &[Counted]) -> Vec<(f64, Option<&str>)> {
    let sum: i64 = listed.iter().map(|it| it.number).sum();
    let named = listed.iter().map(|it| (it.number, Some(it.name.as_str())));
    let all = named.chain([(100 - sum, None)]).filter(|(number, _)| *number > 0);
    all.map(|(number, name)| (number as f64 / sum.max(100) as f64, name)).collect()
}

/// Prepares each of the `ways`, and notes what is not computed in more than a few of them.
pub(super) fn prepare_each<W, T>(
    ways: impl IntoIterator<Item = (f64, W)>,
    notes: &mut Notes,
    mut prepare: impl FnMut(W, &mut Notes) -> Result<T, Error>,
) -> Result<Lottery<T>, Error> {
    let (mut all, mut left_out) = (Vec::new(), Vec::<(Note, f64)>::new());
    for (share, way) in ways {
        let mut own = Notes::default();
        all.push((share, prepare(way, &mut own)?));
        for note in own.iter().filter(|note| matches!(note, Note::NotComputed { .. })) {
            match left_out.iter_mut().find(|(known, _)| known == note) {
                Some((_, sum)) => *sum += share,
                None => left_out.push((note.clone(), share)),
            }
        }
    }
    for (note, share) in left_out {
        if let (Note::NotComputed { who, what, is_danger }, RARE..) = (note, share) {
            notes.name_as_not_computed(&who, &what, is_danger);
        }
    }
    Ok(all.into_iter().collect())
}

impl EnemyBuilder<'_> {
    fn kit(&self) -> Option<&Kit> {
        self.listed.as_ref().filter(|_| self.has_gear()).map(|monster| &monster.kit)
    }

    /// The monster as its release has it. A kit was sampled from that one, before any what-if.
    fn original(&self) -> Option<Arc<Monster>> {
        self.rules.release().parse::<Ruleset>().ok()?.monster_named(&fold(&self.name))?.ok()
    }

    /// Its rounds of melee, with each weapon and each flavour.
    pub fn every_melee(&self, notes: &mut Notes) -> Result<Lottery<Action>, Error> {
        let is_rearmed =
            self.original().zip(self.listed.as_ref()).is_some_and(|(a, b)| a.weapon != b.weapon);
        let kit = self.kit().filter(|kit| self.written.weapon.is_none() && !kit.weapons.is_empty());
        let weapons = match kit.filter(|_| !is_rearmed) {
            Some(kit) => {
                notes.about(
                    &self.name,
                    "its gear is drawn anew for each fight, as the game makes it",
                );
                self.variants([&kit.weapons, &kit.plus, &kit.brands], gear::weapon)?
            }
            None => {
                let weapon = self.weapon(notes)?;
                self.melee_with(Kind::Round, weapon.as_ref(), None, notes)?;
                vec![(1.0, weapon)]
            }
        };
        let flavours = shares(self.listed.as_ref().map_or(&[], |monster| &monster.flavours));
        let ways = iproduct!(&weapons, flavours).map(|(a, b)| (a.0 * b.0, (a.1.as_ref(), b.1)));
        let melee =
            |(weapon, flavour), notes: &mut _| self.melee_with(Kind::Round, weapon, flavour, notes);
        Ok(prepare_each(ways, notes, melee)?.certain())
    }

    /// Its shots, with each launcher and each brand of ammunition.
    pub fn every_shot(&self, notes: &mut Notes) -> Result<Lottery<Shots>, Error> {
        let Some(kit) = self.kit() else { return Ok(Lottery::default()) };
        let lists = [&kit.launchers, &kit.launcher_plus, &kit.launcher_brands];
        let launchers = self.variants(lists, gear::launcher)?;
        let mut fired: Vec<_> = self.missiles(kit).filter(|it| self.is_fired(it.1)).collect();
        if fired.is_empty() {
            fired.push((1.0, "", None));
        }
        let whole: f64 = fired.iter().map(|it| it.0).sum();
        let ways =
            iproduct!(&launchers, fired).filter_map(|((share, launcher), (part, _, brand))| {
                Some((share * part / whole, (launcher.as_ref()?, brand)))
            });
        let aid = self.rules.combat().tactics.guided_per_hd.of(self.hd);
        prepare_each(ways, notes, |(launcher, brand), notes| {
            let mut aided = launcher.clone();
            aided.arm.accuracy += aid;
            let [plain, guided] =
                [launcher, &aided].map(|it| self.shot(Some(it), None, brand, notes));
            Ok(Shots { plain: plain?, guided: guided? })
        })
    }

    /// Its throws.
    pub fn every_throw(&self, notes: &mut Notes) -> Result<Lottery<Action>, Error> {
        let missiles = self.kit().into_iter().flat_map(|kit| self.missiles(kit));
        let ways = missiles.filter(|it| !self.is_fired(it.1)).map(|it| (it.0, (it.1, it.2)));
        prepare_each(ways, notes, |(name, brand), notes| {
            self.shot(None, Some(&Weapon::named(name)), brand, notes)
        })
    }

    /// What the character's blows meet, with each armour and each shield. `usual` has the commonest.
    pub fn every_body(&self, usual: &Body) -> Result<Lottery<Defender>, Error> {
        let is_given = self.written.armour.is_some() || self.written.shield.is_some();
        let Some(kit) = self.kit().filter(|kit| !is_given && **kit != Kit::default()) else {
            return Ok(Lottery::only(usual.defender.clone()));
        };
        let (monster, original) =
            (&usual.monster, self.original().unwrap_or(usual.monster.clone()));
        let ways = iproduct!(shares(&kit.defences), shares(&kit.shields));
        let ways = ways.map(|(a, b)| (a.0 * b.0, (a.1, b.1)));
        let bodies = prepare_each(ways, &mut Notes::default(), |(listed, shield), _| {
            let parsed = |(ac, ev): (&str, &str)| ac.parse::<i8>().ok().zip(ev.parse::<i8>().ok());
            let read =
                |text: &str| text.split_once('/').and_then(parsed).ok_or_else(|| self.bad(text));
            let added =
                |(ac, ev): (i8, i8)| (i64::from(ac) - original.ac, i64::from(ev) - original.ev);
            let (ac, ev) = listed.map(read).transpose()?.map(added).unwrap_or_default();
            let (ev, shield) = (Some(monster.ev + ev), shield.map(str::to_owned));
            let dressed =
                Opponent { ev, shield, weapon: self.written.weapon.clone(), ..Opponent::default() };
            let mut body = Defender::monster(self.rules, &dressed, Some(monster), self.condition)?;
            body.soaking.ac = Rounded::whole((body.soaking.ac.value + ac).max(0));
            body.soaking.resists = usual.defender.soaking.resists;
            Ok(body)
        });
        Ok(bodies?.certain())
    }

    /// Each of the named weapons with each plus and each brand, and `None` for those that have none.
    fn variants(
        &self,
        [names, pluses, brands]: [&Vec<Counted>; 3],
        read: fn(&Ruleset, &Weapon, &mut Notes) -> Result<Wielded, Error>,
    ) -> Result<Vec<(f64, Option<Wielded>)>, Error> {
        let mut all = Vec::new();
        for (share, name) in shares(names) {
            let plain = name.map(|it| read(self.rules, &Weapon::named(it), &mut Notes::default()));
            let plain = match plain.transpose()? {
                Some(plain) if !plain.is_fixed_artefact => plain,
                fixed => {
                    all.push((share, fixed));
                    continue;
                }
            };
            for ((of_plus, plus), (of_brand, brand)) in iproduct!(shares(pluses), shares(brands)) {
                let mut weapon = plain.clone();
                let plus = plus.map(|it| it.parse::<i8>().map_err(|_| self.bad(it))).transpose()?;
                weapon.arm.plus = plus.map_or(0, i64::from);
                // A brand that has no row changes no blow.
                if let Some(row) = brand.and_then(|name| self.rules.data().brands.find(name)) {
                    weapon.brand = Brand::of(&row);
                    weapon.arm.heaviness = weapon.brand.damage;
                }
                all.push((share * of_plus * of_brand, Some(weapon)));
            }
        }
        Ok(all)
    }

    /// Each missile's share, name and brand.
    fn missiles<'k>(&self, kit: &'k Kit) -> impl Iterator<Item = (f64, &'k str, Option<&'k str>)> {
        shares(&kit.missiles).into_iter().filter_map(|(share, name)| {
            let mut parts = name?.split(':');
            Some((share, parts.next()?, parts.next()))
        })
    }

    fn is_fired(&self, missile: &str) -> bool {
        self.rules.data().missiles.find(missile).is_some_and(|row| row.fired)
    }

    fn bad(&self, text: &str) -> Error {
        let message = format!("the `kit` of {} has `{text}` where numbers belong", self.name);
        Error::new(ErrorCode::InvalidRuleset, message)
    }
}
