//! The character that is advised, and what it is judged by.

use std::sync::Arc;

use defense_core::{Error, ErrorCode};
use serde::Serialize;

use super::Choice;
use super::spells::most_telling;
use crate::fight::opponent::check::Purpose;
use crate::fight::{Effort, Measured, Opponent, Opponents};
use crate::rules::Place;
use crate::strike::Defender;
use crate::{Character, Figure, NoteKind, Notes, Resolved, Ruleset, Spell, Subject, Values};

/// One character under one rule set, with what it is judged by.
#[derive(Debug, Clone)]
pub(super) struct Advisor {
    pub character: Character,
    pub resolved: Resolved,
    pub opponents: Arc<Opponents>,
    /// Risk, or damage where the character's own fights say little or have no figures.
    pub ranks_by: Figure,
    /// Why nothing can be recommended, if nothing can.
    pub withheld: Option<String>,
    /// The spell whose failure is given.
    pub spell: Option<Spell>,
    /// The spells that the character has.
    pub spells: Vec<Spell>,
    pub conditions: Conditions,
}

/// What a piece of advice rests on.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(transform = crate::notes::of_advice))]
#[non_exhaustive]
pub struct Conditions {
    /// The rule set's name.
    pub ruleset: String,
    /// The place whose monsters it is judged by, unless opponents were named.
    pub place: Option<String>,
    /// The opponents, each of which is met alone. Those of a place are the ones that cost most in
    /// all, in that order, and they count by their shares.
    pub opponents: Vec<String>,
    /// The spell whose failure is given.
    pub spell: Option<String>,
    /// Whether the character kills by spells that are not computed, such as summons, so that what its
    /// melee deals and costs says little.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "schema", schemars(default))]
    pub kills_by_magic: bool,
    /// What was taken for granted, left out or borrowed.
    #[serde(flatten)]
    pub notes: Notes,
}

/// What to judge by: the `monsters`, else the `place`, else the request's opponent, else the
/// character's own place.
#[derive(Clone, Copy, Default)]
pub(super) struct Judges<'q> {
    pub monsters: &'q [Opponent],
    pub place: Option<&'q str>,
}

impl<'q> Judges<'q> {
    pub fn new(monsters: &'q [Opponent], place: &'q Option<String>) -> Self {
        Self { monsters, place: place.as_deref() }
    }

    fn opponents(self, subject: &Subject, character: &Resolved) -> Result<Opponents, Error> {
        let (of_place, of_request): (Vec<_>, Vec<_>) = (subject.request.any_opponent().cloned())
            .into_iter()
            .partition(|it| subject.request.attack.is_none() && it.is_a_place());
        let mut named = match self {
            Self { monsters: [], place: None } => &of_request,
            Self { monsters: [_, ..], place: Some(_) } => {
                let message = "name `monsters` or a `place`, and not both";
                return Err(Error::new(ErrorCode::Syntax, message)
                    .in_field("place")
                    .quoting_keys());
            }
            _ => self.monsters,
        }
        .to_vec();
        let effort = if subject.is_quick { Effort::QUICK } else { Effort::FULL };
        if named.is_empty() {
            let place = self.place.or(of_place.first().and_then(|it| it.place.as_deref()));
            let place = Place::choose(place, character.given(), &subject.rules)?;
            return Opponents::of_place(character, &place, effort);
        }
        named.iter_mut().try_for_each(|it| subject.name_in_full(it, Purpose::Duel))?;
        Opponents::named(character, &named, effort)
    }
}

impl Subject {
    /// Adapts the subject, and does `work` with its advisor.
    pub(super) fn advise<T>(
        &self,
        judges: Judges,
        keeps_statuses: bool,
        work: impl Fn(&Advisor, &Self) -> Result<T, Error>,
    ) -> Result<T, Error> {
        self.adapt(|subject, _| {
            work(&Advisor::new(&subject.rested(keeps_statuses)?, Some(judges))?, subject)
        })
    }

    /// Why no advice can be given, if the character is from a morgue that lacked its skills.
    pub(super) fn lack_of_skills(&self) -> Option<String> {
        let (skills, as_read) = (&self.request.character.skills, &self.file().request.character);
        self.request.lacks_skills.filter(|lacks| *lacks && *skills == as_read.skills)?;
        let lack = if skills.is_empty() { "has no skills" } else { "ends in its list of skills" };
        Some(format!("the file {lack}: paste the whole dump, with all of the list under `Skills:`"))
    }

    /// Fails if the rules would borrow something for one of the `choices`. That is found out before
    /// any of them is measured, so that none is measured twice.
    pub(super) fn borrow_for(&self, choices: &[Choice]) -> Result<(), Error> {
        if self.request.borrow != Some(true) {
            return Ok(());
        }
        let refusal = |it: &Choice| self.rules.edit(&self.request.character, &it.edits).err();
        let mut refusals = choices.iter().filter_map(refusal);
        refusals.find(|error| self.rules.borrowing_after(error).is_some()).map_or(Ok(()), Err)
    }
}

impl Advisor {
    /// With no `judges` it has no opponents. The spell is the request's, else the most telling of
    /// the character's.
    pub fn new(subject: &Subject, judges: Option<Judges>) -> Result<Self, Error> {
        let mut spells = subject.spells();
        let mut subject = subject.clone();
        subject.memorise_named();
        let Subject { rules, request, .. } = &subject;
        let resolved = rules.resolve_strictly(&request.character)?;
        let opponents =
            judges.map(|it| it.opponents(&subject, &resolved)).transpose()?.unwrap_or_default();
        // At full health, each option starts from its own maximum.
        let mut character = request.character.clone();
        character.hp.take_if(|hp| *hp == resolved.max_hp());
        let spell = request.spell.clone().or_else(|| most_telling(&spells, &resolved));
        spell.as_ref().map(|spell| resolved.spell_failure(spell)).transpose()?;
        if !subject.more_spells.is_empty() {
            let named: Vec<_> = subject.named_spells().filter(|it| !spells.contains(it)).collect();
            spells.extend(named.into_iter().cloned());
        }
        let mut notes = opponents.notes(&resolved);
        notes.add(NoteKind::LeftOut, subject.notes.of(NoteKind::LeftOut));
        notes.add_under(rules.name(), NoteKind::Carried, rules.carried_notes());
        let conditions = Conditions {
            ruleset: rules.name().to_owned(),
            place: opponents.place.clone(),
            opponents: opponents.names(),
            spell: spell.as_ref().map(Spell::to_string),
            kills_by_magic: resolved.kills_by_other_spells(),
            notes,
        };
        let not_played = opponents.why_not_played(&resolved).filter(|_| opponents.can_be_fought());
        let is_by_risk =
            opponents.can_be_fought() && not_played.is_none() && !conditions.kills_by_magic;
        let ranks_by = if is_by_risk { Figure::Risk } else { Figure::Damage };
        let withheld = subject.lack_of_skills().or(not_played);
        let opponents = Arc::new(opponents);
        Ok(Self { character, resolved, opponents, ranks_by, withheld, spell, spells, conditions })
    }

    pub fn rules(&self) -> &Ruleset {
        self.resolved.ruleset()
    }

    /// The `wanted` figures of the character after some change, from the share `effort` of the
    /// usual number of fights.
    pub fn measure(&self, character: &Resolved, wanted: &[Figure], effort: f64) -> Measured {
        let mut measured = self.opponents.measure(character, wanted, effort);
        let failure = self.spell.as_ref().and_then(|spell| character.spell_failure(spell).ok());
        measured.values[Figure::SpellFailure] = failure.map(|percent| percent as f64);
        let power = self.spell.as_ref().and_then(|spell| character.spell_power(spell).ok());
        measured.values[Figure::SpellPower] = power.map(|power| power as f64);
        measured
    }

    /// All the figures by which advice sets one character against another.
    pub fn standing(&self, character: &Resolved, effort: f64) -> Measured {
        self.measure(character, &Figure::of_a_standing(), effort)
    }

    /// What options are ranked by: the risk, or the damage taken from blows, shots and spells for
    /// each of the character's hit points.
    pub fn cost(&self, values: &Values) -> Option<f64> {
        if self.ranks_by == Figure::Risk {
            return values[Figure::Risk];
        }
        Some(
            (values[Figure::Damage]? + values.or_zero(Figure::RangedDamage))
                / values[Figure::MaxHp]?,
        )
    }

    /// Only the figures that the cost needs.
    pub fn measure_cost(&self, character: &Resolved, effort: f64) -> Measured {
        match self.ranks_by {
            Figure::Risk => self.measure(character, &[Figure::Risk], effort),
            _ => self.measure(character, &[Figure::Damage, Figure::RangedDamage], effort),
        }
    }

    /// One figure, without the work of the others.
    pub fn figure(&self, character: &Resolved, figure: Figure) -> Option<f64> {
        self.measure(character, &[figure], 1.0).values[figure]
    }

    /// The hit points lost to one action of an opponent, on average.
    pub fn damage(&self, character: &Resolved) -> f64 {
        self.opponents.mean_damage(&Defender::of(character))
    }
}
