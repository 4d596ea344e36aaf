//! Reading, working and writing at once, in order and in bounded memory.

use super::lines::LineReader;
use super::{Lines, Reply, Tally};
use crate::failure::{Failure, Result};
use crate::input::Input;
use crate::output::Output;
use crate::progress::Progress;
use clap::Args;
use std::io::{self, Read};
use std::path::PathBuf;
use std::sync::mpsc;
use std::thread;

#[derive(Args)]
pub struct RecordArgs {
    /// The threads that do the work, up to 1024 [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// The records, as JSON Lines; - is standard input
    #[arg(default_value = "-")]
    pub file: PathBuf,
}

struct Watched<'a>(&'a Input, Option<Progress>);

impl Read for Watched<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.0.as_file().read(buffer)?;
        self.1.iter_mut().for_each(|progress| progress.advance(count));
        Ok(count)
    }
}

impl RecordArgs {
    /// Writes what `work` replies to each group of lines.
    pub fn run(
        &self,
        input: &Input,
        output: Output,
        work: impl Fn(&Lines) -> Result<Reply> + Sync,
    ) -> Result<Tally> {
        output.check_apart_from(input)?;
        // Lines that scroll by show progress themselves, and a bar would cut into them.
        let progress = (!output.is_terminal()).then(|| input.progress());
        let mut reader = LineReader::new(Watched(input, progress));
        let read = || reader.next().map_err(|error| input.failure(error)).transpose();
        let mut groups = std::iter::from_fn(read);
        let cores = || thread::available_parallelism().map_or(1, usize::from);
        let mut tally = Tally::default();
        output.write_with(|sink| {
            let mut write = |reply: Reply| {
                tally.add(reply.tally);
                sink.write(reply.text)
            };
            match self.threads.map_or_else(cores, usize::from) {
                1 => groups.try_for_each(|lines| write(work(&lines?)?)),
                threads => in_pool(threads, groups, work, write),
            }
        })?;
        Ok(tally)
    }
}

/// This thread reads and another writes, so that an answer never waits for more input.
fn in_pool(
    threads: usize,
    groups: impl Iterator<Item = Result<Lines>>,
    work: impl Fn(&Lines) -> Result<Reply> + Sync,
    mut write: impl FnMut(Reply) -> Result + Send,
) -> Result {
    let refused = |error: &dyn std::fmt::Display| Failure::at("--threads", error).hint("try fewer");
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
    let (pool, work) = (pool.map_err(|error| refused(&error))?, &work);
    let (promise, promised) = mpsc::sync_channel::<mpsc::Receiver<Result<Reply>>>(4 * threads);
    thread::scope(|scope| {
        let drain = move || promised.iter().flatten().try_for_each(|reply| write(reply?));
        let writer = thread::Builder::new().spawn_scoped(scope, drain);
        let writer = writer.map_err(|error| refused(&error))?;
        pool.in_place_scope(move |pool| {
            for lines in groups {
                let ((deliver, reply), failed) = (mpsc::sync_channel(1), lines.is_err());
                pool.spawn(move |_| drop(deliver.send(lines.and_then(|lines| work(&lines)))));
                // The writer hangs up when it meets a failure, which it then returns.
                if promise.send(reply).is_err() || failed {
                    break;
                }
            }
        });
        writer.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}
