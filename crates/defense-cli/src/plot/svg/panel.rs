//! One panel of an SVG chart: its axes, and its lines or its map.

use colorous::VIRIDIS;
use svg::Node;
use svg::node::element::Group;

use super::shapes::{GREY, PALE, block, mark, rule, stroke, text};
use super::{CHARACTER, SMALL};
use crate::plot::scale::Scale;
use crate::plot::{Field, Line, Panel, Picture, runs};

/// The room that a map's key takes, on its right.
const KEY: f64 = 62.0;

pub fn draw(panel: &Panel, x_label: &str, size: (f64, f64)) -> Group {
    match &panel.picture {
        Picture::Lines(it) => lines(panel, it, x_label, size),
        Picture::Map(field) => map(panel, field, x_label, size),
    }
}

fn ticks_for((width, height): (f64, f64)) -> [usize; 2] {
    [(width / 48.0) as usize, (height / 42.0) as usize]
}

fn lines(panel: &Panel, lines: &[Line], x_label: &str, size: (f64, f64)) -> Group {
    let frame = Frame::new(panel.scales(lines, ticks_for(size)), size, 16.0, 18.0);
    let mut group = frame.axes(x_label, &panel.heading);
    for (y, _) in frame.up.ticks().iter().skip(1) {
        group.append(rule((frame.left, frame.y(*y)), (frame.right, frame.y(*y)), PALE));
    }
    for (index, line) in lines.iter().enumerate() {
        for run in runs(line) {
            let points: Vec<_> = run.iter().map(|(x, y)| (frame.x(*x), frame.y(*y))).collect();
            group.append(stroke(index, &points));
        }
    }
    frame.marked(group, panel)
}

fn map(panel: &Panel, field: &Field, x_label: &str, size: (f64, f64)) -> Group {
    let (columns, rows) = (edges(&field.xs), edges(&field.ys));
    let [across, up] = ticks_for((size.0 - KEY, size.1));
    let scale = |centres: &[f64], edges: &[f64], ticks| {
        let mut scale = Scale::tight(centres.iter().copied(), ticks);
        (scale.low, scale.high) = (edges[0], edges[edges.len() - 1]);
        scale
    };
    let scales = [scale(&field.xs, &columns, across), scale(&field.ys, &rows, up)];
    let frame = Frame::new(scales, size, 36.0, KEY + 8.0);
    let colour = |shade: f64| format!("#{:x}", VIRIDIS.eval_continuous(shade));

    let mut blocks = Group::new().set("shape-rendering", "crispEdges");
    for (row, values) in rows.windows(2).zip(&field.values) {
        for (column, value) in columns.windows(2).zip(values) {
            let Some(value) = value else { continue };
            let corner = (frame.x(column[0]), frame.y(row[1]));
            let opposite = (frame.x(column[1]), frame.y(row[0]));
            blocks.append(block(corner, opposite, colour(field.shade(*value))));
        }
    }
    const BANDS: u8 = 40;
    let (left, right) = (frame.right + 10.0, frame.right + 22.0);
    let height = |shade: f64| frame.bottom + shade * (frame.top - frame.bottom);
    for band in 0..BANDS {
        let [low, high] = [band, band + 1].map(|it| f64::from(it) / f64::from(BANDS));
        let fill = colour((low + high) / 2.0);
        blocks.append(block((left, height(high)), (right, height(low)), fill));
    }
    let mut group = frame.axes(x_label, &field.y_label).add(blocks);
    let (low, high) = field.range;
    let key = Scale::tight([low, high].into_iter(), up).ticks().into_iter();
    for (value, label) in key.filter(|(value, _)| (low - 1e-9..=high + 1e-9).contains(value)) {
        group.append(text(right + 4.0, height(field.shade(value)) + SMALL / 3.0, &label));
    }
    let heading = fitted(&panel.heading, size.0 - frame.left);
    group.append(text(frame.left, frame.top - 9.0, &heading).set("font-weight", "bold"));
    frame.marked(group, panel)
}

/// The borders of the cells around `centres`, half way between them.
fn edges(centres: &[f64]) -> Vec<f64> {
    let inner: Vec<f64> = centres.windows(2).map(|pair| (pair[0] + pair[1]) / 2.0).collect();
    let beyond = |centre: f64, border: Option<&f64>, otherwise: f64| {
        border.map_or(centre + otherwise, |border| 2.0 * centre - border)
    };
    let first = beyond(centres[0], inner.first(), -0.5);
    let last = beyond(centres[centres.len() - 1], inner.last(), 0.5);
    [first].into_iter().chain(inner).chain([last]).collect()
}

/// `words`, cut short if they would overrun `room`.
fn fitted(words: &str, room: f64) -> String {
    match words.char_indices().nth((room / (SMALL * CHARACTER)) as usize) {
        Some((end, _)) => format!("{}…", &words[..end]),
        None => words.to_owned(),
    }
}

/// The area between the axes.
struct Frame {
    across: Scale,
    up: Scale,
    left: f64,
    right: f64,
    top: f64,
    bottom: f64,
}

impl Frame {
    fn new([across, up]: [Scale; 2], size: (f64, f64), above: f64, beside: f64) -> Self {
        Self { across, up, left: 64.0, right: size.0 - beside, top: above, bottom: size.1 - 46.0 }
    }

    fn x(&self, x: f64) -> f64 {
        self.left + self.across.place(x) * (self.right - self.left)
    }

    fn y(&self, y: f64) -> f64 {
        self.bottom + self.up.place(y) * (self.top - self.bottom)
    }

    fn axes(&self, x_label: &str, y_label: &str) -> Group {
        let &Self { left, right, top, bottom, .. } = self;
        let centred = |x, y, words: &str| text(x, y, words).set("text-anchor", "middle");
        let mut group = Group::new().add(rule((left, top), (left, bottom), GREY));
        group.append(rule((left, bottom), (right, bottom), GREY));
        for (x, label) in self.across.ticks().iter().map(|(x, label)| (self.x(*x), label)) {
            group.append(rule((x, bottom), (x, bottom + 4.0), GREY));
            group.append(centred(x, bottom + 17.0, label));
        }
        for (y, label) in self.up.ticks().iter().map(|(y, label)| (self.y(*y), label)) {
            group.append(rule((left - 4.0, y), (left, y), GREY));
            group.append(text(left - 7.0, y + SMALL / 3.0, label).set("text-anchor", "end"));
        }
        let x_label = centred((left + right) / 2.0, bottom + 35.0, &fitted(x_label, right - left));
        let y_label = centred(-(top + bottom) / 2.0, 14.0, &fitted(y_label, bottom + top));
        group.add(x_label).add(y_label.set("transform", "rotate(-90)").set("font-weight", "bold"))
    }

    fn marked(&self, group: Group, panel: &Panel) -> Group {
        panel.own.iter().fold(group, |group, (x, y)| group.add(mark(self.x(*x), self.y(*y))))
    }
}
