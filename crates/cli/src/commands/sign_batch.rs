use crate::failure::{self, Failure, Result};
use crate::held::HeldKey;
use crate::input::Input;
use crate::keys::{KeyArgs, SIGNING};
use crate::output::{Content, OutputArgs};
use crate::records::{Fault, Lines, Record, RecordArgs, Reply, Subject, Tally};
use base16ct::lower::encode_string as hex;
use clap::Args;
use jadeseal_api::{CurveId, Scheme, batch};
use std::path::PathBuf;

/// Sign many messages, given as JSON Lines
#[derive(Args)]
#[command(
    after_help = r#"A record has "message" (text) or "message_hex", and for SM2 an optional "id". It is written back
with "curve", "key" and "signature" added, ready for verify-batch. One that cannot be read is
answered by {"line":1,"ok":false,"error":"..."}, and the rest go on.

Examples:
  jadeseal sign-batch --key key.pem orders.jsonl -o signed.jsonl
  echo '{"message":"hello"}' | jadeseal sign-batch --key key.pem | jadeseal verify-batch"#
)]
pub struct SignBatch {
    /// The private key's file, or its URI in a token
    #[arg(short, long)]
    key: PathBuf,
    #[command(flatten)]
    records: RecordArgs,
    #[command(flatten)]
    keys: KeyArgs,
    #[command(flatten)]
    output: OutputArgs,
}

struct Job {
    key: HeldKey,
    curve: CurveId,
    public_hex: String,
}

impl SignBatch {
    pub fn run(self) -> Result {
        let inputs = self.keys.files(&self.key).chain([self.records.file.as_path()]);
        let output = self.output.open(Content::Public, inputs)?;
        let input = Input::open(&self.records.file)?;
        let key = HeldKey::open(&self.key, &self.keys, SIGNING)?;
        let public = key.signer().public_key();
        let job = Job { key, curve: public.curve(), public_hex: hex(&public.to_uncompressed()) };
        let Tally { ok, unreadable, first_bad, .. } =
            self.records.run(&input, output, |lines| job.sign(lines))?;
        let count = format!("{}: {ok} signed, {unreadable} unreadable", input.name());
        let Some(line) = first_bad else {
            failure::note(count);
            return Ok(());
        };
        let hint = format_args!("the first is on line {line}; the output says what is wrong");
        Err(Failure::new(count).hint(hint))
    }
}

impl Job {
    fn read<'a>(&self, line: &'a str) -> std::result::Result<Unsigned<'a>, Fault> {
        let record = Record::parse(line)?;
        if record.key.is_some() || record.signature.is_some() {
            return Err("the record already has a key or a signature".into());
        }
        let names_curve = record.curve()?.is_some();
        Ok(Unsigned { line, names_curve, subject: record.subject(self.curve)? })
    }

    /// In DER. A token takes one at a time.
    fn signatures<'a>(
        &self,
        subjects: impl Iterator<Item = &'a Subject<'a>>,
    ) -> jadeseal_api::Result<Vec<Vec<u8>>> {
        let scheme = Scheme::default();
        match &self.key {
            HeldKey::File(key) => {
                let jobs = subjects.map(|it| batch::Job::new(key, &it.message).id(it.id()));
                Ok(batch::sign(&scheme, &Vec::from_iter(jobs))?
                    .iter()
                    .map(|it| it.to_der())
                    .collect())
            }
            HeldKey::Token(key) => {
                subjects.map(|it| scheme.id(it.id()).sign_with(key, &it.message)).collect()
            }
        }
    }

    fn sign(&self, lines: &Lines) -> Result<Reply> {
        let read = |(number, line): (u64, std::result::Result<_, _>)| {
            (number, line.and_then(|line| self.read(line)))
        };
        let records: Vec<_> = lines.iter().map(read).collect();
        let readable = records.iter().flat_map(|(_, record)| record).map(|record| &record.subject);
        let mut signatures = self.signatures(readable)?.into_iter();
        let mut reply = Reply::default();
        for (number, record) in &records {
            match record {
                Err(fault) => reply.unreadable(*number, fault),
                Ok(record) => {
                    let signature = hex(&signatures.next().expect("each record was signed"));
                    let curve = (!record.names_curve).then_some(("curve", self.curve.name()));
                    let added = [("key", &*self.public_hex), ("signature", &*signature)];
                    reply.completed(record.line, curve.into_iter().chain(added));
                }
            }
        }
        Ok(reply)
    }
}

struct Unsigned<'a> {
    line: &'a str,
    names_curve: bool,
    subject: Subject<'a>,
}
