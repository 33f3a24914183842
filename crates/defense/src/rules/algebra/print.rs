//! An expression as plain text, and as the TeX that goes in a wiki's `<math>`.

use itertools::Itertools;

use super::expression::Expression::{self, Binary, Call, Constant, If, Name, Number};
use super::parse::OPERATORS;

/// How tightly an operator holds its operands. A choice is 0.
fn strength_of(operator: &str) -> usize {
    1 + OPERATORS.iter().position(|level| level.contains(&operator)).unwrap_or_default()
}

impl Expression {
    pub fn text(&self) -> String {
        match self {
            Number(number) => number.to_string(),
            Name(name) | Constant(name) => name.clone(),
            Binary(left, operator, right) => {
                let [left, right] = operands(left, operator, right, Self::text, ["(", ")"]);
                let gap = if *operator == "^" { "" } else { " " };
                format!("{left}{gap}{operator}{gap}{right}")
            }
            Call(name, arguments) => {
                format!("{name}({})", arguments.iter().map(Self::text).join(", "))
            }
            If(condition, yes, no) => {
                let yes =
                    if yes.strength() == 0 { format!("({})", yes.text()) } else { yes.text() };
                format!("{yes} if {} else {}", condition.text(), no.text())
            }
        }
    }

    pub fn math(&self) -> String {
        match self {
            Number(number) => number.to_string(),
            Name(name) | Constant(name) => format!(r"\text{{{}}}", name.replace('_', " ")),
            Binary(left, "/", right) => format!(r"\frac{{{}}}{{{}}}", left.math(), right.math()),
            Binary(left, operator, right) => {
                let brackets = [r"\left(", r"\right)"];
                let [a, b] = operands(left, operator, right, Self::math, brackets);
                match *operator {
                    "^" => format!("{a}^{{{}}}", right.math()),
                    "*" => format!(r"{a} \times {b}"),
                    ">=" => format!(r"{a} \ge {b}"),
                    other => format!("{a} {other} {b}"),
                }
            }
            Call(name, arguments) => {
                let inside = arguments.iter().map(Self::math).join(", ");
                match name.as_str() {
                    "floor" => format!(r"\left\lfloor {inside} \right\rfloor"),
                    "ceil" => format!(r"\left\lceil {inside} \right\rceil"),
                    "sqrt" => format!(r"\sqrt{{{inside}}}"),
                    "log2" => format!(r"\log_2\left({inside}\right)"),
                    "min" | "max" => format!(r"\{name}\left({inside}\right)"),
                    _ => format!(r"{}\left({inside}\right)", Name(name.clone()).math()),
                }
            }
            If(..) => format!(r"\begin{{cases}} {} \end{{cases}}", self.cases()),
        }
    }

    fn cases(&self) -> String {
        match self {
            If(condition, yes, no) => {
                format!(r"{} & \text{{if }} {} \\ {}", yes.math(), condition.math(), no.cases())
            }
            last => format!(r"{} & \text{{otherwise}}", last.math()),
        }
    }

    fn strength(&self) -> usize {
        match self {
            If(..) => 0,
            Binary(_, operator, _) => strength_of(operator),
            _ => usize::MAX,
        }
    }
}

/// The two sides of an operator, each in brackets if it needs them.
fn operands(
    left: &Expression,
    operator: &str,
    right: &Expression,
    print: fn(&Expression) -> String,
    [open, close]: [&str; 2],
) -> [String; 2] {
    let own = strength_of(operator);
    let least_on_the_right = if matches!(operator, "+" | "*") { own } else { own + 1 };
    [(left, own), (right, least_on_the_right)].map(|(side, least)| {
        if side.strength() < least { format!("{open}{}{close}", print(side)) } else { print(side) }
    })
}
