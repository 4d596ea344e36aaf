use crate::failure::{self, Failure, Result};
use crate::input::Input;
use crate::output::{Content, OutputArgs};
use crate::records::{Fault, Lines, Record, RecordArgs, Reply, Subject, Tally, in_field};
use clap::Args;
use jadeseal::Signature;
use jadeseal::batch::{self, ToVerify};
use jadeseal::curve::{Curve, CurveId};
use jadeseal_pki::{AnyPublicKey, Error, KeyOptions};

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
    output: OutputArgs,
}

impl VerifyBatch {
    pub fn run(self) -> Result {
        let output = self.output.open(Content::Public, [self.records.file.as_path()])?;
        let input = Input::open(&self.records.file)?;
        let Tally { ok, rejected, unreadable, first_bad } =
            self.records.run(&input, output, |lines| Ok(verify(lines)))?;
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
    key: AnyPublicKey,
    signature: Signature,
    subject: Subject<'a>,
}

impl<'a> Signed<'a> {
    fn read(line: &'a str) -> std::result::Result<Self, Fault> {
        let record = Record::parse(line)?;
        let key = record.key.as_ref().ok_or("the record has no key")?;
        let key = read_key(key.0.as_bytes(), record.curve()?.unwrap_or(CurveId::Sm2));
        let key = key.map_err(|error| in_field("key", error))?;
        let signature = record.signature.as_ref().ok_or("the record has no signature")?;
        let signature = read_signature(signature.0.as_bytes());
        let signature = signature.map_err(|error| in_field("signature", error))?;
        Ok(Self { key, signature, subject: record.subject(key.curve())? })
    }
}

// The readers of pasted text would add a third to a verification, so plain hex goes round them.
fn read_key(text: &[u8], curve: CurveId) -> std::result::Result<AnyPublicKey, Error> {
    match base16ct::mixed::decode(text, &mut [0; 65]) {
        Ok(point) if point.len() >= 64 => AnyPublicKey::from_bytes(curve, point),
        _ => AnyPublicKey::read(text, KeyOptions::new().curve(curve)),
    }
}

fn read_signature(text: &[u8]) -> std::result::Result<Signature, Error> {
    let strict = |bytes| Signature::from_der(bytes).ok().or(Signature::try_from(bytes).ok());
    let mut buffer = [0; 72];
    let plain = base16ct::mixed::decode(text, &mut buffer).ok().and_then(strict);
    plain.map_or_else(|| jadeseal_pki::read_signature(text, None), Ok)
}

fn verify(lines: &Lines) -> Reply {
    let records: Vec<_> =
        lines.iter().map(|(number, line)| (number, line.and_then(Signed::read))).collect();
    let (mut sm2, mut p256, mut secp256k1) = (Vec::new(), Vec::new(), Vec::new());
    for (position, (_, record)) in records.iter().enumerate() {
        let Ok(Signed { key, signature, subject }) = record else { continue };
        let message = &*subject.message;
        match key {
            AnyPublicKey::Sm2(key) => {
                let item = ToVerify::message(key, message, signature);
                sm2.push((position, item.with_id(subject.id().unwrap_or_default())));
            }
            AnyPublicKey::P256(key) => {
                p256.push((position, ToVerify::message(key, message, signature)))
            }
            AnyPublicKey::Secp256k1(key) => {
                secp256k1.push((position, ToVerify::message(key, message, signature)));
            }
            _ => {}
        }
    }
    let mut holds = vec![false; records.len()];
    mark(&mut holds, sm2);
    mark(&mut holds, p256);
    mark(&mut holds, secp256k1);
    let mut reply = Reply::default();
    for ((number, record), holds) in records.iter().zip(holds) {
        match record {
            Ok(_) => reply.verdict(*number, holds),
            Err(fault) => reply.unreadable(*number, fault),
        }
    }
    reply
}

fn mark<C: Curve>(holds: &mut [bool], placed: Vec<(usize, ToVerify<C>)>) {
    let (positions, items): (Vec<_>, Vec<_>) = placed.into_iter().unzip();
    for (position, verdict) in positions.into_iter().zip(batch::verify(&items)) {
        holds[position] = verdict.is_ok();
    }
}
