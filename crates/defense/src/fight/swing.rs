//! One attack by the character.

use defense_core::{Distribution, Error, ErrorCode, Exact};
use itertools::Itertools;
use serde::Serialize;

use super::opponent::check::{Purpose, inside};
use super::own_spell::OwnSpell;
use super::target::Body;
use super::{AttackOdds, MonsterDefences, NamedOdds, Opponent, gear};
use crate::figures::rounded;
use crate::strike::own::{Offence, OwnBlow};
use crate::strike::{Chances, Defender, Rounded, Strike, TURN, Turn};
use crate::{Notes, Resolved};

/// How one of the character's attacks fares: the `swing` of a result.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Swing"))]
#[cfg_attr(feature = "schema", schemars(transform = crate::notes::of_a_fight))]
#[non_exhaustive]
pub struct SwingOdds {
    /// The spell, if it is a cast.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spell: Option<String>,
    /// The chance that that fails. With the next three, it sums to 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub miscast: Option<f64>,
    /// The chance that its first blow is blocked.
    pub blocked: f64,
    /// The chance that that blow misses.
    pub dodged: f64,
    /// The chance that it hits, even for no damage.
    pub hit: f64,
    /// The mean damage of the whole attack: every blow, brand and auxiliary attack. A miscast does 0.
    pub mean_damage: f64,
    /// The most that the whole attack can do.
    pub max_damage: i64,
    /// The mean damage in 10 aut of attacking.
    pub damage_per_turn: f64,
    /// Each blow in turn. The chances of an auxiliary attack sum to that of its being made.
    pub blows: Vec<NamedOdds>,
    /// The monster's defences.
    pub target: MonsterDefences,
    /// Each step of each blow, if that was asked for.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "schema", schemars(default))]
    pub steps: Vec<SwingStep>,
    /// What was taken for granted, and what is not computed.
    #[serde(flatten)]
    pub notes: Notes,
}

/// One step of a blow's accuracy or of its damage.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct SwingStep {
    /// The blow.
    pub blow: String,
    /// `accuracy`, the number that to-hit is rolled on, or `damage`, of a hit.
    pub figure: &'static str,
    /// What the step is.
    pub label: &'static str,
    /// What it adds, on average.
    pub amount: f64,
    /// The mean after it.
    pub mean: f64,
}

impl SwingOdds {
    /// The character's attack on a monster, with its `steps` if it is to be `explained`.
    pub(crate) fn new(
        character: &Resolved,
        opponent: &Opponent,
        explained: bool,
    ) -> Result<Self, Error> {
        let mut notes = Notes::default();
        let body = (opponent.checked_kind(Purpose::Swing))
            .and_then(|_| Body::of(&character.rules, opponent, &mut notes));
        let body = body.map_err(|error| inside("swing", error))?;
        if let Some(name) = opponent.spell.as_deref().filter(|it| !gear::is_none(it)) {
            let mut cast = Self::cast(character, name, opponent.distance, &body)
                .map_err(|it| inside("swing", it))?;
            cast.notes.extend(&notes);
            return Ok(cast);
        }
        let target = body.defender;
        let offence = Offence::first(character)?;
        notes.extend(&offence.notes);
        let mut swing = Self { notes, ..Self::of(&offence, &target) };
        if explained {
            for strike in offence.attack[0].iter().unique_by(|strike| &strike.name) {
                let Some(blow) = strike.own() else { continue };
                let whole = target.harm(Exact, strike).map_or(0.0, |harm| harm.mean());
                swing.steps.extend(steps(&strike.name, blow, &target, whole));
            }
        }
        Ok(swing)
    }

    /// One cast from that `distance`, or from the least.
    pub(super) fn cast(
        character: &Resolved,
        name: &str,
        distance: Option<i64>,
        target: &Body,
    ) -> Result<Self, Error> {
        character.check_can_act()?;
        let spell = OwnSpell::of(character, name)?;
        let (least, most) = spell.distances.clone().into_inner();
        let distance = distance.unwrap_or(least);
        if !spell.distances.contains(&distance) {
            let message = format!(
                "{} is cast from {least} to {most} squares, and not from {distance}",
                spell.row.name
            );
            return Err(Error::new(ErrorCode::OutOfRange, message).in_field("distance"));
        }
        let strikes = spell.strikes(character, distance, &target.monster.name);
        // A part that spares the monster is never made, and counts as missing it.
        let mut cast = Self::of_orders(&[strikes], spell.mean_time(), &target.defender);
        cast.dodged = 1.0 - cast.blocked - cast.hit;
        let mut scaled = vec![
            &mut cast.blocked,
            &mut cast.dodged,
            &mut cast.hit,
            &mut cast.mean_damage,
            &mut cast.damage_per_turn,
        ];
        for NamedOdds { odds, .. } in &mut cast.blows {
            scaled.extend(
                [&mut odds.blocked, &mut odds.dodged, &mut odds.hit]
                    .into_iter()
                    .chain(&mut odds.mean_damage),
            );
        }
        scaled.into_iter().for_each(|it| *it = it.max(0.0) * (1.0 - spell.miscast));
        Ok(Self {
            notes: spell.notes(),
            miscast: Some(spell.miscast),
            spell: Some(spell.row.name),
            ..cast
        })
    }

    pub(super) fn of(offence: &Offence, target: &Defender) -> Self {
        Self::of_orders(&offence.attack, offence.delay.mean(), target)
    }

    /// One of the `orders` of strikes, each as likely, which takes `aut`.
    fn of_orders(orders: &[Vec<Strike>], aut: f64, target: &Defender) -> Self {
        let share = 1.0 / orders.len() as f64;
        let (mut firsts, mut blows, mut mean_damage, mut max_damage) =
            (Vec::new(), Vec::new(), 0.0, 0);
        for order in orders {
            let (turn, harms) =
                (Turn::new(target, order, 0, Rounded::default()), target.harms(order));
            firsts.push(turn.chances[0]);
            mean_damage += share * turn.mean_damage(&harms);
            max_damage = max_damage.max(turn.most_damage(&harms));
            if blows.is_empty() {
                blows.extend(order.iter().zip(turn.chances).zip(&harms).map(
                    |((strike, chances), harm)| NamedOdds {
                        name: strike.name.clone(),
                        odds: AttackOdds::of_strike(chances, harm.as_ref(), 0.0),
                    },
                ));
            }
        }
        let Chances { blocked, dodged, hit } = Chances::mean(&firsts);
        Self {
            spell: None,
            miscast: None,
            blocked,
            dodged,
            hit,
            mean_damage,
            max_damage,
            damage_per_turn: mean_damage * TURN as f64 / aut.max(1.0),
            blows,
            target: target.defences(&orders[0][0]),
            steps: Vec::new(),
            notes: Notes::default(),
        }
    }
}

/// The steps that move a mean. `whole` is the mean damage of a hit, with its brand.
fn steps(name: &str, blow: &OwnBlow, target: &Defender, whole: f64) -> Vec<SwingStep> {
    let (mut means, mut number) = (Vec::new(), 0.0);
    for (label, term) in &blow.accuracy.terms {
        number += term.roll(Exact).mean();
        means.push(("accuracy", *label, number));
    }
    blow.force.roll(
        target.combat(),
        Exact,
        target.soaking.ac.value,
        &mut |label, roll: &Distribution| means.push(("damage", label, roll.mean())),
    );
    means.push(("damage", "brand", whole));
    let mut steps: Vec<SwingStep> = Vec::new();
    for (figure, label, mean) in means {
        let before =
            steps.last().filter(|step| step.figure == figure).map_or(0.0, |step| step.mean);
        let (mean, blow) = (rounded(mean), name.to_owned());
        if mean != before {
            steps.push(SwingStep { blow, figure, label, amount: rounded(mean - before), mean });
        }
    }
    steps
}
