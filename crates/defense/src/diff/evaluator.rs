//! Putting one request to each rule set on the way of a comparison.

use defense_core::ErrorCode;

use super::Step;
use super::remarks::{barred, dated_details};
use super::reply::Reply;
use crate::character::Fit;
use crate::fight::Opponent;
use crate::input::Request;
use crate::{Change, Error, Figure, Ruleset, Spell};

/// How many fights are played under each rule set, all from the same seed.
const FIGHTS: u64 = 1000;

/// A request, with the attack that its odds are of.
pub(super) struct Evaluator<'r> {
    request: Request,
    pub attack: Opponent,
    /// The ends of a diff, which lend what no release has.
    lenders: &'r [&'r Ruleset],
    /// The monster that the character's own attack is on, if offence is asked about.
    opponent: Option<Opponent>,
    /// The rules under which its fixed artefacts were written down, if they are known.
    home: Option<Ruleset>,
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
    pub fn new(request: &Request, home: Option<Ruleset>, lenders: &'r [&'r Ruleset]) -> Self {
        let mut request = request.clone();
        let attack = request.attacker();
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
        Self { request, attack, lenders, opponent, home }
    }

    /// The same, with nothing asked about the character's own attack.
    pub fn defence_only(self) -> Self {
        Self { opponent: None, ..self }
    }

    /// The answer under `rules`. A spell or an opponent that they cannot have costs only its own
    /// figures.
    pub fn ask(&self, rules: &Ruleset) -> Result<Reply, Error> {
        self.ask_after(rules, None)
    }

    fn ask_after(&self, rules: &Ruleset, last: Option<&Reply>) -> Result<Reply, Error> {
        let error = match self.ask_whole(&self.request, rules, last) {
            Ok(reply) => return Ok(reply),
            Err(error) => error.without_remedy(),
        };
        let parts = [("the spell", true, false), ("the opponent", false, true)];
        for (thing, spell, opponent) in parts {
            if let Ok(reply) = self.ask_whole(&self.without(spell, opponent), rules, last) {
                return Ok(reply.omitting(thing, error));
            }
        }
        let reply = self.ask_whole(&self.without(true, true), rules, last)?;
        Ok(reply.omitting("the spell, with the opponent,", error))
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

    fn ask_whole(
        &self,
        request: &Request,
        rules: &Ruleset,
        last: Option<&Reply>,
    ) -> Result<Reply, Error> {
        let fit = if request.borrow == Some(true) { Fit::Borrow(self.lenders) } else { Fit::Carry };
        let followed =
            self.home.as_ref().map(|it| rules.with_own_artefacts(&request.character, it));
        let character = followed.as_ref().unwrap_or(&request.character);
        rules.adapt(character, fit, |resolved, _| {
            Reply::new(request, resolved, self.opponent.as_ref(), last)
        })
    }

    /// The changes on the `way` that move the answer from `first`.
    pub fn steps(&self, way: &[(Change, Ruleset)], first: &Reply) -> Vec<Step> {
        let (mut steps, mut before) = (Vec::new(), first.clone());
        let mut gap: Option<(&Change, Error)> = None;
        for (change, rules) in way {
            let after = match self.ask_after(rules, Some(&before)) {
                Ok(reply) => reply,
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
            let mut step = self.step(change, &before, &after);
            if is_always_shown || step.moved() {
                if step.change.is_of_monsters_and_spells() {
                    step.change.summary = self.dated_summary([&before, &after]);
                }
                steps.push(step);
            }
            before = after;
        }
        steps
    }

    fn step(&self, change: Change, before: &Reply, after: &Reply) -> Step {
        let mut step = Step::new(change, &before.answer, &after.answer);
        if before.costs_as_much_as(after) {
            step.delta[Figure::HpPerKill] = Some(0.0);
        }
        let [old, new] = [before, after].map(|it| barred(&it.character));
        step.also.extend(new.into_iter().filter(|it| !old.contains(it)));
        step
    }

    /// What changed in the monsters and the spells that the figures depend on.
    fn dated_summary(&self, sides: [&Reply; 2]) -> String {
        let opponents =
            [&self.attack].into_iter().chain(&self.opponent).chain(&self.attack.attackers);
        let monsters: Vec<&str> = opponents.filter_map(|it| it.monster.as_deref()).collect();
        let named = self.request.spell.iter().map(Spell::to_string);
        let spells: Vec<_> = named.chain(sides.iter().filter_map(|it| it.spell.clone())).collect();
        let details = dated_details(&monsters, &spells, sides.map(|it| it.character.ruleset()));
        if details.is_empty() {
            return "Lesser details change: of the monster, of what it summons, or of what is borrowed.".to_owned();
        }
        details.join(" ")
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
