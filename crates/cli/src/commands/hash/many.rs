//! Hashing many files side by side, in constant memory.

use crate::failure::Result;
use crate::input::{CHUNK, Input};
use crate::progress::Progress;
use digest::Digest;
use jadeseal_api::algorithms::sm3::{self, Sm3};
use std::collections::BTreeMap;
use std::path::Path;

/// The files open at once: one for each lane of SM3.
const OPEN: usize = 16;

struct Reading {
    position: usize,
    input: Input,
    hasher: Sm3,
    filled: usize,
}

/// The size of a regular file. Any other, such as a pipe, may wait on the one before it.
pub fn regular_size(path: &Path) -> Option<u64> {
    let metadata = path.metadata().ok().filter(|_| path != Path::new("-"))?;
    metadata.is_file().then_some(metadata.len())
}

/// Gives `report` the digest of each regular file, in order. `size` is their total.
pub fn digest_each<'a>(
    paths: impl Iterator<Item = &'a Path>,
    size: u64,
    mut report: impl FnMut(Result<[u8; 32]>) -> Result,
) -> Result {
    let (mut waiting, mut progress) = (paths.enumerate(), Progress::new(Some(size)));
    let (mut open, mut buffers) = (Vec::new(), vec![0; OPEN * CHUNK]);
    let (mut ended, mut reported) = (BTreeMap::new(), 0);
    loop {
        while open.len() < OPEN
            && let Some((position, path)) = waiting.next()
        {
            match Input::open(path) {
                Ok(input) => open.push(Reading { position, input, hasher: Sm3::new(), filled: 0 }),
                Err(failure) => drop(ended.insert(position, Err(failure))),
            }
        }
        if open.is_empty() && ended.is_empty() {
            return Ok(());
        }
        let mut jobs = Vec::with_capacity(OPEN);
        for (file, buffer) in open.iter_mut().zip(buffers.chunks_mut(CHUNK)) {
            file.filled = file.input.fill(buffer).unwrap_or_else(|failure| {
                ended.insert(file.position, Err(failure));
                0
            });
            progress.advance(file.filled);
            jobs.push((&mut file.hasher, &buffer[..file.filled]));
        }
        sm3::update_each(&mut jobs);
        for file in open.extract_if(.., |file| file.filled < CHUNK) {
            ended.entry(file.position).or_insert_with(|| Ok(file.hasher.finalize().into()));
        }
        while let Some(digest) = ended.remove(&reported) {
            progress.make_way();
            report(digest)?;
            reported += 1;
        }
    }
}
