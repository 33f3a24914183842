//! An expression, and the arithmetic that can be done on it once its constants are known.

use toml::Value;

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Expression {
    Number(f64),
    Name(String),
    /// The path of a rule set's constant.
    Constant(String),
    /// An operator, as the text writes it, between two expressions.
    Binary(Box<Self>, &'static str, Box<Self>),
    Call(String, Vec<Self>),
    /// A condition, the value if it holds, and the value otherwise.
    If(Box<Self>, Box<Self>, Box<Self>),
}

use Expression::{Binary, Call, Constant, If, Name, Number};

/// Finds a constant by its path.
pub(super) type Constants<'c> = dyn Fn(&str) -> Option<&'c Value> + 'c;

impl Expression {
    /// The expression with its constants filled in, unless one of them is missing.
    pub fn with<'c>(&self, constants: &Constants<'c>) -> Option<Self> {
        Some(match self {
            Number(_) | Name(_) => self.clone(),
            Constant(path) => Self::of(constants(path)?)?,
            Binary(left, operator, right) => {
                Self::binary(left.with(constants)?, operator, right.with(constants)?)
            }
            If(condition, yes, no) => match condition.with(constants)? {
                Number(0.0) => no.with(constants)?,
                Number(_) => yes.with(constants)?,
                open => If(open.into(), yes.with(constants)?.into(), no.with(constants)?.into()),
            },
            Call(name, arguments) => match (name.as_str(), arguments.as_slice()) {
                ("steps", [input, Constant(table)]) => steps(input, constants(table)?)?,
                ("nth", [place, Constant(list)]) => {
                    let items = constants(list)?.as_array()?.iter().map(Self::of);
                    let all = [Some(place.clone())].into_iter().chain(items);
                    Call(name.clone(), all.collect::<Option<_>>()?)
                }
                _ => {
                    let filled = arguments.iter().map(|it| it.with(constants));
                    Self::call(name, filled.collect::<Option<_>>()?)
                }
            },
        })
    }

    /// Calls each value that is named `old` by the name `new`.
    pub fn rename(&mut self, old: &str, new: &str) {
        let parts: Vec<&mut Self> = match self {
            Name(name) if name == old => return new.clone_into(name),
            Number(_) | Constant(_) | Name(_) => Vec::new(),
            Binary(left, _, right) => vec![left, right],
            If(condition, yes, no) => vec![condition, yes, no],
            Call(_, arguments) => arguments.iter_mut().collect(),
        };
        parts.into_iter().for_each(|part| part.rename(old, new));
    }

    /// The number that a product starts with.
    fn coefficient(&mut self) -> Option<&mut f64> {
        match self {
            Number(number) => Some(number),
            Binary(left, "*", _) => left.coefficient(),
            _ => None,
        }
    }

    /// A product over a number, in its lowest terms.
    fn fraction(mut self, mut divisor: f64) -> Self {
        if let Some(times) = self.coefficient() {
            let divides = |by: &f64| *times % by == 0.0 && divisor % by == 0.0 && *by < *times;
            let common = (2..=100).map(f64::from).rfind(divides).unwrap_or(1.0);
            (*times, divisor) = (*times / common, divisor / common);
        }
        if divisor == 1.0 { self } else { Binary(self.into(), "/", Number(divisor).into()) }
    }

    /// The names of the values and functions in it.
    pub fn names(&self) -> Vec<&str> {
        match self {
            Number(_) | Constant(_) => Vec::new(),
            Name(name) => vec![name],
            Binary(left, _, right) => [left.names(), right.names()].concat(),
            If(condition, yes, no) => [yes.names(), condition.names(), no.names()].concat(),
            Call(name, arguments) => {
                [name.as_str()].into_iter().chain(arguments.iter().flat_map(Self::names)).collect()
            }
        }
    }

    /// A switch is 1 or 0, a pair is a ratio, and a formula that is in use is 1.
    fn of(value: &Value) -> Option<Self> {
        match value {
            Value::Integer(number) => Some(Number(*number as f64)),
            Value::Boolean(is_on) => Some(Number(f64::from(*is_on))),
            Value::Table(_) => Some(Number(1.0)),
            Value::Array(pair) => match pair.as_slice() {
                [times, over] => Some(Self::binary(Self::of(times)?, "/", Self::of(over)?)),
                _ => None,
            },
            _ => None,
        }
    }

    fn binary(left: Self, operator: &'static str, right: Self) -> Self {
        if let (Number(a), Number(b)) = (&left, &right)
            && let Some(result) = short_result(*a, operator, *b)
        {
            return Number(result);
        }
        match (left, operator, right) {
            (Number(0.0), "*" | "/", _) | (_, "*", Number(0.0)) => Number(0.0),
            (Number(0.0), "+", other) | (Number(1.0), "*", other) => other,
            (other, "+" | "-", Number(0.0)) | (other, "*" | "/", Number(1.0)) => other,
            (left, "/", Number(divisor)) => left.fraction(divisor),
            (left, "+", Number(b)) if b < 0.0 => Binary(left.into(), "-", Number(-b).into()),
            (left, "-", Number(b)) if b < 0.0 => Binary(left.into(), "+", Number(-b).into()),
            (left, operator, right) => Binary(left.into(), operator, right.into()),
        }
    }

    fn call(name: &str, arguments: Vec<Self>) -> Self {
        match (name, arguments.as_slice()) {
            ("max", [Number(a), Number(b)]) => Number(a.max(*b)),
            ("min", [Number(a), Number(b)]) => Number(a.min(*b)),
            ("floor" | "round_randomly", [Number(a)]) if a.fract() == 0.0 => Number(*a),
            _ => Call(name.to_owned(), arguments),
        }
    }
}

/// The result, if four decimals hold it. Otherwise it reads better as it is: `2 / 3`.
fn short_result(a: f64, operator: &str, b: f64) -> Option<f64> {
    let result = match operator {
        "+" => a + b,
        "-" => a - b,
        "*" => a * b,
        "/" => a / b,
        "<" => f64::from(a < b),
        ">" => f64::from(a > b),
        _ => return None,
    };
    let scaled = result * 10_000.0;
    ((scaled - scaled.round()).abs() < 1e-7).then(|| scaled.round() / 10_000.0 + 0.0)
}

/// A table of bounds, each with the value below it, as a run of conditions.
fn steps(input: &Expression, table: &Value) -> Option<Expression> {
    let pair = |step: &Value| Some((step.get(0)?.as_integer()?, step.get(1)?.as_integer()?));
    let mut steps: Vec<_> = table.as_array()?.iter().map(pair).collect::<Option<_>>()?;
    steps.sort_by_key(|(bound, _)| *bound);
    Some(steps.into_iter().rfold(input.clone(), |otherwise, (bound, value)| {
        let is_below = Binary(input.clone().into(), "<", Number(bound as f64).into());
        If(is_below.into(), Number(value as f64).into(), otherwise.into())
    }))
}
