//! Evaluating printed algebra, with nothing taken from the code that prints it.

use std::collections::BTreeMap;

/// Each outcome with its chance.
pub type Outcomes = Vec<(f64, f64)>;
pub type Values = BTreeMap<String, Outcomes>;

/// Keeps a product such as `2 / 3 * 9` from falling just short of a whole number.
const EPSILON: f64 = 1e-9;

pub fn sure(value: f64) -> Outcomes {
    vec![(value, 1.0)]
}

pub fn mean(outcomes: &Outcomes) -> f64 {
    outcomes.iter().map(|(value, chance)| value * chance).sum()
}

/// The name that a line gives, and its value. Every mention of a roll is a roll of its own.
pub fn line(text: &str, values: &Values) -> (String, Outcomes) {
    let (name, rest) = text.split_once(" = ").unwrap();
    let mut reader = Reader { rest, values };
    let value = reader.choice();
    assert_eq!(reader.rest.trim(), "", "in {text}");
    (name.to_owned(), value)
}

/// TeX, rewritten as plain text.
pub fn from_math(math: &str) -> String {
    let mut text = math.replace(r"& \text{if }", "if").replace(r"& \text{otherwise}", "");
    while let Some((before, rest)) = text.split_once(r"\text{") {
        let (name, after) = rest.split_once('}').unwrap();
        text = format!("{before}{}{after}", name.replace(' ', "_"));
    }
    let signs = [
        (r"\begin{cases}", "("),
        (r"\end{cases}", ")"),
        (r"\\", "else"),
        (r"\left\lfloor", "floor("),
        (r"\left\lceil", "ceil("),
        (r"\right\rfloor", ")"),
        (r"\right\rceil", ")"),
        (r"\left", ""),
        (r"\right", ""),
        (r"\times", "*"),
        (r"\ge", ">="),
        (r"\log_2", "log2"),
        (r"\frac", ""),
        ("}{", ")/("),
        ("{", "("),
        ("}", ")"),
        (r"\", ""),
    ];
    signs.iter().fold(text, |text, (tex, plain)| text.replace(tex, plain))
}

struct Reader<'t> {
    rest: &'t str,
    values: &'t Values,
}

type Operator = (&'static str, fn(f64, f64) -> f64);

const OPERATORS: [&[Operator]; 4] = [
    &[
        (">=", |a, b| f64::from(a >= b)),
        (">", |a, b| f64::from(a > b)),
        ("<", |a, b| f64::from(a < b)),
    ],
    &[("+", |a, b| a + b), ("-", |a, b| a - b)],
    &[("*", |a, b| a * b), ("/", |a, b| a / b)],
    &[("^", f64::powf)],
];

impl Reader<'_> {
    fn takes(&mut self, token: &str) -> bool {
        self.rest.trim_start().strip_prefix(token).map(|rest| self.rest = rest).is_some()
    }

    fn choice(&mut self) -> Outcomes {
        let yes = self.operations(0);
        if !self.takes("if ") {
            return yes;
        }
        let condition = self.operations(0);
        assert!(self.takes("else "), "at {}", self.rest);
        let no = self.choice();
        then(&condition, |holds| if holds == 0.0 { no.clone() } else { yes.clone() })
    }

    fn operations(&mut self, level: usize) -> Outcomes {
        let Some(operators) = OPERATORS.get(level) else { return self.operand() };
        let mut left = self.operations(level + 1);
        while let Some((_, apply)) = operators.iter().find(|(sign, _)| self.takes(sign)) {
            left = combine(&left, &self.operations(level + 1), *apply);
        }
        left
    }

    fn operand(&mut self) -> Outcomes {
        if self.takes("-") {
            return then(&self.operand(), |value| sure(-value));
        }
        let text = self.rest.trim_start();
        self.rest = text.trim_start_matches(|c: char| c.is_alphanumeric() || "_.".contains(c));
        let word = &text[..text.len() - self.rest.len()];
        if !self.takes("(") {
            let known = || self.values.get(word).unwrap_or_else(|| panic!("no value for `{word}`"));
            return word.parse().map_or_else(|_| known().clone(), sure);
        }
        let mut arguments = vec![self.choice()];
        while self.takes(",") {
            arguments.push(self.choice());
        }
        assert!(self.takes(")"), "at {}", self.rest);
        match word {
            "min" => combine(&arguments[0], &arguments[1], f64::min),
            "max" => combine(&arguments[0], &arguments[1], f64::max),
            "nth" => then(&arguments[0], |place| arguments[place as usize].clone()),
            _ => then(&arguments[0], |value| call(word, value)),
        }
    }
}

fn call(function: &str, value: f64) -> Outcomes {
    let whole = (value + EPSILON).floor();
    let below = |faces: f64| -> Outcomes {
        let faces = faces.round().max(1.0);
        (0..faces as i64).map(|face| (face as f64, 1.0 / faces)).collect()
    };
    match function {
        "" => sure(value),
        "floor" => sure(whole),
        "ceil" => sure((value - EPSILON).ceil()),
        "truncate" => sure(value.trunc()),
        "sqrt" => sure(value.sqrt()),
        "log2" => sure(value.log2()),
        "random2" => below(value),
        "die" => then(&below(value), |face| sure(face + f64::from(value > 0.0))),
        "random2avg" => combine(&below(value), &below(value + 1.0), |a, b| ((a + b) / 2.0).floor()),
        "round_randomly" => vec![(whole, 1.0 + whole - value), (whole + 1.0, value - whole)],
        _ => panic!("no function `{function}`"),
    }
}

fn combine(left: &Outcomes, right: &Outcomes, apply: fn(f64, f64) -> f64) -> Outcomes {
    then(left, |a| right.iter().map(|(b, chance)| (apply(a, *b), *chance)).collect())
}

fn then(first: &Outcomes, next: impl Fn(f64) -> Outcomes) -> Outcomes {
    let mut all: BTreeMap<u64, f64> = BTreeMap::new();
    for (value, chance) in first {
        for (outcome, share) in next(*value).into_iter().filter(|(_, share)| *share > 1e-12) {
            *all.entry((outcome + 0.0).to_bits()).or_default() += chance * share;
        }
    }
    all.into_iter().map(|(bits, chance)| (f64::from_bits(bits), chance)).collect()
}
