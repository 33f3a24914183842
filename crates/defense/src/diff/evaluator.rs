//! Putting one request to each rule set on the way of a comparison.

use std::cell::RefCell;
use std::sync::Arc;

use defense_core::{ErrorCode, Note};

use super::Step;
use crate::calc::Answer;
use crate::character::Fit;
use crate::fight::{DuelOutcome, Fighter, Opponent, SwingOdds};
use crate::input::Request;
use crate::{Change, Error, NoteKind, Resolved, Ruleset, Spell, Values};

/// How many fights are played under each rule set, all from the same seed.
const FIGHTS: u64 = 1000;
/// The strikes and actions that those may take. A history plays them for some hundred changes.
const WORK: u64 = 30_000;

/// A request, with the attack that its odds are of.
pub(super) struct Evaluator<'r> {
    request: Request,
    pub attack: Opponent,
    /// The ends of a diff, which lend what no release has.
    lenders: &'r [&'r Ruleset],
    /// The monster that the character's own attack is on, if offence is asked about.
    opponent: Option<Opponent>,
    /// The last answer, with its character and the spell that it fought with. Most changes leave the cost of a kill as it was.
    last: RefCell<Option<(Resolved, Answer, Option<String>)>>,
}

/// An answer, and why it lacks a part that was asked for, if it does.
pub(super) struct Reply {
    pub answer: Answer,
    pub omitted: Option<Error>,
}

impl<'r> Evaluator<'r> {
    /// Refuses a duel with a place, whose monsters differ from release to release.
    pub fn check(request: &Request) -> Result<(), Error> {
        if request.duel.as_ref().is_some_and(Opponent::is_a_place) {
            let message = "rule sets are compared against a `monster`, and not against a place";
            return Err(Error::new(ErrorCode::Unsupported, message).in_field("duel"));
        }
        Ok(())
    }

    /// It borrows unless the request says not to.
    pub fn new(request: &Request, lenders: &'r [&'r Ruleset]) -> Self {
        let mut request = request.clone();
        let attack = request.attack.clone().unwrap_or_else(|| request.usual_opponent());
        request.attack = Some(attack.clone());
        request.borrow.get_or_insert(true);
        let of_attack = attack.spell.is_none().then(|| attack.clone());
        let opponent = request.duel.take().or(request.swing.take()).or(of_attack);
        let opponent = opponent.map(|it| Opponent { count: None, simulate: Some(FIGHTS), ..it });
        // A spell that is named is among those that the character can fight with.
        let named = request
            .spell
            .iter()
            .map(Spell::to_string)
            .chain(opponent.iter().flat_map(|it| it.spell.clone()));
        let known: Vec<_> =
            named.filter(|it| Spell::named(it).is_known(&Ruleset::latest())).collect();
        request.character.spells.extend(known);
        Self { request, attack, lenders, opponent, last: RefCell::default() }
    }

    /// The same, with nothing asked about the character's own attack.
    pub fn defence_only(self) -> Self {
        Self { opponent: None, ..self }
    }

    /// The answer, with the character's offence where that is computed.
    fn answer(&self, request: &Request, character: &Resolved) -> Result<Answer, Error> {
        let (mut answer, rules) = (request.answer_for(character)?, character.ruleset());
        let Some(opponent) = self.opponent.as_ref().filter(|it| it.is_a_whole_monster()) else {
            return Ok(answer);
        };
        answer.swing = SwingOdds::new(character, &opponent.as_target(), false).ok();
        let monster = |rules: &Ruleset| opponent.monster.as_ref().map(|it| rules.monster(it));
        let casts = |rules: &Ruleset| {
            let monster = monster(rules)?.ok()?;
            Some(monster.cast_names().map(|name| rules.cast_of(&monster, name)).collect::<Vec<_>>())
        };
        let is_same = |(earlier, last, _): &(Resolved, Answer, _)| {
            Arc::ptr_eq(&earlier.rules.data().combat, &rules.data().combat)
                && earlier.acts_like(character)
                && (monster(&earlier.rules), casts(&earlier.rules))
                    == (monster(rules), casts(rules))
                && (Values::of(&last.figures), &last.odds, &last.swing)
                    == (Values::of(&answer.figures), &answer.odds, &answer.swing)
        };
        let known =
            self.last.take().filter(is_same).map(|(_, last, spell)| (last.hp_per_kill, spell));
        let spell;
        (answer.hp_per_kill, spell) = known.unwrap_or_else(|| {
            let duel = Fighter::new(character)
                .and_then(|it| DuelOutcome::of_monsters(&it, opponent, Some(WORK)));
            duel.map(|it| (it.hp_per_kill, it.spell)).unwrap_or_default()
        });
        self.last.replace(Some((character.clone(), answer.clone(), spell.clone())));
        if spell.is_some() {
            answer.swing =
                SwingOdds::new(character, &Opponent { spell, ..opponent.as_target() }, false).ok();
        }
        Ok(answer)
    }

    /// The answer under `rules`. A spell or an opponent that they cannot have costs only its own
    /// figures.
    pub fn ask(&self, rules: &Ruleset) -> Result<Reply, Error> {
        let error = match self.ask_whole(&self.request, rules) {
            Ok(answer) => return Ok(Reply { answer, omitted: None }),
            Err(error) => error.without_remedy(),
        };
        let parts = [("the spell", true, false), ("the opponent", false, true)];
        for (thing, spell, opponent) in parts {
            if let Ok(answer) = self.ask_whole(&self.without(spell, opponent), rules) {
                return Ok(Reply::omitting(answer, thing, error));
            }
        }
        let answer = self.ask_whole(&self.without(true, true), rules)?;
        Ok(Reply::omitting(answer, "the spell, with the opponent,", error))
    }

    fn without(&self, spell: bool, opponent: bool) -> Request {
        let mut request = self.request.clone();
        if spell {
            request.spell = None;
        }
        if opponent {
            request.attack = None;
        }
        request
    }

    fn ask_whole(&self, request: &Request, rules: &Ruleset) -> Result<Answer, Error> {
        let fit = if request.borrow == Some(true) { Fit::Borrow(self.lenders) } else { Fit::Carry };
        rules.adapt(&request.character, fit, |resolved, _| self.answer(request, resolved))
    }

    /// The changes on the `way` that move the answer from `first`.
    pub fn steps(&self, way: &[(Change, Ruleset)], first: &Answer) -> Vec<Step> {
        let (mut steps, mut before) = (Vec::new(), first.clone());
        let mut gap: Option<(&Change, Error)> = None;
        for (change, rules) in way {
            let after = match self.ask(rules) {
                Ok(reply) => reply.answer,
                Err(error) => {
                    gap.get_or_insert((change, error.without_remedy()));
                    continue;
                }
            };
            let (change, is_always_shown) = match gap.take() {
                Some((opening, cause)) => {
                    (gap_step(opening, change, &cause), opening.ruleset != change.ruleset)
                }
                None => (change.clone(), false),
            };
            let step = Step::new(change, &before, &after);
            if is_always_shown || step.moved() {
                steps.push(step);
            }
            before = after;
        }
        steps
    }
}

impl Reply {
    fn omitting(mut answer: Answer, thing: &str, error: Error) -> Self {
        let note = Note::LeftOff { thing: thing.to_owned(), why: error.message().to_owned() };
        answer.figures.notes.add_under(&answer.ruleset, NoteKind::Carried, [&note]);
        Self { answer, omitted: Some(error) }
    }

    /// The error for a spell or an opponent that is at fault itself: neither end can have it, and
    /// not because it is of another release.
    pub fn shared_fault(&self, other: &Self) -> Option<Error> {
        let (error, _) = self.omitted.clone().zip(other.omitted.as_ref())?;
        (error.code() != ErrorCode::NotInRelease).then_some(error)
    }
}

/// All the changes from `opening` to `closing` as one, since nothing can be computed between.
fn gap_step(opening: &Change, closing: &Change, cause: &Error) -> Change {
    let summary = format!(
        "Every change from {} ({}) to {} ({}) together, as there are no figures between: {}.",
        opening.id,
        opening.ruleset,
        closing.id,
        closing.ruleset,
        cause.message(),
    );
    Change { undone: closing.undone, ..Change::new(&closing.ruleset, "gap", &summary) }
}
