//! Welch's t-test between two classes of running times.

/// Interrupts give times a long tail that would drown a small shift, so each test keeps only the
/// fastest part of the pooled samples.
const KEPT_FRACTIONS: [f64; 5] = [0.25, 0.5, 0.75, 0.9, 0.99];

pub struct Sample {
    pub fixed: bool,
    pub nanoseconds: f64,
}

#[derive(Clone, Copy, Default)]
struct Moments {
    count: f64,
    mean: f64,
    squares: f64,
}

impl Moments {
    fn add(&mut self, value: f64) {
        self.count += 1.0;
        let distance = value - self.mean;
        self.mean += distance / self.count;
        self.squares += distance * (value - self.mean);
    }

    fn variance_of_mean(&self) -> f64 {
        self.squares / (self.count - 1.0) / self.count
    }
}

#[derive(Default)]
pub struct Welch {
    crops: [[Moments; 2]; KEPT_FRACTIONS.len()],
    pub samples: usize,
}

impl Welch {
    /// Each batch is cropped and centred on its own median, which cancels the machine's drift.
    pub fn add_batch(&mut self, batch: &mut [Sample]) {
        batch.sort_by(|a, b| a.nanoseconds.total_cmp(&b.nanoseconds));
        let quantile = |fraction| batch[(batch.len() as f64 * fraction) as usize].nanoseconds;
        for (classes, fraction) in self.crops.iter_mut().zip(KEPT_FRACTIONS) {
            let (limit, median) = (quantile(fraction), quantile(0.5));
            for sample in batch.iter().take_while(|sample| sample.nanoseconds <= limit) {
                classes[usize::from(sample.fixed)].add(sample.nanoseconds - median);
            }
        }
        self.samples += batch.len();
    }

    /// The largest |t| among the crops, and that crop's fixed mean less its random one.
    pub fn worst(&self) -> (f64, f64) {
        let test = |[random, fixed]: &[Moments; 2]| {
            let gap = fixed.mean - random.mean;
            (gap.abs() / (fixed.variance_of_mean() + random.variance_of_mean()).sqrt(), gap)
        };
        // A crop that holds one class alone has no t, and the wider crops speak for it.
        let defined = self.crops.iter().map(test).filter(|(t, _)| !t.is_nan());
        defined.max_by(|a, b| a.0.total_cmp(&b.0)).expect("both classes were sampled")
    }
}

#[test]
fn t_is_the_textbooks() {
    let mut welch = Welch::default();
    for (class, values) in [[1.0, 2.0, 3.0, 4.0], [4.0, 6.0, 8.0, 10.0]].iter().enumerate() {
        values.iter().for_each(|&value| welch.crops[0][class].add(value));
    }
    // The means differ by 4.5, and the variances are 5/3 and 20/3.
    let (t, gap) = welch.worst();
    assert!((t - 4.5 / (25.0_f64 / 12.0).sqrt()).abs() < 1e-12 && gap == 4.5);
}
