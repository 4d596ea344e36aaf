//! Many streams at once, each with its own key, IV and length.
//!
//! Packets go longest first, so that the lanes of a group end at about the same time, and the lanes
//! still running are always the first few.

use alloc::vec::Vec;
use core::cmp::Reverse;
use core::fmt;

use jadeseal_arch::sm4::xor;
use jadeseal_arch::zuc::{Generator, LANES};

use super::Tag;
use super::mac::{LEAD, SPAN, Tally, check};
use super::seed::Seed;
use crate::Result;

/// One message of a batch. `D` holds its bytes.
pub struct Packet<'a, D> {
    seed: Seed<'a>,
    data: D,
}

impl<'a, D: AsRef<[u8]>> Packet<'a, D> {
    /// Takes the key and IV of [`Cipher::new`](super::Cipher::new).
    pub fn new(key: &'a [u8], iv: &'a [u8], data: D) -> Result<Self> {
        Ok(Self { seed: Seed::new(key, iv)?, data })
    }

    /// Gives the bytes back.
    pub fn into_data(self) -> D {
        self.data
    }
}

impl<D> fmt::Debug for Packet<'_, D> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Packet").finish_non_exhaustive()
    }
}

/// Encrypts or decrypts each packet in place, up to 16 at a time.
///
/// ```
/// use jadeseal::zuc::{self, Cipher, Frame, Packet};
///
/// let (key, mut first, mut second) = (b"sixteen byte key", *b"one packet", *b"and the next");
/// let ivs = [Frame::new(1, 3, 0)?.eea3_iv(), Frame::new(2, 3, 0)?.eea3_iv()];
/// zuc::apply_each(&mut [
///     Packet::new(key, &ivs[0], &mut first[..])?,
///     Packet::new(key, &ivs[1], &mut second[..])?,
/// ]);
/// Cipher::new(key, &ivs[1])?.apply(&mut second);
/// assert_eq!(&second, b"and the next");
/// # Ok::<(), jadeseal::Error>(())
/// ```
pub fn apply_each<D: AsMut<[u8]>>(packets: &mut [Packet<D>]) {
    apply_all(packets.iter_mut().map(|packet| (&packet.seed, packet.data.as_mut())).collect());
}

fn apply_all(mut packets: Vec<(&Seed, &mut [u8])>) {
    packets.sort_unstable_by_key(|(_, data)| Reverse(data.len()));
    let mut generator = Generator::<LANES>::default();
    for group in packets.chunks_mut(LANES) {
        generator.start(group.len(), |lane, register| group[lane].0.load(0, register));
        let longest = group[0].1.len();
        for start in (0..longest).step_by(16 * SPAN) {
            let lanes = group.partition_point(|(_, data)| data.len() > start);
            generator.fill(lanes, 0..(longest - start).div_ceil(16).min(SPAN));
            for ((_, data), row) in group[..lanes].iter_mut().zip(&generator.rows) {
                xor(&mut data[start..], row[..SPAN].as_flattened());
            }
        }
    }
}

/// Each packet's tag, as [`Mac`](super::Mac) gives it.
pub fn mac_each<D: AsRef<[u8]>>(packets: &[Packet<D>], tag_length: usize) -> Result<Vec<Tag>> {
    let numbered = packets.iter().enumerate();
    mac_all(
        numbered.map(|(i, packet)| (i, &packet.seed, packet.data.as_ref())).collect(),
        tag_length,
    )
}

/// Whether each packet has its tag. One whose tag is missing or of another length has not.
pub fn verify_each<D: AsRef<[u8]>>(
    packets: &[Packet<D>],
    tag_length: usize,
    tags: &[impl AsRef<[u8]>],
) -> Result<Vec<bool>> {
    let holds =
        |(i, made)| tags.get(i).is_some_and(|given: &_| check(made, AsRef::as_ref(given)).is_ok());
    Ok(mac_each(packets, tag_length)?.into_iter().enumerate().map(holds).collect())
}

fn mac_all(mut packets: Vec<(usize, &Seed, &[u8])>, tag_length: usize) -> Result<Vec<Tag>> {
    packets.iter().try_for_each(|(_, seed, _)| seed.check_tag_length(tag_length))?;
    packets.sort_unstable_by_key(|(.., data)| Reverse(data.len()));
    let mut tags = alloc::vec![Tag::truncated([0; 16], 0); packets.len()];
    let mut generator = Generator::<LANES>::default();
    let mut tallies: [Tally; LANES] = Default::default();
    for group in packets.chunks(LANES) {
        generator.start(group.len(), |lane, register| group[lane].1.load(tag_length, register));
        // The end of a message takes a block too, even where no byte is left for it.
        let longest = group[0].2.len() / 16 + 1;
        for start in (0..longest).step_by(SPAN) {
            let lanes = group.partition_point(|(.., data)| data.len() / 16 >= start);
            let first = if start == 0 { 0 } else { LEAD };
            generator.fill(lanes, first..LEAD + (longest - start).min(SPAN));
            for (lane, &(number, seed, data)) in group[..lanes].iter().enumerate() {
                let (tally, row) = (&mut tallies[lane], &mut generator.rows[lane]);
                if start == 0 {
                    *tally = Tally::new(seed, tag_length, row);
                }
                let (blocks, rest) = data[16 * start..].as_chunks();
                tally.add(&blocks[..blocks.len().min(SPAN)], row);
                if blocks.len() < SPAN {
                    tags[number] = tally.finish(rest, 8 * rest.len(), &row[blocks.len()..]);
                }
                row.copy_within(SPAN.., 0);
            }
        }
    }
    Ok(tags)
}
