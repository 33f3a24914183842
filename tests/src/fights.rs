//! Whole fights against monsters that do all that they do in the game, and how ours compare.
//!
//! The rules that we play are the smallest that reproduce them, so they are judged as a whole.

use std::collections::BTreeMap;

use crate::measured::{Case, TOLERANCE, cases, number};

/// How many fights are played for each case.
const FIGHTS: u64 = 600;
/// The share of the hit points lost, and the points of the chance of dying, that are close enough.
const CLOSE_SHARE: f64 = 0.1;
const CLOSE_CHANCE: f64 = 0.03;

/// How our answer to one case compares with the game's.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    /// The hit points lost and the chance of dying are both close.
    Agrees,
    /// It is given as a ceiling, and the game's figures are below it.
    Ceiling,
    /// No figure is given.
    Withheld,
    /// A figure is out.
    Wrong,
    /// We give under 1% for a death that came more than one time in ten.
    FalseAllClear,
}

/// One case, played.
pub struct Played {
    /// What the game gave.
    pub case: Case,
    /// How ours compares.
    pub verdict: Verdict,
    /// Our hit points lost and chance of dying, or why there are none.
    pub ours: Result<[f64; 2], String>,
}

/// Plays each case of that kind, on two threads.
pub fn play(kind: &str) -> Vec<Played> {
    let mut odd = cases(kind, "");
    let even = odd.split_off(odd.len() / 2);
    let all = |cases: Vec<Case>| cases.into_iter().map(Played::new).collect::<Vec<_>>();
    std::thread::scope(|scope| {
        let first = scope.spawn(|| all(odd));
        let second = all(even);
        first.join().expect("no case panics").into_iter().chain(second).collect()
    })
}

/// How many have each verdict.
pub fn tally(played: &[Played]) -> BTreeMap<Verdict, usize> {
    let mut counts = BTreeMap::new();
    played.iter().for_each(|it| *counts.entry(it.verdict).or_default() += 1);
    counts
}

/// Of the pairs whose sides differ by 3 standard errors in the game, how many we rank alike, and
/// how many there are.
pub fn pairs_ranked_alike(played: &[Played]) -> (usize, usize) {
    let name = |it: &Played, side| {
        Some((
            it.case.rules.name().to_owned(),
            it.case.line["id"].as_str()?.strip_suffix(side)?.to_owned(),
        ))
    };
    let seconds: BTreeMap<_, _> =
        played.iter().filter_map(|it| Some((name(it, "/b")?, it))).collect();
    let pairs = played.iter().filter_map(|a| Some([a, *seconds.get(&name(a, "/a")?)?]));
    let ranked = pairs.filter_map(|[a, b]| {
        let games = a.case.mean("hp_lost_sum") - b.case.mean("hp_lost_sum");
        let variance: f64 =
            [a, b].iter().map(|it| it.case.variance("hp_lost") / it.case.trials()).sum();
        let ours = a.ours.as_ref().ok().zip(b.ours.as_ref().ok()).map(|(a, b)| a[0] - b[0]);
        (games.abs() >= 3.0 * variance.sqrt()).then(|| ours.is_some_and(|ours| ours * games > 0.0))
    });
    ranked.fold((0, 0), |(alike, all), is_alike| (alike + usize::from(is_alike), all + 1))
}

impl Played {
    fn new(mut case: Case) -> Self {
        case.request.duel.iter_mut().for_each(|duel| duel.simulate = Some(FIGHTS));
        let answer = case.request.answer(&case.rules).expect(&case.place);
        let shown = answer.figures.willpower as f64;
        assert!(
            case.line["shown"].get("willpower").is_none_or(|it| number(it) == shown),
            "{}",
            case.place
        );
        let duel = answer.duel.expect("a fight has a duel");
        let (Some(lost), Some(death)) = (duel.simulated.hp_lost, duel.death) else {
            return Self {
                case,
                verdict: Verdict::Withheld,
                ours: Err(duel.notes.dangers().join("; ")),
            };
        };
        let (games_lost, games_death) = (case.mean("hp_lost_sum"), case.mean("deaths"));
        let error = (case.variance("hp_lost") / case.trials() + lost.standard_error.powi(2)).sqrt();
        let allowed = [
            (TOLERANCE * error).max(CLOSE_SHARE * games_lost),
            (TOLERANCE * case.variance_of_death(death, duel.simulated.fights as f64).sqrt())
                .max(CLOSE_CHANCE),
        ];
        let excess = [lost.mean - games_lost, death - games_death];
        let holds = |test: fn(f64, f64) -> bool| (0..2).all(|it| test(excess[it], allowed[it]));
        let verdict = if death < 0.01 && games_death > 0.1 {
            Verdict::FalseAllClear
        } else if holds(|excess, allowed| excess.abs() <= allowed) {
            Verdict::Agrees
        } else if duel.bound.is_some() && holds(|excess, allowed| excess >= -allowed) {
            Verdict::Ceiling
        } else {
            Verdict::Wrong
        };
        Self { case, verdict, ours: Ok([lost.mean, death]) }
    }

    /// The case, with the game's figures and ours.
    pub fn describe(&self) -> String {
        let show = |[lost, death]: [f64; 2]| format!("{lost:.1} lost, {:.0}% dead", 100.0 * death);
        let games = show([self.case.mean("hp_lost_sum"), self.case.mean("deaths")]);
        let ours = self.ours.clone().map_or_else(|why| why, show);
        format!(
            "{:?}: {} {}: {games} in the game; {ours}",
            self.verdict, self.case.place, self.case.line["id"]
        )
    }
}
