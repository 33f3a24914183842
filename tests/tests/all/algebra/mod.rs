//! The algebra that a lookup prints, evaluated as text and as TeX and compared with the code.

mod evaluate;
mod figures;
mod rolls;

use std::collections::BTreeSet;

use defense::lookup::{Found, Kind};
use defense::{Formula, Ruleset};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use toml::Value;

use self::evaluate::{Values, from_math, line, mean, sure};

/// The algebra of one rule set, and the values that it has been given or has worked out.
struct Sheet {
    rules: Ruleset,
    printed: Value,
    values: Values,
    rng: Pcg64,
    /// The terms that have been evaluated.
    done: BTreeSet<&'static str>,
}

impl Sheet {
    fn new(rules: Ruleset, seed: u64) -> Self {
        let printed = toml::from_str(&rules.to_toml()).unwrap();
        let (values, done) = Default::default();
        Self { rules, printed, values, done, rng: Pcg64::seed_from_u64(seed) }
    }

    fn set(&mut self, name: &str, value: f64) {
        self.values.insert(name.to_owned(), sure(value));
    }

    /// Gives `name` a whole number from that range.
    fn draw(&mut self, name: &str, low: i64, high: i64) -> i64 {
        let value = self.rng.random_range(low..=high);
        self.set(name, value as f64);
        value
    }

    /// Gives `name` a level of skill, to a tenth.
    fn draw_level(&mut self, name: &str) -> f64 {
        let level = self.rng.random_range(0..=270) as f64 / 10.0;
        self.set(name, level);
        level
    }

    fn pick<T: Copy>(&mut self, among: &[T]) -> T {
        among[self.rng.random_range(0..among.len())]
    }

    /// Gives each name the value of a key of the item's row, or 0 if the row has no such key.
    fn take(&mut self, section: &str, item: &str, names_and_keys: &[(&str, &str)]) {
        let row = self.printed["add"][section][self.rules.item(item).unwrap().base].clone();
        for (name, key) in names_and_keys {
            let value = key.split('.').try_fold(&row, |table, key| table.get(key));
            self.set(name, value.map_or(0.0, |it| it.clone().try_into().unwrap()));
        }
    }

    fn evaluate(&mut self, term: &'static str) {
        self.done.insert(term);
        for Formula { text, math, .. } in formulas(&self.rules, term) {
            let (name, value) = line(&text, &self.values);
            let (same_name, same) = line(&from_math(&math), &self.values);
            assert!(
                name == same_name && (mean(&value) - mean(&same)).abs() < 1e-7,
                "{text} is not {math}"
            );
            self.values.insert(name, value);
        }
    }

    fn mean(&self, name: &str) -> f64 {
        mean(&self.values[name])
    }

    /// Fails unless the name's mean is within that many hundredths of what the code gives.
    #[track_caller]
    fn expect(&self, name: &str, code: f64, hundredths: u8) {
        let (printed, rules, release) = (self.mean(name), &self.rules, self.rules.release());
        let agrees = (printed - code).abs() <= f64::from(hundredths) / 100.0 + 1e-7;
        assert!(
            agrees,
            "{rules} ({release}): {name} is printed as {printed} and computed as {code}"
        );
    }

    /// Runs every check a few times, with other characters each time.
    fn check_all(&mut self) {
        for _ in 0..3 {
            figures::CHECKS.iter().chain(rolls::CHECKS).for_each(|check| check(self));
        }
    }
}

fn formulas(rules: &Ruleset, term: &str) -> Vec<Formula> {
    Found::of(rules, term, Some(Kind::Term)).unwrap().entries.remove(0).formulas
}

/// The release with each of its constants one higher, where its range allows that.
fn nudged(release: &str) -> Ruleset {
    fn nudge(path: &str, value: &Value, lines: &mut Vec<String>) {
        match value {
            Value::Table(keys) => {
                keys.iter().for_each(|(key, it)| nudge(&format!("{path}.{key:?}"), it, lines))
            }
            // No algebra shows these, and one change may hold only so many values.
            _ if path.contains("flavours") || path.contains("elements") => {}
            Value::Integer(number) => lines.push(format!("{path} = {}", number + 1)),
            Value::Array(list) if !list.is_empty() && list.iter().all(Value::is_integer) => {
                let raised = list.iter().map(|it| it.as_integer().unwrap() + 1);
                lines.push(format!("{path} = {:?}", raised.collect::<Vec<_>>()));
            }
            _ => {}
        }
    }
    let printed: Value = toml::from_str(&release.parse::<Ruleset>().unwrap().to_toml()).unwrap();
    let mut lines =
        vec![format!("extends = \"{release}\""), "[[change]]".into(), "id = \"all\"".into()];
    for section in ["rules", "combat"] {
        nudge(section, &printed[section], &mut lines);
    }
    loop {
        match Ruleset::from_toml(&lines.join("\n")) {
            Ok(rules) => return rules,
            Err(error) => {
                assert!(error.message().contains("out of range"), "{error}");
                lines.remove(error.location().unwrap().line - 1);
            }
        }
    }
}

#[test]
fn the_algebra_of_every_rule_set_gives_what_the_code_gives() {
    for (seed, name) in (0..).zip(Ruleset::builtins()) {
        let mut sheet = Sheet::new(name.parse().unwrap(), seed);
        sheet.check_all();
        for term in sheet.rules.names(Kind::Term) {
            let is_checked = sheet.done.contains(term.name.as_str());
            assert!(is_checked || formulas(&sheet.rules, &term.name).is_empty(), "{term:?}");
        }
    }
}

#[test]
fn the_algebra_and_the_code_both_follow_a_what_ifs_constants() {
    let releases = ["0.13", "0.16", "0.20", "0.26", "0.28", "0.31", "0.33", "trunk"];
    (0..).zip(releases).for_each(|(seed, release)| Sheet::new(nudged(release), seed).check_all());
}

#[test]
fn the_shield_penalty_reads_as_the_wiki_has_it() {
    let line = formulas(&"0.31".parse().unwrap(), "shield penalty").remove(0);
    let text = "shield_penalty = 2 * shield_encumbrance^2 / (25 + 5 * Str) * (27 - Shields) / 27";
    assert_eq!(line.text, text);
    assert!(line.math.ends_with(r"\times \frac{27 - \text{Shields}}{27}"), "{}", line.math);
}
