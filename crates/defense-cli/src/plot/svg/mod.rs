//! Charts as SVG that stands alone: no script, style sheet, font or link, and its own background.

mod panel;
mod shapes;

use ::svg::node::element::{Rectangle, Title};
use ::svg::{Document, Node};
use textwrap::core::display_width;

use self::shapes::{GREY, clean, mark, stroke, text};
use super::{Chart, OWN};

const MARGIN: f64 = 20.0;
const LINE_HEIGHT: f64 = 18.0;
/// A generous mean width of a character, as a share of the font's size.
const CHARACTER: f64 = 0.6;
const SMALL: f64 = 12.0;

pub fn draw(chart: &Chart) -> String {
    let (columns, size) = match chart.panels.len() {
        1 => (1, (720.0, 400.0)),
        2 | 4 => (2, (440.0, 310.0)),
        _ => (3, (340.0, 270.0)),
    };
    let width = 2.0 * MARGIN + columns as f64 * size.0;
    let mut page = Page { nodes: Vec::new(), width, y: MARGIN };
    page.paragraph(&chart.title, 18.0, |line| line.set("font-weight", "bold"));
    for caption in &chart.captions {
        page.paragraph(caption, SMALL, |line| line.set("fill", GREY));
    }
    page.legend(chart);
    for row in chart.panels.chunks(columns) {
        for (column, it) in row.iter().enumerate() {
            let corner = format!("translate({} {})", MARGIN + column as f64 * size.0, page.y);
            page.nodes.push(panel::draw(it, &chart.x_label, size).set("transform", corner).into());
        }
        page.y += size.1;
    }
    let height = page.y + MARGIN / 2.0;
    let document = Document::new()
        .set("viewBox", (0, 0, width, height))
        .set("width", width)
        .set("height", height)
        .set("role", "img")
        .set("font-family", "'DejaVu Sans', Verdana, Arial, sans-serif")
        .set("font-size", SMALL)
        .add(Title::new(clean(&chart.title)))
        .add(Rectangle::new().set("width", width).set("height", height).set("fill", "white"));
    format!("{}\n", page.nodes.into_iter().fold(document, Document::add))
}

/// What has been laid out, from the top down to `y`.
struct Page {
    nodes: Vec<Box<dyn Node>>,
    width: f64,
    y: f64,
}

impl Page {
    fn lines_of(&self, words: &str, size: f64, indent: f64) -> Vec<String> {
        let room = (self.width - 2.0 * MARGIN - indent) / (size * CHARACTER);
        textwrap::wrap(&clean(words), room as usize).into_iter().map(Into::into).collect()
    }

    fn paragraph(&mut self, words: &str, size: f64, style: impl Fn(shapes::Text) -> shapes::Text) {
        for line in self.lines_of(words, 1.1 * size - 1.2, 0.0) {
            self.y += size;
            self.nodes.push(style(text(MARGIN, self.y, &line).set("font-size", size)).into());
            self.y += 0.4 * size;
        }
    }

    /// A sample of each line with its name, as many to a row as fit.
    fn legend(&mut self, chart: &Chart) {
        const SAMPLE: f64 = 34.0;
        const GAP: f64 = 6.0;
        let is_marked = chart.panels.iter().any(|panel| !panel.own.is_empty());
        let lines = chart.legend.iter().enumerate().map(|(line, name)| (Some(line), name.as_str()));
        let mut x = MARGIN;
        self.y += LINE_HEIGHT;
        for (line, name) in lines.chain(is_marked.then_some((None, OWN))) {
            let sample = if line.is_some() { SAMPLE } else { 12.0 };
            let name = self.lines_of(name, SMALL, sample + GAP);
            let letters: usize = name.iter().map(|it| display_width(it)).sum();
            let width = sample + GAP + letters as f64 * SMALL * CHARACTER;
            if x > MARGIN && x + width > self.width - MARGIN {
                (x, self.y) = (MARGIN, self.y + LINE_HEIGHT);
            }
            let middle = self.y - SMALL / 3.0;
            self.nodes.push(match line {
                Some(line) => stroke(line, &[(x, middle), (x + sample, middle)]).into(),
                None => mark(x + sample / 2.0, middle).into(),
            });
            for (row, words) in name.iter().enumerate() {
                self.y += if row > 0 { LINE_HEIGHT } else { 0.0 };
                self.nodes.push(text(x + sample + GAP, self.y, words).into());
            }
            x += width + 3.0 * GAP;
        }
        self.y += GAP;
    }
}
