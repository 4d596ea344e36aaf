//! Many messages side by side. A lane whose message ends takes the next, so lengths may differ.

use alloc::vec::Vec;
use core::{array, slice};

use digest::Digest;
use jadeseal_arch::sm3::{Block, LANES, State, States};
use jadeseal_arch::wiped::Wiped;
use zeroize::Zeroizing;

use super::{Sm3, to_digest};

/// The SM3 hash of each message. With AVX-512, sixteen are hashed at once; with AVX2, eight.
///
/// ```
/// use jadeseal::sm3;
///
/// assert_eq!(sm3::hash_each(&["a", "bc"]), [sm3::hash(b"a"), sm3::hash(b"bc")]);
/// ```
pub fn hash_each<M: AsRef<[u8]>>(messages: &[M]) -> Vec<[u8; 32]> {
    let start = Sm3::new();
    digest_each(messages.iter().map(|message| Stream::new(&start, [message.as_ref()])))
}

/// Gives each hasher its data, side by side as in [`hash_each`], for messages that come in parts.
pub fn update_each(jobs: &mut [(&mut Sm3, &[u8])]) {
    // As much of the data as ends on a block's boundary.
    let aligned = |hasher: &Sm3, data: &[u8]| {
        let held = hasher.buffer.get_pos();
        ((held + data.len()) / 64 * 64).saturating_sub(held)
    };
    let busy: Vec<_> = (0..jobs.len()).filter(|&i| aligned(jobs[i].0, jobs[i].1) > 0).collect();
    let mut states = Zeroizing::new(alloc::vec![State::default(); jobs.len()]);
    let mut streams = busy.iter().map(|&i| {
        let (hasher, data) = &jobs[i];
        Stream { padding: Padding::Done, ..Stream::new(hasher, [&data[..aligned(hasher, data)]]) }
    });
    absorb(&mut streams, &mut |index, state| states[busy[index]] = *state);
    for ((hasher, data), state) in jobs.iter_mut().zip(states.iter()) {
        let (absorbed, rest) = data.split_at(aligned(hasher, data));
        if !absorbed.is_empty() {
            hasher.core.state = *state;
            hasher.core.blocks += absorbed.len().div_ceil(64) as u64;
            hasher.buffer.reset();
        }
        hasher.update(rest);
    }
}

/// The digest of each stream.
pub(crate) fn digest_each<'a>(streams: impl ExactSizeIterator<Item = Stream<'a>>) -> Vec<[u8; 32]> {
    let mut digests = alloc::vec![[0; 32]; streams.len()];
    finish_each(streams, |index, digest| digests[index] = *digest);
    digests
}

/// Passes each stream's position and digest to `take`, in the order in which they end.
pub(crate) fn finish_each<'a>(
    mut streams: impl Iterator<Item = Stream<'a>>,
    mut take: impl FnMut(usize, &[u8; 32]),
) {
    absorb(&mut streams, &mut |index, state| take(index, &to_digest(state)));
}

#[derive(Clone, Copy, PartialEq)]
enum Padding {
    MarkDue,
    LengthDue,
    Done,
}

/// What a hasher has absorbed, and up to four more parts.
#[derive(Clone, Copy)]
pub(crate) struct Stream<'a> {
    start: &'a State,
    parts: [&'a [u8]; 5],
    /// The parts before `next` are used up, and those from `end` on are empty.
    next: usize,
    end: usize,
    bits: u64,
    padding: Padding,
}

impl<'a> Stream<'a> {
    #[inline]
    pub(crate) fn new<const N: usize>(start: &'a Sm3, more: [&'a [u8]; N]) -> Self {
        let mut parts = [start.buffer.get_data(), &[], &[], &[], &[]];
        parts[1..=N].copy_from_slice(&more);
        let bytes = 64 * start.core.blocks + parts.iter().map(|x| x.len() as u64).sum::<u64>();
        let next = usize::from(parts[0].is_empty());
        let (start, padding) = (&start.core.state, Padding::MarkDue);
        Self { start, parts, next, end: N + 1, bits: 8 * bytes, padding }
    }

    fn is_done(&self) -> bool {
        self.padding == Padding::Done && self.next == self.end
    }

    /// The whole blocks that come next and lie in one piece.
    fn whole_blocks(&self) -> &'a [Block] {
        self.parts.get(self.next).map_or(&[], |part| part.as_chunks().0)
    }

    fn take(&mut self, most: usize) -> &'a [u8] {
        let part = &mut self.parts[self.next];
        let (taken, rest) = part.split_at(most.min(part.len()));
        *part = rest;
        self.next += usize::from(rest.is_empty());
        taken
    }

    /// Puts together a block that spans parts or holds padding.
    fn gather(&mut self, block: &mut Block) {
        *block = [0; 64];
        let mut filled = 0;
        while filled < 64 && self.next < self.end {
            let taken = self.take(64 - filled);
            block[filled..][..taken.len()].copy_from_slice(taken);
            filled += taken.len();
        }
        if filled < 64 && self.padding == Padding::MarkDue {
            block[filled] = 0x80;
            (filled, self.padding) = (filled + 1, Padding::LengthDue);
        }
        if filled <= 56 && self.padding == Padding::LengthDue {
            block[56..].copy_from_slice(&self.bits.to_be_bytes());
            self.padding = Padding::Done;
        }
    }
}

/// Runs each stream, which has at least a block, to its end.
fn absorb<'a>(streams: &mut dyn Iterator<Item = Stream<'a>>, ended: &mut dyn FnMut(usize, &State)) {
    let mut waiting = streams.enumerate().fuse();
    let mut lanes: Vec<_> = waiting.by_ref().take(LANES).collect();
    let (mut states, mut gathered) = (States::default(), Wiped::<u8, { 64 * LANES }>::default());
    let gathered = gathered.as_chunks_mut().0;
    for (lane, (_, stream)) in lanes.iter().enumerate() {
        states.set(lane, stream.start);
    }
    while let Some(least) = lanes.iter().map(|(_, stream)| stream.whole_blocks().len()).min() {
        let mut runs: [&[Block]; LANES] = array::from_fn(|_| &[][..]);
        for (((_, stream), block), run) in lanes.iter_mut().zip(&mut *gathered).zip(&mut runs) {
            *run = if stream.whole_blocks().is_empty() {
                stream.gather(block);
                slice::from_ref(block)
            } else {
                stream.take(64 * least.max(1)).as_chunks().0
            };
        }
        states.compress(&runs[..lanes.len()]);
        for lane in (0..lanes.len()).rev() {
            if !lanes[lane].1.is_done() {
                continue;
            }
            ended(lanes[lane].0, &states.get(lane));
            if let Some(next) = waiting.next() {
                states.set(lane, next.1.start);
                lanes[lane] = next;
            } else {
                lanes.swap_remove(lane);
                states.set(lane, &states.get(lanes.len()));
            }
        }
    }
}
