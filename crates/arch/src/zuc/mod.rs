//! ZUC's key stream, for one stream or many in lanes, and the hash under its MACs.

/// Methods that return a vector, and are inlined so that they take on their kernel's features.
macro_rules! inline_methods {
    ($(fn $name:ident($self:ident $(, $argument:ident: $type:ty)*) $body:block)*) => {$(
        #[inline(always)]
        fn $name($self $(, $argument: $type)*) -> Self::Vector $body
    )*};
}

#[cfg(arm64)]
mod neon;
#[cfg(native_vectors)]
mod paired;
mod portable;
mod rounds;
mod sbox;
#[cfg(native_vectors)]
mod vector;
#[cfg(target_arch = "x86_64")]
mod x86;

use core::ops::Range;

#[cfg(arm64)]
use neon as native;
#[cfg(target_arch = "x86_64")]
use x86 as native;

use crate::dit::SecretWork;
use crate::sm4::Block;
use rounds::{Job, STATE, Task};
pub use rounds::{ROW, Row};

/// The streams that run side by side.
pub const LANES: usize = 16;

/// Sixteen cells in [1, 2³¹ - 1], in the CPU's byte order.
pub type Register = [[u8; 4]; 16];

/// The state of N streams, where N is 1 or [`LANES`]. It is wiped when dropped.
#[derive(Clone)]
#[repr(C, align(64))]
pub struct Generator<const N: usize> {
    state: [[u32; N]; STATE],
    /// Where each lane's key stream is written.
    pub rows: [Row; N],
}

impl<const N: usize> Default for Generator<N> {
    #[inline(always)]
    fn default() -> Self {
        Self { state: [[0; N]; STATE], rows: [[[0; 16]; ROW]; N] }
    }
}

impl<const N: usize> Drop for Generator<N> {
    fn drop(&mut self) {
        self.state.as_flattened_mut().fill(0);
        self.rows.as_flattened_mut().fill([0; 16]);
        zeroize::optimization_barrier(self);
    }
}

impl<const N: usize> Generator<N> {
    /// Starts the first `lanes` lanes. `load` writes each one's register in place.
    pub fn start(&mut self, lanes: usize, mut load: impl FnMut(usize, &mut Register)) {
        for (lane, row) in self.rows[..lanes].iter_mut().enumerate() {
            let cells = row.as_flattened_mut().as_chunks_mut().0;
            load(lane, cells.first_chunk_mut().expect("a row is longer than a register"));
        }
        run(lanes, Job { state: &mut self.state, task: Task::Initialise(&self.rows) });
    }

    /// Writes the next key stream of the first `lanes` lanes to these blocks of their rows. The
    /// other lanes are spoilt, so a caller puts its longest streams first.
    pub fn fill(&mut self, lanes: usize, blocks: Range<usize>) {
        assert!(lanes <= N && blocks.end <= ROW);
        run(lanes, Job { state: &mut self.state, task: Task::Fill(&mut self.rows, blocks) });
    }
}

fn run<const N: usize>(lanes: usize, mut job: Job<N>) {
    let _secret = SecretWork::begin();
    #[cfg(native_vectors)]
    if let Some(cpu) = native::Cpu::detect() {
        return native::run(cpu, lanes, &mut job);
    }
    portable::run(lanes, &mut job);
}

/// The sum, over each bit i that is set in `message`, of the bits of `stream` from i on.
///
/// Only the result's first `width` bytes count, and `stream` is a block longer than `message`.
#[cfg_attr(not(native_vectors), allow(unused_variables, reason = "plain Rust computes all"))]
pub fn hash(message: &[Block], stream: &[u8], width: usize) -> u128 {
    let _secret = SecretWork::begin();
    let stream = &stream[..16 * (message.len() + 1)];
    #[cfg(native_vectors)]
    if let Some(cpu) = native::Cpu::detect() {
        return native::hash(cpu, message, stream, width);
    }
    portable::hash(message, stream)
}
