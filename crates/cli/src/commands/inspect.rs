use crate::certificates::failure;
use crate::failure::{Failure, Result};
use crate::input::Input;
use crate::keys::KeyArgs;
use crate::output::Output;
use clap::Args;
use jadeseal::curve::CurveId;
use jadeseal_pki::inspect::{Report, Value, inspect};
use jadeseal_pki::limits::SizeLimit;
use serde::{Serialize, Serializer};
use std::path::PathBuf;
use zeroize::Zeroizing;

/// A CRL can list millions; `--json` has them all.
const MOST_SHOWN: usize = 20;

/// Say what a key, certificate, signature, ciphertext or container is
#[derive(Args)]
#[command(after_help = "\
Nothing is verified, and no password is asked for: give --pass-file to see inside.

Examples:
  jadeseal inspect bank.cer
  jadeseal inspect store.pfx --pass-file password.txt --json")]
pub struct Inspect {
    /// The file, in binary, PEM, base64 or hex; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Print an array with an object for each thing in the file
    #[arg(long)]
    json: bool,
    /// Also print private numbers
    #[arg(long)]
    show_secrets: bool,
    #[command(flatten)]
    keys: KeyArgs,
}

impl Inspect {
    pub fn run(self) -> Result {
        let saved = Input::open(&self.file)?.read_all(SizeLimit::Message)?;
        let reports = inspect(&saved, self.keys.options(CurveId::Sm2)?, self.show_secrets)
            .map_err(|error| {
                failure(&self.file, error)
                    .hint("check the file, and any --pass-file; SM4 output cannot be recognised")
            })?;
        // Room for a key's report, so that growing leaves no copy of a secret behind.
        let mut text = Zeroizing::new(Vec::with_capacity(1 << 16));
        if self.json {
            let all = Value::List(reports.into_iter().map(Value::Report).collect());
            serde_json::to_writer_pretty(&mut *text, &Json(&all)).map_err(Failure::new)?;
            text.push(b'\n');
        } else {
            for report in &reports {
                write_report(&mut text, report, "");
                text.push(b'\n');
            }
            text.pop();
        }
        Output::stdout()?.write(&text[..])
    }
}

fn write_report(text: &mut Vec<u8>, report: &Report, indent: &str) {
    for (name, value) in report.fields() {
        text.extend(format!("{indent}{}:", name.replace('_', " ")).bytes());
        write_value(text, value, indent);
    }
}

fn write_value(text: &mut Vec<u8>, value: &Value, indent: &str) {
    let mut line = |words: &str| text.extend([" ", words, "\n"].into_iter().flat_map(str::bytes));
    match value {
        Value::Text(words) => line(words),
        Value::Number(number) => line(&number.to_string()),
        Value::Flag(flag) => line(if *flag { "yes" } else { "no" }),
        Value::Report(report) => {
            text.push(b'\n');
            write_report(text, report, &format!("{indent}    "));
        }
        Value::List(values) => {
            text.push(b'\n');
            for value in values.iter().take(MOST_SHOWN) {
                text.extend(format!("{indent}  -").bytes());
                write_value(text, value, indent);
            }
            if let Some(more @ 1..) = values.len().checked_sub(MOST_SHOWN) {
                text.extend(format!("{indent}  and {more} more, which --json shows\n").bytes());
            }
        }
        _ => line("?"),
    }
}

struct Json<'a>(&'a Value);

impl Serialize for Json<'_> {
    fn serialize<S: Serializer>(&self, to: S) -> std::result::Result<S::Ok, S::Error> {
        match self.0 {
            Value::Text(words) => to.serialize_str(words),
            Value::Number(number) => to.serialize_u64(*number),
            Value::Flag(flag) => to.serialize_bool(*flag),
            Value::List(values) => to.collect_seq(values.iter().map(Json)),
            Value::Report(report) => {
                to.collect_map(report.fields().iter().map(|(name, value)| (name, Json(value))))
            }
            _ => to.serialize_none(),
        }
    }
}
