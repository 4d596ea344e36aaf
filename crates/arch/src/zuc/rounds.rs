//! The generator's steps, written once for any vector of words. Each lane is a stream.

use core::ops::Range;

use crate::sm4::Block;

/// The blocks of key stream that a lane can take at once: 512 bytes, and 32 that a MAC carries over.
pub const ROW: usize = 34;
/// Room for one lane's key stream.
pub type Row = [Block; ROW];

/// The register's 16 cells, then R1 and R2.
pub const STATE: usize = 18;

/// What a back end supplies. Counts of bits and masks are constants once inlined.
pub trait Words: Copy {
    type Vector: Copy;

    /// From the first of these lanes.
    fn load(self, lanes: &[u32]) -> Self::Vector;
    fn store(self, words: Self::Vector, lanes: &mut [u32]);
    fn splat(self, word: u32) -> Self::Vector;
    fn add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn xor(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn and(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn or(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn left(self, words: Self::Vector, bits: u32) -> Self::Vector;
    fn right(self, words: Self::Vector, bits: u32) -> Self::Vector;
    /// S0 on every byte of the first vector, and S1 on every byte of the second.
    fn substitute(self, bytes: [Self::Vector; 2]) -> [Self::Vector; 2];
    /// Each lane's four words, in the CPU's byte order, from this block of its row.
    fn read(self, rows: &[Row], block: usize) -> [Self::Vector; 4];
    /// Writes each lane's four words, big-endian, to this block of its row.
    fn write(self, words: [Self::Vector; 4], rows: &mut [Row], block: usize);

    /// To the left.
    #[inline(always)]
    fn rotate(self, words: Self::Vector, bits: u32) -> Self::Vector {
        self.or(self.left(words, bits), self.right(words, 32 - bits))
    }

    /// The bits of `a` under the mask, and those of `b` elsewhere.
    #[inline(always)]
    fn select(self, mask: u32, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        self.or(self.and(a, self.splat(mask)), self.and(b, self.splat(!mask)))
    }
}

/// A way to keep the memory cells R1 and R2 while `W` holds the register.
pub trait Memory<W: Words>: Copy {
    type Cells: Copy;

    fn pack(self, words: [W::Vector; 2]) -> Self::Cells;
    fn unpack(self, cells: Self::Cells) -> [W::Vector; 2];
    /// The standard's function F, but for its output.
    fn update(self, cells: Self::Cells, x1: W::Vector, x2: W::Vector) -> Self::Cells;
}

/// One call's work on N lanes.
pub struct Job<'a, const N: usize> {
    pub state: &'a mut [[u32; N]; STATE],
    pub task: Task<'a, N>,
}

pub enum Task<'a, const N: usize> {
    /// Each row starts with its lane's loaded register.
    Initialise(&'a [Row; N]),
    Fill(&'a mut [Row; N], Range<usize>),
}

const HIGH_HALF: u32 = 0xffff_0000;
pub const S0_BYTES: u32 = 0xff00_ff00;

/// The feedback is the sum of 2^shift times the cell, for each (cell, shift). The newest comes last.
const TAPS: [(usize, u32); 6] = [(0, 0), (0, 8), (4, 20), (10, 21), (13, 17), (15, 15)];

/// Sixteen words in a ring that turns by four at a time, so that a block's steps use fixed offsets.
type Ring<V> = [[V; 4]; 4];

#[inline(always)]
fn at<V>(ring: &mut Ring<V>, turns: usize, index: usize) -> &mut V {
    &mut ring[(turns + index / 4) % 4][index % 4]
}

/// The standard's X3 is the low half of cell 2 and the high half of cell 0. X2 and X1 are the same
/// five and nine cells on, so each such word is joined once and used three times.
#[inline(always)]
fn join<W: Words>(w: W, cells: &mut Ring<W::Vector>, turns: usize, index: usize) -> W::Vector {
    w.or(w.left(*at(cells, turns, index + 2), 16), w.right(*at(cells, turns, index), 15))
}

/// The next cell, in [1, p] for p = 2³¹ - 1. `extra` is below 2³¹.
///
/// The exact sum T is below 2⁵⁴. Seven truncated terms give T / 2²⁸ less at most 7, and hence a
/// quotient q with T - 2³¹q below 14·2²⁸. So T - pq fits a word, and only T's low word is needed.
#[inline(always)]
fn feedback<W: Words>(
    w: W,
    cells: &mut Ring<W::Vector>,
    turns: usize,
    step: usize,
    extra: W::Vector,
) -> W::Vector {
    let (mut low, mut high) = (extra, w.right(extra, 28));
    for (index, shift) in TAPS {
        let cell = *at(cells, turns, step + index);
        (low, high) = (w.add(low, w.left(cell, shift)), w.add(high, w.right(cell, 28 - shift)));
    }
    let quotient = w.right(high, 3);
    let rest = w.add(w.add(low, quotient), w.left(quotient, 31));
    w.add(w.and(rest, w.splat(u32::MAX >> 1)), w.right(rest, 31))
}

/// What the function F passes through its S-boxes, to give the next R1 and R2.
#[inline(always)]
pub fn box_inputs<W: Words>(
    w: W,
    [r1, r2]: [W::Vector; 2],
    x1: W::Vector,
    x2: W::Vector,
) -> [W::Vector; 2] {
    let (w1, w2) = (w.add(r1, x1), w.xor(r2, x2));
    // These are the inputs of L1 and L2 rotated by 16, which the rotations below allow for.
    let (a, b) = (w.select(HIGH_HALF, w2, w1), w.select(HIGH_HALF, w1, w2));
    let (a8, a16, a24) = (w.rotate(a, 8), w.rotate(a, 16), w.rotate(a, 24));
    let (b8, b16, b24) = (w.rotate(b, 8), w.rotate(b, 16), w.rotate(b, 24));
    let u = w.xor(w.xor(a16, a8), w.rotate(w.xor(w.xor(a, a16), a24), 2));
    let v = w.xor(w.xor(b16, b24), w.rotate(w.xor(w.xor(b, b8), b24), 6));
    [u, v]
}

impl<W: Words> Memory<W> for W {
    type Cells = [W::Vector; 2];

    #[inline(always)]
    fn pack(self, words: Self::Cells) -> Self::Cells {
        words
    }

    #[inline(always)]
    fn unpack(self, cells: Self::Cells) -> Self::Cells {
        cells
    }

    #[inline(always)]
    fn update(self, cells: Self::Cells, x1: W::Vector, x2: W::Vector) -> Self::Cells {
        let (w, [u, v]) = (self, box_inputs(self, cells, x1, x2));
        // Each box gets a whole vector: its bytes of u in place, and those of v in the gaps.
        let gathered = [w.select(S0_BYTES, u, w.right(v, 8)), w.select(S0_BYTES, w.left(v, 8), u)];
        let [s0, s1] = w.substitute(gathered);
        [w.select(S0_BYTES, s0, s1), w.select(S0_BYTES, w.left(s0, 8), w.right(s1, 8))]
    }
}

struct Rings<V> {
    cells: Ring<V>,
    joined: Ring<V>,
}

/// Step number 4·turns + step. It returns a word of key stream. The bits of the standard's W that
/// are in `fed_back` also enter the register.
#[inline(always)]
fn advance<W: Words, M: Memory<W>>(
    (w, m): (W, M),
    Rings { cells, joined }: &mut Rings<W::Vector>,
    memory: &mut M::Cells,
    (turns, step): (usize, usize),
    fed_back: u32,
) -> W::Vector {
    let ([r1, r2], newest) = (m.unpack(*memory), *at(cells, turns, step + 15));
    let x0 = w.select(HIGH_HALF, w.add(newest, newest), *at(cells, turns, step + 14));
    let (x1, x2) = (join(w, cells, turns, step + 9), *at(joined, turns, step + 5));
    *at(joined, turns, step + 9) = x1;
    *memory = m.update(*memory, x1, x2);
    let output = w.add(w.xor(x0, r1), r2);
    let extra = w.right(w.and(output, w.splat(fed_back)), 1);
    *at(cells, turns, step) = feedback(w, cells, turns, step, extra);
    w.xor(output, *at(joined, turns, step))
}

impl<const N: usize> Job<'_, N> {
    /// Does the task on the vector's worth of lanes that starts at `first`.
    #[inline(always)]
    pub fn run<W: Words, M: Memory<W>>(&mut self, w: W, m: M, first: usize) {
        let zeros = [[w.splat(0); 4]; 4];
        let mut rings = Rings { cells: zeros, joined: zeros };
        let mut memory = m.pack([w.splat(0); 2]);
        if let Task::Initialise(rows) = self.task {
            for (block, cells) in rings.cells.iter_mut().enumerate() {
                *cells = w.read(&rows[first..], block);
            }
        } else {
            for index in 0..16 {
                *at(&mut rings.cells, 0, index) = w.load(&self.state[index][first..]);
            }
            let [.., r1, r2] = &self.state;
            memory = m.pack([w.load(&r1[first..]), w.load(&r2[first..])]);
        }
        for index in 0..9 {
            *at(&mut rings.joined, 0, index) = join(w, &mut rings.cells, 0, index);
        }
        let steps = match &mut self.task {
            Task::Initialise(_) => {
                for step in 0..33 {
                    advance(
                        (w, m),
                        &mut rings,
                        &mut memory,
                        (0, step),
                        if step < 32 { !0 } else { 0 },
                    );
                }
                33
            }
            Task::Fill(rows, blocks) => {
                for (turns, block) in (blocks.start..blocks.end.min(ROW)).enumerate() {
                    // The compiler would leave a loop rolled, and a fifth slower.
                    let words = [
                        advance((w, m), &mut rings, &mut memory, (turns, 0), 0),
                        advance((w, m), &mut rings, &mut memory, (turns, 1), 0),
                        advance((w, m), &mut rings, &mut memory, (turns, 2), 0),
                        advance((w, m), &mut rings, &mut memory, (turns, 3), 0),
                    ];
                    w.write(words, &mut rows[first..], block);
                }
                4 * blocks.len()
            }
        };
        for index in 0..16 {
            w.store(*at(&mut rings.cells, 0, steps + index), &mut self.state[index][first..]);
        }
        let [r1, r2] = m.unpack(memory);
        w.store(r1, &mut self.state[16][first..]);
        w.store(r2, &mut self.state[17][first..]);
        rings = Rings { cells: zeros, joined: zeros };
        zeroize::optimization_barrier(&rings);
    }
}
