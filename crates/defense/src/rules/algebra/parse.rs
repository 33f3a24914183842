//! Reading a line of `terms.toml`.

use super::expression::Expression;

/// The operators, from the loosest to the tightest.
pub(super) const OPERATORS: [&[&str]; 4] = [&[">=", ">", "<"], &["+", "-"], &["*", "/"], &["^"]];

/// The expression that is the whole of `text`, if it is one.
pub(super) fn expression(text: &str) -> Option<Expression> {
    let mut parser = Parser { rest: text };
    let expression = parser.choice()?;
    parser.rest.trim().is_empty().then_some(expression)
}

struct Parser<'t> {
    rest: &'t str,
}

impl<'t> Parser<'t> {
    fn choice(&mut self) -> Option<Expression> {
        let yes = self.operations(0)?;
        if !self.takes("if ") {
            return Some(yes);
        }
        let condition = self.operations(0)?;
        self.takes("else ").then_some(())?;
        Some(Expression::If(condition.into(), yes.into(), self.choice()?.into()))
    }

    fn operations(&mut self, level: usize) -> Option<Expression> {
        let Some(operators) = OPERATORS.get(level) else { return self.operand() };
        let mut left = self.operations(level + 1)?;
        while let Some(operator) = operators.iter().find(|it| self.takes(it)) {
            left = Expression::Binary(left.into(), operator, self.operations(level + 1)?.into());
        }
        Some(left)
    }

    fn operand(&mut self) -> Option<Expression> {
        if self.takes("(") {
            let inner = self.choice()?;
            return self.takes(")").then_some(inner);
        }
        if self.takes("$") {
            return Some(Expression::Constant(self.word("_.-")?.to_owned()));
        }
        let word = self.word("_.")?;
        if word.starts_with(|c: char| c.is_ascii_digit()) {
            return word.parse().ok().map(Expression::Number);
        }
        if !self.takes("(") {
            return Some(Expression::Name(word.to_owned()));
        }
        let mut arguments = vec![self.choice()?];
        while self.takes(",") {
            arguments.push(self.choice()?);
        }
        self.takes(")").then(|| Expression::Call(word.to_owned(), arguments))
    }

    /// A run of letters, digits and those signs.
    fn word(&mut self, signs: &str) -> Option<&'t str> {
        let text = self.rest.trim_start();
        self.rest = text.trim_start_matches(|c: char| c.is_alphanumeric() || signs.contains(c));
        Some(&text[..text.len() - self.rest.len()]).filter(|word| !word.is_empty())
    }

    fn takes(&mut self, token: &str) -> bool {
        let Some(rest) = self.rest.trim_start().strip_prefix(token) else { return false };
        self.rest = rest;
        true
    }
}
