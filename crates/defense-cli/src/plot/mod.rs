//! Charts, drawn in a terminal or as SVG. Text is escaped as it is drawn.

mod scale;
pub mod svg;
pub mod terminal;

pub use scale::range;

/// What the mark at the character's own position is called.
const OWN: &str = "where the character is now";

/// Panels that share their horizontal axis and their legend.
pub struct Chart {
    pub title: String,
    /// Lines under the title, for a picture that stands alone.
    pub captions: Vec<String>,
    pub x_label: String,
    /// A name for each line of a panel.
    pub legend: Vec<String>,
    /// At least one.
    pub panels: Vec<Panel>,
}

pub struct Panel {
    /// The figure that it shows, and the series if each has a panel of its own.
    pub heading: String,
    pub picture: Picture,
    /// The character's own position, in each series.
    pub own: Vec<(f64, f64)>,
}

pub enum Picture {
    Lines(Vec<Line>),
    Map(Field),
}

/// Points from left to right. A missing value breaks the line.
pub type Line = Vec<(f64, Option<f64>)>;

/// A value for each pair of positions on two axes.
pub struct Field {
    pub y_label: String,
    /// Both rise.
    pub xs: Vec<f64>,
    pub ys: Vec<f64>,
    /// By `y`, then `x`.
    pub values: Vec<Vec<Option<f64>>>,
    /// The values of the two extreme shades.
    pub range: (f64, f64),
}

impl Panel {
    /// The scales that hold `lines` and the marks, with about `ticks` ticks across and up.
    fn scales(&self, lines: &[Line], ticks: [usize; 2]) -> [scale::Scale; 2] {
        let points = || lines.iter().flatten();
        let ys = points().filter_map(|point| point.1).chain(self.own.iter().map(|own| own.1));
        [
            scale::Scale::tight(points().map(|point| point.0), ticks[0]),
            scale::Scale::rounded(ys, ticks[1]),
        ]
    }
}

/// A line's unbroken stretches.
fn runs(line: &Line) -> impl Iterator<Item = Vec<(f64, f64)>> {
    let runs = line.split(|point| point.1.is_none()).filter(|run| !run.is_empty());
    runs.map(|run| run.iter().filter_map(|(x, y)| Some((*x, (*y)?))).collect())
}

impl Field {
    /// Where `value` lies between the extreme shades, from 0 to 1.
    fn shade(&self, value: f64) -> f64 {
        let (low, high) = self.range;
        if low < high { (value - low) / (high - low) } else { 0.5 }
    }
}
