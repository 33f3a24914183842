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
    /// What it shows.
    pub figure: String,
    /// Of which series, where each has a panel of its own.
    pub series: Option<String>,
    pub picture: Picture,
    /// The character's own position, in each series.
    pub own: Vec<(f64, f64)>,
}

pub enum Picture {
    Lines(Vec<Line>),
    Map(Field),
}

pub struct Line {
    /// From left to right. A missing value breaks the line.
    pub points: Vec<(f64, Option<f64>)>,
}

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

impl Chart {
    pub fn keep_first_figure(&mut self) {
        let first = self.panels[0].figure.clone();
        self.panels.retain(|panel| panel.figure == first);
    }
}

impl Panel {
    fn heading(&self) -> String {
        match &self.series {
            Some(series) => format!("{}: {series}", self.figure),
            None => self.figure.clone(),
        }
    }

    /// The scales that hold `lines` and the marks, with about `ticks` ticks across and up.
    fn scales(&self, lines: &[Line], ticks: [usize; 2]) -> [scale::Scale; 2] {
        let points = || lines.iter().flat_map(|line| &line.points);
        let ys = points().filter_map(|point| point.1).chain(self.own.iter().map(|own| own.1));
        [
            scale::Scale::tight(points().map(|point| point.0), ticks[0]),
            scale::Scale::rounded(ys, ticks[1]),
        ]
    }
}

impl Line {
    /// The unbroken stretches.
    fn runs(&self) -> impl Iterator<Item = Vec<(f64, f64)>> {
        let runs = self.points.split(|point| point.1.is_none()).filter(|run| !run.is_empty());
        runs.map(|run| run.iter().filter_map(|(x, y)| Some((*x, (*y)?))).collect())
    }
}

impl Field {
    /// Where `value` lies between the extreme shades, from 0 to 1.
    fn shade(&self, value: f64) -> f64 {
        let (low, high) = self.range;
        if low < high { (value - low) / (high - low) } else { 0.5 }
    }
}
