//! The one question that a comparison puts to each rule set on its way.

use defense_core::{ErrorCode, Note};

use super::{Step, attack_of};
use crate::odds::Attack;
use crate::request::{Answer, Request};
use crate::{Change, Error, Ruleset};

/// A request, with the attack that its odds are of.
pub(super) struct Question<'r> {
    request: Request,
    pub attack: Attack,
    /// The ends of a diff, which lend what no release has.
    lenders: &'r [&'r Ruleset],
}

/// An answer, and why it lacks a part that was asked for, if it does.
pub(super) struct Reply {
    pub answer: Answer,
    pub omitted: Option<Error>,
}

impl<'r> Question<'r> {
    /// It borrows unless the request says not to.
    pub fn new(request: &Request, lenders: &'r [&'r Ruleset]) -> Self {
        let (mut request, attack) = (request.clone(), attack_of(request));
        request.attack = Some(attack.clone());
        request.borrow.get_or_insert(true);
        Self { request, attack, lenders }
    }

    /// Why `rules` cannot answer without borrowing, if they cannot.
    pub fn lack_of(&self, rules: &Ruleset) -> Option<Error> {
        let mut request = self.request.clone();
        (request.character, request.borrow) = (rules.carry(&request.character).character, None);
        request.answer(rules).err().map(Error::without_remedy)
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
        request.spell.take_if(|_| spell);
        request.attack.take_if(|_| opponent);
        request
    }

    fn ask_whole(&self, request: &Request, rules: &Ruleset) -> Result<Answer, Error> {
        let (carrying, character) = rules.carrying(&request.character);
        let mut answer = if request.borrow == Some(true) {
            rules.ask_borrowing(&request.character, self.lenders, |it, _| request.answer_for(it))?
        } else {
            let mut request = request.clone();
            request.character = character;
            request.answer(&carrying)?
        };
        // What any rule set leaves off, borrowing or not, is a warning too.
        let left_off = carrying.carried().into_iter().filter(|it| answer.carried.contains(it));
        answer.figures.warnings.extend(left_off.collect::<Vec<_>>());
        Ok(answer)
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
        answer.carried.push(note.sentence(&answer.ruleset));
        answer.notes.push(note);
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
