//! The spread of damage, as bars.

use std::fmt::Write;
use std::ops::RangeInclusive;

use anstyle::{AnsiColor, Style};

use crate::output::{Number, Screen};

const MOST_BARS: usize = 12;
const LONGEST_BAR: usize = 40;
/// The share of outcomes that the last bar may stretch to gather.
const TAIL: f64 = 0.001;

/// Draws `chances`, which are those of losing 0, 1, 2… hit points.
pub fn draw(title: &str, chances: &[f64]) -> String {
    let screen = Screen::detect();
    let bar = |range: RangeInclusive<usize>| {
        let (low, high) = (*range.start(), *range.end());
        let label = if low == high { low.to_string() } else { format!("{low}-{high}") };
        (label, chances[range].iter().sum::<f64>())
    };
    let bars: Vec<(String, f64)> = ranges(chances).into_iter().map(bar).collect();
    let label_width = bars.iter().map(|(label, _)| label.len()).max().unwrap_or(0);
    let room = screen.width.map_or(LONGEST_BAR, |width| width.saturating_sub(label_width + 10));
    let per_chance =
        room.min(LONGEST_BAR) as f64 / bars.iter().map(|bar| bar.1).fold(0.0, f64::max);

    let mut drawing = screen.paint(Style::new().bold(), title);
    for (label, chance) in bars {
        let percent = Number::percent(chance).to_string();
        let _ = write!(drawing, "\n{label:>label_width$}  {percent:>6}");
        let blocks = blocks(chance * per_chance);
        if !blocks.is_empty() {
            let _ = write!(drawing, "  {}", screen.paint(AnsiColor::Red.on_default(), &blocks));
        }
    }
    drawing + "\n"
}

/// No damage has a bar to itself. The rest are of one width, but for the last.
fn ranges(chances: &[f64]) -> Vec<RangeInclusive<usize>> {
    let most = chances.len() - 1;
    let mut tail = 0.0;
    let bulk = chances.iter().rposition(|chance| {
        tail += chance;
        tail > TAIL
    });
    let bulk = bulk.unwrap_or(0).max(1);
    let width = bulk.div_ceil(MOST_BARS);
    let range = |low: usize| low..=if low + width > bulk { most } else { low + width - 1 };
    std::iter::once(0..=0).chain((1..=bulk).step_by(width).map(range)).collect()
}

/// A bar of that many cells, to an eighth.
fn blocks(cells: f64) -> String {
    const PARTS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
    let eighths = (cells * 8.0).round() as usize;
    "█".repeat(eighths / 8) + PARTS[eighths % 8]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bars_cover_every_outcome_once() {
        for most in 1..200 {
            let halving: Vec<f64> = (0..=most).map(|lost| 0.5_f64.powi(lost + 1)).collect();
            for chances in [vec![1.0 / f64::from(most + 1); halving.len()], halving] {
                let ranges = ranges(&chances);
                assert!(ranges.len() <= MOST_BARS + 1);
                assert!(ranges.into_iter().flatten().eq(0..chances.len()));
            }
        }
    }
}
