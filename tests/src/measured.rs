//! What was read out of the running game, and the one judge of it.
//!
//! Each line of `tests/measured/` is a request. Its `expect` holds figures that must be ours
//! exactly, and its `observed` holds counts that must be near our odds.

use std::fs;

use defense::input::Request;
use defense::odds::Odds;
use defense::{Error, Ruleset, Subject};
use serde_json::{Value, json};

/// Where the measured files are.
pub const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/measured");
/// Each kind of case, with how many there are.
pub const KINDS: [(&str, usize); 7] = [
    ("characters", 14_720),
    ("resists", 2300),
    ("attacks", 787),
    ("flavours", 506),
    ("swings", 760),
    ("duels", 272),
    ("casting", 582),
];
/// How many standard errors a count may lie from our figure.
pub(crate) const TOLERANCE: f64 = 4.5;
/// The measured delay has four decimals.
const DELAY_TOLERANCE: f64 = 0.0001;
/// How many fights are played for a measured duel.
const FIGHTS: u64 = 2000;

/// One measured line.
pub struct Case {
    /// The file and line: `swings/0.27.jsonl:3`.
    pub place: String,
    /// The whole line.
    pub line: Value,
    /// The line, as `batch` reads it.
    pub request: Request,
    /// The release that it was measured in.
    pub rules: Ruleset,
}

/// A measured key in which we differ from the game, and a sentence that says how.
pub type Fault = (String, String);

/// The cases of a kind, from each file that has `part` in its name: `0.27`, `effects`.
pub fn cases(kind: &str, part: &str) -> Vec<Case> {
    let files = fs::read_dir(format!("{FOLDER}/{kind}")).expect(kind);
    let mut names: Vec<_> =
        files.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    let mut cases = Vec::new();
    for name in names.iter().filter(|name| name.contains(part)) {
        let text = fs::read_to_string(format!("{FOLDER}/{kind}/{name}")).expect(name);
        for (line, number) in text.lines().zip(1..) {
            let place = format!("{kind}/{name}:{number}");
            let mut request = Request::from_json(line).expect(&place);
            request.duel.iter_mut().for_each(|duel| duel.simulate = Some(FIGHTS));
            // No caster's opponent had gear, though the lines say so only of those with weapons.
            if kind == "casting" {
                request.duel.iter_mut().for_each(|duel| duel.gear = Some(false));
            }
            let rules = request.ruleset.as_ref().expect(&place).parse().expect(&place);
            let line = serde_json::from_str(line).expect(&place);
            cases.push(Case { place, line, request, rules });
        }
    }
    cases
}

/// The keys of `expect` in which a result in JSON differs from the game.
pub fn differences(expect: &Value, result: &Value) -> Vec<Fault> {
    let whole = |value: &Value, scale: f64| json!(value.as_f64().map(|it| (it * scale).round()));
    let fault = |(key, games): (&String, &Value)| {
        let ours = match key.as_str() {
            "ac_x100" | "ev_x100" => whole(&result["exact"][&key[..2]], 100.0),
            "shield_class_x100" => whole(&result["exact"]["sh"], 200.0),
            "shield_penalty" | "armour_penalty" => whole(&result[key], 100.0),
            _ => result[key].clone(),
        };
        let tolerance = if key == "attack_delay" { DELAY_TOLERANCE } else { 0.0 };
        let agrees = match ours.as_f64().zip(games.as_f64()) {
            Some((ours, games)) => (ours - games).abs() <= tolerance,
            None => ours == *games,
        };
        (!agrees).then(|| (key.clone(), format!("is {games} in the game, {ours} here")))
    };
    expect.as_object().expect("a table of figures").iter().filter_map(fault).collect()
}

impl Case {
    /// What is wrong with this case under its own release. A refusal is one fault.
    pub fn faults(&self) -> Vec<Fault> {
        self.judge(&self.rules_as_measured())
            .unwrap_or_else(|error| vec![("refused".into(), error.to_string())])
    }

    /// In the fights of casters, a magical staff's own damage was switched off.
    fn rules_as_measured(&self) -> Ruleset {
        let casts = self.request.duel.as_ref().is_some_and(|duel| duel.spell.is_some());
        let staff =
            self.request.character.equipment.iter().find(|it| casts && it.starts_with("staff of"));
        staff.map_or(self.rules.clone(), |staff| {
            let text = format!(
                "extends = '{}'\n[[change]]\nid = 'plain'\nweapon.'{staff}'.triggers = []",
                self.rules
            );
            Ruleset::from_toml(&text).expect(&self.place)
        })
    }

    /// Where the answer under `rules` differs from the game's.
    pub fn judge(&self, rules: &Ruleset) -> Result<Vec<Fault>, Error> {
        let gaps = if self.request.attack.is_some() {
            let subject = Subject::new(self.request.clone(), rules.clone());
            self.attack_gaps(&json!(subject.ask(&Odds::default())?))
        } else {
            let result = json!(self.request.answer(rules)?);
            match (result.get("swing"), result.get("duel")) {
                (Some(swing), _) => self.action_gaps(swing, 1, || self.variance("damage")),
                (_, Some(duel)) => self.duel_gaps(&duel["simulated"]),
                _ => return Ok(differences(&self.line["expect"], &result)),
            }
        };
        let far = gaps.into_iter().filter(|(_, gap)| gap.is_nan() || *gap > TOLERANCE);
        Ok(far.map(|(key, gap)| (key.into(), format!("is {gap:.1} standard errors out"))).collect())
    }

    fn attack_gaps(&self, outlook: &Value) -> Vec<(&str, f64)> {
        let (odds, list) = (&outlook["odds"], |key| outlook[key].as_array().expect(key));
        let square =
            |(lost, chance)| number(chance) * (lost as f64 - number(&odds["mean_damage"])).powi(2);
        let variance = || list("damage_chances").iter().enumerate().map(square).sum();
        let mut gaps = self.action_gaps(odds, list("blows").len(), variance);
        // Only the flavours counted poison. On either side, none is left out.
        if self.place.starts_with("flavours") {
            let difference = self.mean("poison_sum") - odds["mean_poison"].as_f64().unwrap_or(0.0);
            gaps.push(("poison", gap(difference, self.variance("poison") / self.trials())));
        }
        gaps
    }

    /// The gaps of one action of so many blows, whose damage has that variance.
    fn action_gaps(
        &self,
        odds: &Value,
        blows: usize,
        variance: impl Fn() -> f64,
    ) -> Vec<(&str, f64)> {
        let (observed, blows, mut gaps) = (&self.line["observed"], blows as f64, Vec::new());
        let miscasts = observed.get("miscasts").map(|_| "miscasts");
        for key in ["blocked", "dodged", "hit"].into_iter().chain(miscasts) {
            let chance = number(&odds[key.trim_end_matches('s')]);
            let variance = chance * (1.0 - chance) / (self.trials() * blows);
            gaps.push((key, gap(self.mean(key) / blows - chance, variance)));
        }
        if observed.get("damage_sum").is_some() {
            let difference = self.mean("damage_sum") - number(&odds["mean_damage"]);
            gaps.push(("damage", gap(difference, variance() / self.trials())));
        }
        if observed["damage_max"].as_i64() > odds["max_damage"].as_i64() {
            gaps.push(("damage_max", f64::INFINITY));
        }
        gaps
    }

    /// Both sides are samples, so both have an error.
    fn duel_gaps(&self, played: &Value) -> Vec<(&str, f64)> {
        let (games, death) = (self.trials(), number(&played["death"]["mean"]));
        let variance = self.variance_of_death(death, number(&played["fights"]));
        let mut gaps = vec![("deaths", gap(self.mean("deaths") - death, variance))];
        for key in ["hp_lost", "swings", "casts", "aut", "monster_attacks"] {
            let [mean, error] = ["mean", "standard_error"].map(|it| number(&played[key][it]));
            let variance = self.variance(key) / games + error * error;
            gaps.push((key, gap(self.mean(&format!("{key}_sum")) - mean, variance)));
        }
        gaps
    }

    /// That of the difference from our chance of dying over so many `fights`. It is of the two
    /// samples pooled, and so is not 0 where only one of them saw a death.
    pub(crate) fn variance_of_death(&self, death: f64, fights: f64) -> f64 {
        let games = self.trials();
        let pooled = (self.mean("deaths") * games + death * fights) / (games + fights);
        pooled * (1.0 - pooled) * (1.0 / games + 1.0 / fights)
    }

    pub(crate) fn trials(&self) -> f64 {
        number(
            &self.line["observed"][if self.request.duel.is_some() { "fights" } else { "trials" }],
        )
    }

    /// An observed total, for each trial.
    pub(crate) fn mean(&self, key: &str) -> f64 {
        self.line["observed"][key].as_f64().unwrap_or(0.0) / self.trials()
    }

    pub(crate) fn variance(&self, key: &str) -> f64 {
        self.mean(&format!("{key}_squares")) - self.mean(&format!("{key}_sum")).powi(2)
    }
}

/// A number that is missing agrees with nothing.
pub(crate) fn number(value: &Value) -> f64 {
    value.as_f64().unwrap_or(f64::NAN)
}

/// A difference in standard errors. What is computed to be certain must always have happened.
fn gap(difference: f64, variance: f64) -> f64 {
    if difference.abs() < 1e-12 { 0.0 } else { difference.abs() / variance.sqrt() }
}
