//! Short ways to ask for a figure, and the game's dice counted face by face to check it against.

use defense::calc::Answer;
use defense::diff::{DiffResult, Step};
use defense::fight::{AttackOdds, DuelOutcome, Outlook};
use defense::input::Request;
use defense::odds::Odds;
use defense::{Character, Error, Figures, Ruleset, Skill, Spell, Subject, Term, lookup};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

/// The built-in rule set of that name.
pub fn rules(name: &str) -> Ruleset {
    name.parse().unwrap()
}

/// The releases from `first` to `last`.
pub fn releases(first: &'static str, last: &'static str) -> impl Iterator<Item = &'static str> {
    Ruleset::releases().filter(move |release| (first..=last).contains(release))
}

/// A level 1 Human with 10 in each stat, and nothing else.
pub fn human() -> Character {
    Character::new("Human")
}

/// A Human with Str 18, Dex 11, Shields 10 and a +2 kite shield. Its shield class is 25 up to
/// 0.14, 27 up to 0.27, and 26 up to 0.31.
pub fn bearer() -> Character {
    human().strength(18).dexterity(11).skill(Skill::Shields, 10).wear("+2 kite shield")
}

/// A Human with Str 20, Dex 15, defensive skills of 10, plate armour and a kite shield. It has
/// AC 14; EV 9 and a shield class of 23 in 0.28; EV 8 and SH 11 in 0.34.
pub fn reference() -> Character {
    let hero = human().strength(20).dexterity(15).wear("+0 plate armour").wear("+0 kite shield");
    let skills = [Skill::Armour, Skill::Dodging, Skill::Shields];
    skills.into_iter().fold(hero, |hero, skill| hero.skill(skill, 10))
}

/// Its to-hit is 18 + 10 × 3 / 2, and its pierce die has 15 + 10 × 2 / 3 faces.
pub fn blow() -> Value {
    json!({"hd": 10, "damage": 10})
}

/// The monster of that name, with its usual gear.
pub fn monster(name: &str) -> Value {
    json!({"monster": name})
}

/// Its pierce die has 1.3 × 20 faces.
pub fn beam() -> Value {
    json!({"to_hit": 20, "damage": "3d12"})
}

/// A stone, thrown by the monster of [`blow`].
pub fn shot() -> Value {
    json!({"kind": "missile", "hd": 10, "damage": 10, "ammunition": {"name": "stone"}})
}

/// The figures of a character who must be possible.
#[track_caller]
pub fn at(release: &str, hero: &Character) -> Figures {
    rules(release).evaluate(hero).unwrap()
}

/// The unrounded EV of a character who must be possible.
pub fn ev(release: &str, hero: &Character) -> f64 {
    at(release, hero).exact.ev
}

/// The error of a character who must be impossible.
#[track_caller]
pub fn refusal(release: &str, hero: &Character) -> Error {
    rules(release).evaluate(hero).unwrap_err()
}

/// The mean attack delay of a character who can act.
#[track_caller]
pub fn delay(release: &str, hero: &Character) -> f64 {
    at(release, hero).attack_delay.unwrap()
}

/// An opponent, a question or anything else, from its JSON.
#[track_caller]
pub fn read<T: DeserializeOwned>(json: impl Serialize) -> T {
    serde_json::from_value(json!(json)).unwrap()
}

/// A table of JSON with one more key.
pub fn with(mut table: Value, key: &str, value: impl Serialize) -> Value {
    table[key] = json!(value);
    table
}

/// A character under a release, with the other `keys` of a request.
pub fn subject(release: &str, hero: &Character, keys: Value) -> Subject {
    Subject::new(read::<Request>(with(keys, "character", hero)), rules(release))
}

/// The result of that request.
pub fn answer(release: &str, hero: &Character, keys: Value) -> Result<Answer, Error> {
    subject(release, hero, keys).request.answer(&rules(release))
}

/// The odds of an attack.
#[track_caller]
pub fn odds(release: &str, hero: &Character, attack: impl Serialize) -> AttackOdds {
    answer(release, hero, json!({"attack": attack})).unwrap().odds.unwrap()
}

/// The mean damage of an attack.
#[track_caller]
pub fn damage(release: &str, hero: &Character, attack: impl Serialize) -> f64 {
    odds(release, hero, attack).mean_damage.unwrap()
}

/// An attack in full.
#[track_caller]
pub fn outlook(release: &str, hero: &Character, attack: Value) -> Outlook {
    subject(release, hero, json!({"attack": attack})).ask(&Odds::default()).unwrap()
}

/// A fight to the death.
#[track_caller]
pub fn duel(release: &str, hero: &Character, opponent: Value) -> DuelOutcome {
    answer(release, hero, json!({"duel": opponent})).unwrap().duel.unwrap()
}

/// A request under two rule sets, and the steps between. It fails unless they sum to the whole.
pub fn diff(from: &Ruleset, to: &Ruleset, request: Request) -> Result<DiffResult, String> {
    let [start, end] = [from, to].map(|it| Some(defense::input::Rules::Loaded(it.clone())));
    let question = defense::diff::Diff { from: start, to: end, ..Default::default() };
    let diff = Subject::new(request, from.clone()).ask(&question).map_err(|it| it.to_string())?;
    for figure in Step::figures().into_iter().filter(|it| *it != defense::Figure::HpPerKill) {
        let steps: f64 = diff.changes.iter().map(|step| step.delta.or_zero(figure)).sum();
        if (steps - diff.to.since(&diff.from).or_zero(figure)).abs() > 1e-7 {
            return Err(format!("the steps from {from} to {to} do not sum in {}", figure.key()));
        }
    }
    Ok(diff)
}

/// The terms of one figure's explanation. The spell is a level 5 conjuration.
#[track_caller]
pub fn terms(release: &str, hero: &Character, figure: &str) -> Vec<Term> {
    let spell = Spell::new(5, [Skill::Conjurations]);
    rules(release).explain(hero, Some(&spell)).unwrap().of(figure).unwrap().terms.clone()
}

/// The sum of the terms of `figure` whose labels start with `label`.
#[track_caller]
pub fn term(release: &str, hero: &Character, figure: &str, label: &str) -> f64 {
    let terms = terms(release, hero, figure).into_iter();
    terms.filter(|term| term.label.starts_with(label)).map(|term| term.amount).sum()
}

/// The first fact with that label that a lookup gives.
#[track_caller]
pub fn fact(release: &str, name: &str, label: &str) -> Option<lookup::Value> {
    rules(release).lookup(name).unwrap().iter().find_map(|entry| entry.fact(label).cloned())
}

/// Whether a lookup says that a shield can block the thing of that name.
#[track_caller]
pub fn is_blockable(release: &str, name: &str) -> bool {
    match fact(release, name, "can be blocked") {
        Some(lookup::Value::Truth(verdict)) => verdict,
        _ => panic!("{release} has no verdict on {name}"),
    }
}

/// Fails unless the two differ by no more than the error of floating point.
#[track_caller]
pub fn assert_close(actual: f64, expected: f64) {
    assert!((actual - expected).abs() < 1e-8, "{actual} is not {expected}");
}

/// The mean of `value` over two averaged dice, of `faces` and `faces + 1` faces from 0.
fn over_two_dice(faces: i64, value: impl Fn(i64) -> f64) -> f64 {
    let rolls = (0..faces).flat_map(|first| (0..=faces).map(move |second| (first + second) / 2));
    rolls.map(value).sum::<f64>() / (faces * (faces + 1)) as f64
}

/// The chance that a die of `faces` from 0 rolls below `bound`.
fn below(bound: i64, faces: i64) -> f64 {
    bound.clamp(0, faces) as f64 / faces as f64
}

/// The chance that a shield class blocks a blow whose pierce die has `faces`. A tie blocks.
pub fn blocks_blow(class: i64, faces: i64) -> f64 {
    over_two_dice(2 * class, |roll| below(roll / 3 - 1 + 1, faces))
}

/// The same against an attacker who cannot be seen.
pub fn blocks_unseen_blow(class: i64, faces: i64) -> f64 {
    over_two_dice(2 * class, |roll| below((roll / 3 - 1) / 3 + 1, faces))
}

/// The same against a beam, where a tie does not block.
pub fn blocks_beam(class: i64, faces: i64) -> f64 {
    over_two_dice(2 * class, |roll| below(roll / 3 - 1, faces))
}

/// The chance that a monster's blow of that to-hit gets past that EV.
pub fn blow_hits(to_hit: i64, ev: i64) -> f64 {
    0.025 + 0.95 * over_two_dice(2 * ev, |roll| 1.0 - below(roll, to_hit + 1))
}

/// The chance that a beam of that to-hit gets past that EV.
pub fn beam_hits(to_hit: i64, ev: i64) -> f64 {
    over_two_dice(ev, |roll| 1.0 - below(roll, to_hit))
}
