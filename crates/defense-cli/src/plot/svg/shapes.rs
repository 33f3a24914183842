//! The few shapes that charts are made of.

pub use svg::node::element::Text;
use svg::node::element::{Circle, Line, Polyline, Rectangle};

use crate::output::escape::plain;

pub const GREY: &str = "#555555";
pub const PALE: &str = "#e3e3e3";

/// Okabe and Ito's palette for colour-blind readers, less the yellow that is lost on white.
const COLOURS: [&str; 7] =
    ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000"];
/// These tell lines apart in grey too, and let one show through another.
const DASHES: [&str; 4] = ["none", "9 4", "2 3", "9 3 2 3"];

/// Text without what XML cannot hold. The `svg` crate escapes markup.
pub fn clean(words: &str) -> String {
    plain(words).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}

/// A tenth of a pixel is fine enough, and keeps the file small.
fn pixels(length: f64) -> f64 {
    (10.0 * length).round() / 10.0 + 0.0
}

pub fn text(x: f64, y: f64, words: &str) -> Text {
    Text::new(clean(words)).set("x", pixels(x)).set("y", pixels(y))
}

pub fn rule(from: (f64, f64), to: (f64, f64), colour: &str) -> Line {
    let line = Line::new().set("x1", pixels(from.0)).set("y1", pixels(from.1));
    line.set("x2", pixels(to.0)).set("y2", pixels(to.1)).set("stroke", colour)
}

pub fn block(corner: (f64, f64), opposite: (f64, f64), fill: String) -> Rectangle {
    let [left, top, right, bottom] = [corner.0, corner.1, opposite.0, opposite.1].map(pixels);
    let block = Rectangle::new().set("x", left).set("y", top).set("fill", fill);
    block.set("width", pixels(right - left)).set("height", pixels(bottom - top))
}

/// A stretch of the chart's `line`th line. A lone point is a dot.
pub fn stroke(line: usize, points: &[(f64, f64)]) -> Polyline {
    let is_dot = points.len() == 1;
    let points = points.iter().chain(points.iter().filter(|_| is_dot));
    let points: Vec<String> =
        points.map(|(x, y)| format!("{},{}", pixels(*x), pixels(*y))).collect();
    let stroke = Polyline::new()
        .set("points", points.join(" "))
        .set("fill", "none")
        .set("stroke", COLOURS[line % COLOURS.len()]);
    if is_dot {
        return stroke.set("stroke-width", 7).set("stroke-linecap", "round");
    }
    let dashes = DASHES[line % DASHES.len()];
    stroke.set("stroke-width", 2.2).set("stroke-linejoin", "round").set("stroke-dasharray", dashes)
}

/// The character's own position. It shows on any colour.
pub fn mark(x: f64, y: f64) -> Circle {
    let mark = Circle::new().set("cx", pixels(x)).set("cy", pixels(y)).set("r", 4.5);
    mark.set("fill", "white").set("stroke", "black").set("stroke-width", 2)
}
