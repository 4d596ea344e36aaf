//! A progress bar for long work, drawn only if standard error is a terminal.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::time::{Duration, Instant};

/// Work that ends sooner shows no bar.
const PATIENCE: Duration = Duration::from_millis(500);

pub struct Progress {
    started: Instant,
    size: Option<u64>,
    done: u64,
    bar: Option<ProgressBar>,
}

impl Progress {
    /// For work on `size` bytes, if that is known.
    pub fn new(size: Option<u64>) -> Self {
        Self { started: Instant::now(), size, done: 0, bar: None }
    }

    pub fn advance(&mut self, bytes: usize) {
        self.done += bytes as u64;
        if self.started.elapsed() > PATIENCE {
            self.bar.get_or_insert_with(|| bar(self.size, self.done)).set_position(self.done);
        }
    }

    /// Clears the bar, so that a line can be printed. It returns if the work goes on.
    pub fn make_way(&mut self) {
        (self.bar, self.started) = (None, Instant::now());
    }
}

fn bar(size: Option<u64>, done: u64) -> ProgressBar {
    let (bar, template) = match size {
        Some(size) => (ProgressBar::new(size), "{wide_bar} {bytes}/{total_bytes}, {eta} left"),
        None => (ProgressBar::no_length(), "{spinner} {bytes}, {bytes_per_sec}"),
    };
    let style = ProgressStyle::with_template(template).expect("the template is well formed");
    let bar = bar.with_style(style).with_position(done).with_finish(ProgressFinish::AndClear);
    bar.reset_eta();
    bar
}
