//! Charts in characters. Each line has a sign of its own, so none needs colour to be told apart.

use anstyle::{AnsiColor, Style};
use textwrap::core::display_width;

use super::scale::Scale;
use super::{Chart, Field, Line, OWN, Panel, Picture, runs};
use crate::output::escape::plain;
use crate::output::{Number, Screen};

const WIDEST: usize = 80;
const LEAST_ROWS: usize = 14;
const MOST_MAP_ROWS: usize = 20;
const SIGNS: &str = "•ox#=%~^v&$ABCDEFGHIJKLMNPQRSTUWYZ";
const COLOURS: [AnsiColor; 4] =
    [AnsiColor::Blue, AnsiColor::Yellow, AnsiColor::Cyan, AnsiColor::Magenta];
const SHADES: [char; 5] = ['·', '░', '▒', '▓', '█'];
/// As in the game.
const MARK: Sign = ('@', Style::new().bold());
const BLANK: Sign = (' ', Style::new());

type Sign = (char, Style);

pub fn draw(chart: &Chart, screen: Screen) -> String {
    let width = screen.width.unwrap_or(WIDEST).min(WIDEST);
    let page = Page { chart, screen, width };
    let panels = chart.panels.iter().map(|panel| match &panel.picture {
        Picture::Lines(lines) => page.lines(panel, lines),
        Picture::Map(field) => page.map(panel, field),
    });
    panels.map(|lines| lines.join("\n")).collect::<Vec<_>>().join("\n\n")
}

fn sign(line: usize) -> Sign {
    let sign = SIGNS.chars().cycle().nth(line).unwrap_or('•');
    (sign, COLOURS[line % COLOURS.len()].on_default())
}

struct Page<'a> {
    chart: &'a Chart,
    screen: Screen,
    width: usize,
}

/// Rows of signs, lowest first, each with its label.
struct Canvas {
    rows: Vec<(String, Vec<Sign>)>,
    columns: usize,
    across: Scale,
}

impl Canvas {
    fn new(labels: Vec<String>, across: Scale, width: usize) -> Self {
        let margin = labels.iter().map(String::len).max().unwrap_or(0) + 2;
        let columns = width.saturating_sub(margin + 1).max(2);
        let row = |label| (format!("{label:>0$}", margin - 2), vec![BLANK; columns]);
        Self { rows: labels.into_iter().map(row).collect(), columns, across }
    }

    fn column(&self, x: f64) -> usize {
        (self.across.place(x) * (self.columns - 1) as f64).round() as usize
    }

    fn x(&self, column: usize) -> f64 {
        let Scale { low, high, .. } = self.across;
        low + (high - low) * column as f64 / (self.columns - 1) as f64
    }
}

impl Page<'_> {
    fn lines(&self, panel: &Panel, lines: &[Line]) -> Vec<String> {
        let [across, up] = panel.scales(lines, [self.width / 9, 7]);
        let ticks = up.ticks();
        let rows_per_tick = LEAST_ROWS.div_ceil(ticks.len() - 1).min(4);
        let top = rows_per_tick * (ticks.len() - 1);
        let label = |row: usize| match row % rows_per_tick {
            0 => ticks[row / rows_per_tick].1.clone(),
            _ => String::new(),
        };
        let mut canvas = Canvas::new((0..=top).map(label).collect(), across, self.width);
        let row_of = |y: f64| ((up.place(y) * top as f64).round() as usize).min(top);
        let heights: Vec<_> = lines.iter().map(|line| heights(line, &canvas)).collect();
        for turn in 0..lines.len() {
            // Lines that run together take turns on top.
            for (column, line) in (0..canvas.columns).zip((0..lines.len()).cycle().skip(turn)) {
                if let Some(y) = heights[line][column] {
                    canvas.rows[row_of(y)].1[column] = sign(line);
                }
            }
        }
        for &(x, y) in &panel.own {
            let column = canvas.column(x);
            canvas.rows[row_of(y)].1[column] = MARK;
        }
        let legend = self.chart.legend.iter().enumerate();
        let legend = legend.map(|(line, name)| (sign(line), name.clone()));
        let legend = if lines.len() > 1 { legend.collect() } else { Vec::new() };
        self.framed(&panel.heading, panel, &canvas, legend)
    }

    fn map(&self, panel: &Panel, field: &Field) -> Vec<String> {
        let stride = field.ys.len().div_ceil(MOST_MAP_ROWS);
        let shown: Vec<usize> = (0..field.ys.len()).step_by(stride).collect();
        let ys: Vec<f64> = shown.iter().map(|row| field.ys[*row]).collect();
        let decimals = Number::decimals_for(ys.iter().copied());
        let labels = ys.iter().map(|y| Number::new(*y, decimals).to_string()).collect();
        let across = Scale::tight(field.xs.iter().copied(), self.width / 9);
        let mut canvas = Canvas::new(labels, across, self.width);
        let shade = |value: f64| {
            let level = (field.shade(value) * SHADES.len() as f64) as usize;
            (SHADES[level.min(SHADES.len() - 1)], Style::new())
        };
        for column in 0..canvas.columns {
            let x = nearest(&field.xs, canvas.x(column));
            for ((_, signs), y) in canvas.rows.iter_mut().zip(&shown) {
                signs[column] = field.values[*y][x].map_or(BLANK, shade);
            }
        }
        for &(x, y) in &panel.own {
            let column = canvas.column(x);
            canvas.rows[nearest(&ys, y)].1[column] = MARK;
        }
        let (low, high) = field.range;
        let floor = |(level, sign): (usize, char)| {
            let floor = low + (high - low) * level as f64 / SHADES.len() as f64;
            ((sign, Style::new()), format!("from {}", Number::new(floor, 2)))
        };
        let flat = vec![(shade(low), Number::new(low, 2).to_string())];
        let legend =
            if low < high { SHADES.into_iter().enumerate().map(floor).collect() } else { flat };
        let heading = format!("{}, with {} upwards", panel.heading, field.y_label);
        self.framed(&heading, panel, &canvas, legend)
    }

    fn framed(
        &self,
        heading: &str,
        panel: &Panel,
        canvas: &Canvas,
        mut legend: Vec<(Sign, String)>,
    ) -> Vec<String> {
        let bold = |line: String| self.screen.paint(Style::new().bold(), &line);
        let mut lines: Vec<String> = self.wrapped(heading, 0).into_iter().map(bold).collect();
        for (label, signs) in canvas.rows.iter().rev() {
            let edge = if label.trim().is_empty() { '│' } else { '┤' };
            let used = signs.iter().rposition(|sign| *sign != BLANK).map_or(0, |last| last + 1);
            let signs: String = signs[..used].iter().map(|sign| self.paint(*sign)).collect();
            lines.push(format!("{label} {edge}{signs}"));
        }
        let margin = canvas.rows[0].0.len() + 2;
        let (mut rule, mut labels) = (vec!['─'; canvas.columns], String::new());
        for (x, label) in canvas.across.ticks() {
            rule[canvas.column(x)] = '┬';
            let start = (margin + canvas.column(x)).saturating_sub(label.len() / 2);
            if start > labels.len() && start + label.len() <= self.width {
                labels = format!("{labels:start$}{label}");
            }
        }
        lines.extend([format!("{:>1$}{2}", '└', margin, String::from_iter(rule)), labels]);
        let spare = canvas.columns.saturating_sub(display_width(&self.chart.x_label));
        lines.extend(
            self.wrapped(&self.chart.x_label, if spare > 0 { margin + spare / 2 } else { 0 }),
        );
        legend.extend((!panel.own.is_empty()).then(|| (MARK, OWN.to_owned())));
        lines.extend(self.legend(&legend));
        lines
    }

    /// As many entries to a line as fit.
    fn legend(&self, entries: &[(Sign, String)]) -> Vec<String> {
        const GAP: &str = "   ";
        let (mut lines, mut used): (Vec<String>, usize) = (Vec::new(), self.width);
        for (sign, name) in entries {
            let name = self.wrapped(name, 2).join("\n");
            let entry = format!("{} {}", self.paint(*sign), name.trim_start());
            used += GAP.len() + display_width(&name);
            match lines.last_mut() {
                Some(line) if used <= self.width => line.extend([GAP, &entry]),
                _ => {
                    lines.push(entry);
                    used = display_width(&name);
                }
            }
        }
        lines
    }

    fn wrapped(&self, text: &str, indent: usize) -> Vec<String> {
        let (text, indent) = (plain(text), " ".repeat(indent));
        let options =
            textwrap::Options::new(self.width).initial_indent(&indent).subsequent_indent(&indent);
        textwrap::wrap(&text, options).into_iter().map(Into::into).collect()
    }

    fn paint(&self, (sign, style): Sign) -> String {
        self.screen.paint(style, sign.encode_utf8(&mut [0; 4]))
    }
}

/// The line's height in each column that it crosses.
fn heights(line: &Line, canvas: &Canvas) -> Vec<Option<f64>> {
    let mut heights = vec![None; canvas.columns];
    for run in runs(line) {
        heights[canvas.column(run[0].0)] = Some(run[0].1);
        for (&(x0, y0), &(x1, y1)) in run.iter().zip(&run[1..]) {
            let (first, last) = (canvas.column(x0), canvas.column(x1));
            for (done, height) in heights[first..=last].iter_mut().enumerate().skip(1) {
                *height = Some(y0 + (y1 - y0) * done as f64 / (last - first) as f64);
            }
        }
    }
    heights
}

fn nearest(among: &[f64], to: f64) -> usize {
    let distance = |place: &usize| (among[*place] - to).abs();
    (0..among.len()).min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(0)
}
