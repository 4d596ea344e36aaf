//! Sealed files, the records of `sign-batch` and `verify-batch`, and the lists of `hash --check`.
#![no_main]
// The command line is no library, so its readers are compiled in, with more than is used here.
#![allow(dead_code)]

#[path = "../../crates/cli/src/records/lines.rs"]
mod lines;
#[path = "../../crates/cli/src/commands/hash/list.rs"]
mod list;
#[path = "../../crates/cli/src/records/record.rs"]
mod record;
#[path = "../../crates/cli/src/records/reply.rs"]
mod reply;

use jadeseal::curve::CurveId;
use jadeseal_fuzz::*;
use jadeseal_pki::AnyPrivateKey;
use jadeseal_seal::{Error, Header, Unsealer};
use libfuzzer_sys::fuzz_target;
use record::{Fault, Record};

fn unseal(file: &[u8]) -> Result<Vec<u8>, Error> {
    let AnyPrivateKey::Sm2(key) = &*KEY else { unreachable!() };
    let header = Header::parse(file)?;
    // More iterations would only take time.
    let is_quick = file[10..13] == [0; 3];
    let mut unsealer = match header.needs_password() && is_quick {
        true => Unsealer::with_password(&header, PASSWORD)?,
        false => Unsealer::with_key(&header, key)?,
    };
    let mut opened = Vec::new();
    for piece in file[header.length()..].chunks(1 + file.len() % 61) {
        unsealer.update(piece, &mut opened)?;
    }
    unsealer.finish(&mut opened).and(Ok(opened))
}

fn message(line: &str) -> Result<Vec<u8>, Fault> {
    let record = Record::parse(line)?;
    let curve = record.curve()?.unwrap_or(CurveId::Sm2);
    let subject = record.subject(curve)?;
    subject.id();
    Ok(subject.message.into())
}

/// Each record gets one harmless line, and one that is written back still has its message.
fn answer_records(input: &[u8]) {
    let mut reader = lines::LineReader::new(input);
    while let Some(group) = reader.next().unwrap() {
        for (number, line) in group.iter() {
            let mut reply = reply::Reply::default();
            let read = line.and_then(|line| Ok((line, message(line)?)));
            match &read {
                Ok((line, _)) => reply.completed(line, [("added", "00")].into_iter()),
                Err(fault) => reply.unreadable(number, fault),
            }
            let written = reply.text.strip_suffix('\n').unwrap();
            assert_harmless(written);
            serde_json::from_str::<serde::de::IgnoredAny>(written).unwrap();
            assert_eq!(message(written).ok(), read.ok().map(|(_, message)| message));
        }
    }
}

/// An entry that is written again reads as the same one.
fn list_digests(input: &[u8]) {
    for (digest, path) in list::entries(input).filter_map(|(_, entry)| entry) {
        let line = list::line(&(base16ct::lower::encode_string(&digest) + "  "), &path, "");
        assert_eq!(Vec::from_iter(list::entries(&line)), [(1, Some((digest, path)))]);
    }
}

fuzz_target!(|input: &[u8]| {
    match unseal(input) {
        Ok(opened) => assert_eq!(opened, MESSAGE, "nothing else was sealed"),
        Err(Error::NotSealed) => answer_records(input),
        Err(_) => {}
    }
    list_digests(input);
});
