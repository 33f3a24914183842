//! A progress bar on standard error, for long runs at a terminal.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

/// A run that ends sooner than this shows no bar.
const PATIENCE: Duration = Duration::from_millis(250);

/// Clears itself when dropped.
pub struct Progress {
    bar: ProgressBar,
    /// When to appear, if at all.
    due: Option<Instant>,
}

impl Progress {
    /// For work that prints when it is done. `unit` is plural: `fights`.
    pub fn new(total: u64, unit: &'static str) -> Self {
        Self::with_total(Some(total), unit, true)
    }

    /// For work that prints as it goes. Output on the terminal is its own sign of progress.
    pub fn beside_output(total: Option<u64>, unit: &'static str) -> Self {
        Self::with_total(total, unit, !io::stdout().is_terminal())
    }

    fn with_total(total: Option<u64>, unit: &'static str, is_wanted: bool) -> Self {
        let template = match total {
            Some(_) => "{wide_bar} {percent}% of {human_len} {msg}, {eta} left",
            None => "{spinner} {human_pos} {msg}",
        };
        let style = ProgressStyle::with_template(template);
        let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden())
            .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
            .with_message(unit)
            .with_finish(ProgressFinish::AndClear);
        let is_shown = is_wanted && io::stderr().is_terminal();
        Self { bar, due: is_shown.then(|| Instant::now() + PATIENCE) }
    }

    /// Takes the bar off the screen while `print` runs.
    pub fn suspend(&self, print: impl FnOnce()) {
        self.bar.suspend(print);
    }

    /// Takes it off for good.
    pub fn clear(&self) {
        self.bar.finish_and_clear();
    }

    /// Records that `done` units are done in all.
    pub fn set(&self, done: u64) {
        let Some(due) = self.due else { return };
        if self.bar.is_hidden() && Instant::now() >= due {
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        self.bar.set_position(done);
    }
}
