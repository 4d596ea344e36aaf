//! Sealed files, each known to the host by its place in a list.

use std::cell::RefCell;

use jadeseal_api::seal::{self, Sealer, Unsealer};
use jadeseal_api::{CurveId, Error, PublicKey, Result};

use crate::host::{self, bytes, optional, output};

enum Stream {
    Sealing(Sealer),
    Unsealing(Unsealer),
}

thread_local! {
    static OPEN: RefCell<Vec<Option<Box<Stream>>>> = const { RefCell::new(Vec::new()) };
}

/// Gives the host the stream's place.
fn keep(stream: Box<Stream>) {
    OPEN.with_borrow_mut(|open| {
        let place = open.iter().position(Option::is_none).unwrap_or(open.len());
        open.resize_with(open.len().max(place + 1), || None);
        open[place] = Some(stream);
        output(place.to_string());
    })
}

/// The stream is put back only if it goes on, so that an end or a failure wipes it.
fn take() -> Result<Box<Stream>> {
    let place: Option<usize> = host::parsed("place")?;
    let stream = OPEN.with_borrow_mut(|open| open.get_mut(place?)?.take());
    stream.ok_or_else(|| Error::argument("no such file is open"))
}

pub fn start_sealing() -> Result<()> {
    let sealer = if let Some(password) = optional("password") {
        let iterations = host::parsed("iterations")?.unwrap_or(seal::DEFAULT_ITERATIONS);
        Sealer::with_password(&password, iterations)
    } else {
        let read = |saved: Vec<u8>| PublicKey::read(&saved, CurveId::Sm2);
        let keys: Vec<_> = host::list("keys").map(read).collect::<Result<_>>()?;
        Sealer::to_keys(&keys.iter().collect::<Vec<_>>())
    };
    keep(Box::new(Stream::Sealing(sealer?)));
    Ok(())
}

/// With a key, `password` is that of the key's file.
pub fn start_unsealing() -> Result<()> {
    let unsealer = match host::flag("key") {
        true => Unsealer::with_key(&host::private_key()?)?,
        false => Unsealer::with_password(&bytes("password")?),
    };
    keep(Box::new(Stream::Unsealing(unsealer)));
    Ok(())
}

/// Gives the stream's new place, and what is ready.
pub fn update() -> Result<()> {
    let (mut stream, input, mut ready) = (take()?, bytes("data")?, Vec::new());
    match &mut *stream {
        Stream::Sealing(sealer) => sealer.update(&input, &mut ready),
        Stream::Unsealing(unsealer) => unsealer.update(&input, &mut ready),
    }?;
    keep(stream);
    output(ready);
    Ok(())
}

pub fn finish() -> Result<()> {
    let mut last = Vec::new();
    match &mut *take()? {
        Stream::Sealing(sealer) => sealer.finish(&mut last),
        Stream::Unsealing(unsealer) => unsealer.finish(&mut last),
    }?;
    output(last);
    Ok(())
}

pub fn abandon() -> Result<()> {
    take().map(drop)
}

pub fn needs_password() -> Result<()> {
    output([u8::from(seal::needs_password(&bytes("start")?)?)]);
    Ok(())
}
