use crate::failure::{self, Failure, Result};
use crate::input::Input;
use crate::keys::{Loaded, PublicArgs};
use crate::output::{Content, OutputArgs};
use crate::records::{Fault, Lines, Record, RecordArgs, Reply, Subject, Tally, in_field};
use clap::Args;
use jadeseal_api::batch::{self, Claim};
use jadeseal_api::{CurveId, KeyOptions, KeyRole, PublicKey, Scheme, Signature, Warning, formats};
use std::sync::{Mutex, PoisonError};

/// Verify many signatures, given as JSON Lines
#[derive(Args)]
#[command(
    after_help = r#"A record has "key", "signature", and "message" (text) or "message_hex"; "id" and "curve" are optional.
Each gets a line such as {"line":1,"ok":true}, in order, with "error" if it cannot be read.

Examples:
  jadeseal verify-batch signed.jsonl -o verdicts.jsonl
  zcat ledger.jsonl.gz | jadeseal verify-batch --threads 4 | grep '"ok":false'"#
)]
pub struct VerifyBatch {
    #[command(flatten)]
    records: RecordArgs,
    #[command(flatten)]
    public: PublicArgs,
    #[command(flatten)]
    output: OutputArgs,
}

impl VerifyBatch {
    pub fn run(self) -> Result {
        let output = self.output.open(Content::Public, [self.records.file.as_path()])?;
        let input = Input::open(&self.records.file)?;
        let job = Job { public: &self.public, name: input.name(), warned: Mutex::default() };
        let Tally { ok, rejected, unreadable, first_bad } =
            self.records.run(&input, output, |lines| job.verify(lines))?;
        let count =
            format!("{}: {ok} ok, {rejected} rejected, {unreadable} unreadable", input.name());
        let Some(line) = first_bad else {
            failure::note(count);
            return Ok(());
        };
        let hint = format_args!("the first that is not ok is on line {line}");
        Err(Failure::new(count).hint(hint).rejected())
    }
}

struct Signed<'a> {
    key: PublicKey,
    signature: Signature,
    subject: Subject<'a>,
}

struct Job<'a> {
    public: &'a PublicArgs,
    name: &'a str,
    /// Each is given once, since a million records may draw it.
    warned: Mutex<Vec<Warning>>,
}

impl Job<'_> {
    fn read<'a>(&self, number: u64, line: &'a str) -> std::result::Result<Signed<'a>, Fault> {
        let record = Record::parse(line)?;
        let key = record.key.as_ref().ok_or("the record has no key")?;
        let key = self.read_key(key.0.as_bytes(), record.curve()?.unwrap_or(CurveId::Sm2));
        let (key, warnings) = key.map_err(|error| in_field("key", error))?;
        for warning in warnings {
            let mut warned = self.warned.lock().unwrap_or_else(PoisonError::into_inner);
            if !warned.contains(&warning) {
                warned.push(warning);
                failure::warn(&format!("{}, line {number} and any like it", self.name), [warning]);
            }
        }
        let signature = record.signature.as_ref().ok_or("the record has no signature")?;
        let signature = read_signature(signature.0.as_bytes());
        let signature = signature.map_err(|error| in_field("signature", error))?;
        Ok(Signed { subject: record.subject(key.curve())?, key, signature })
    }

    // The readers of pasted text would add a third to a verification, so plain hex goes round them.
    fn read_key(&self, text: &[u8], curve: CurveId) -> Loaded<PublicKey> {
        match base16ct::mixed::decode(text, &mut [0; 65]) {
            Ok(point) if point.len() >= 64 => {
                Ok((PublicKey::from_bytes(curve, point)?, Vec::new()))
            }
            _ => self.public.read(text, KeyOptions::new().curve(curve).role(Some(KeyRole::Sign))),
        }
    }

    fn verify(&self, lines: &Lines) -> Result<Reply> {
        let read = |(number, line): (u64, std::result::Result<_, _>)| {
            (number, line.and_then(|line| self.read(number, line)))
        };
        let records: Vec<_> = lines.iter().map(read).collect();
        let claims = records.iter().flat_map(|(_, record)| record).map(|record| {
            let Signed { key, signature, subject } = record;
            Claim::new(key, Some(*signature), &subject.message).id(subject.id())
        });
        let mut verdicts = batch::verify(&Scheme::default(), &Vec::from_iter(claims))?.into_iter();
        let mut reply = Reply::default();
        for (number, record) in &records {
            match record {
                Ok(_) => reply.verdict(*number, verdicts.next() == Some(true)),
                Err(fault) => reply.unreadable(*number, fault),
            }
        }
        Ok(reply)
    }
}

fn read_signature(text: &[u8]) -> std::result::Result<Signature, formats::Error> {
    let strict = |bytes| Signature::from_der(bytes).ok().or(Signature::try_from(bytes).ok());
    let mut buffer = [0; 72];
    let plain = base16ct::mixed::decode(text, &mut buffer).ok().and_then(strict);
    plain.map_or_else(|| jadeseal_api::read_signature(text, None), Ok)
}
