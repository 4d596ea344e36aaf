//! `timestamp`: time stamps of RFC 3161.

use crate::certificates::{TrustArgs, failure, load_plain};
use crate::failure::{Failure, Result, note};
use crate::feed::feed;
use crate::input::Input;
use crate::keys::{KeyArgs, named};
use crate::output::{Content, EncodingArgs, Output, OutputArgs};
use crate::verdict;
use clap::{ArgGroup, Args, Subcommand};
use jadeseal_api::pkcs7::Sink;
use jadeseal_api::timestamp::{self, ImprintHash};
use jadeseal_api::x509::{Policy, format_time};
use serde_json::json;
use std::path::PathBuf;

/// Ask for a time stamp of RFC 3161, and check one
#[derive(Args)]
#[command(after_help = "\
Nothing is sent: post the request to the authority as application/timestamp-query.

Examples:
  jadeseal timestamp request contract.pdf -o contract.tsq
  jadeseal timestamp verify contract.tsr --content contract.pdf --request contract.tsq --ca root.pem")]
pub struct Timestamp {
    #[command(subcommand)]
    action: Action,
}

#[derive(Subcommand)]
#[allow(clippy::large_enum_variant, reason = "there is one in a run")]
enum Action {
    Request(Request),
    Verify(Verify),
}

impl Timestamp {
    pub fn run(self) -> Result {
        match self.action {
            Action::Request(command) => command.run(),
            Action::Verify(command) => command.run(),
        }
    }
}

/// Make a request, with a random nonce
#[derive(Args)]
struct Request {
    /// What is to be stamped; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// The hash of it that the authority sees
    #[arg(long, default_value = "sm3", value_parser = named::<ImprintHash>(), ignore_case = true)]
    hash: ImprintHash,
    /// Ask for this policy of the authority's
    #[arg(long, value_name = "OID")]
    policy: Option<Policy>,
    #[command(flatten)]
    encoding: EncodingArgs,
    #[command(flatten)]
    output: OutputArgs,
}

impl Request {
    fn run(self) -> Result {
        let output = self.output.open(Content::Public, [self.file.as_path()])?;
        let mut input = Input::open(&self.file)?;
        let request =
            timestamp::request_parts(|sink| feed(&mut input, sink), self.hash, self.policy);
        output.write_encoded(&request.map_err(|stop| stop.or(Failure::new))?, &self.encoding)
    }
}

/// Check a time stamp, and print its time
#[derive(Args)]
#[command(mut_arg("ca", |ca| ca.required(true)))]
#[command(group = ArgGroup::new("stamped").required(true).multiple(true))]
struct Verify {
    /// The authority's response, or the token in it; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// What was stamped
    #[arg(long, value_name = "FILE", group = "stamped")]
    content: Option<PathBuf>,
    /// The request that it must answer
    #[arg(long, value_name = "FILE", group = "stamped")]
    request: Option<PathBuf>,
    /// Print the verdict, the time and the authority as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    trust: TrustArgs,
    #[command(flatten)]
    keys: KeyArgs,
}

impl Verify {
    fn run(self) -> Result {
        let refuse = |error| verdict::refuse(&self.file, error, self.json);
        let stamp = load_plain(&self.file, |saved| Ok(timestamp::read(saved)))?.map_err(refuse)?;
        let request = self.request.as_ref().map(|path| {
            let saved = load_plain(path, jadeseal_api::memory::copy)?;
            timestamp::check_request(&saved).map_err(|error| failure(path, error)).map(|()| saved)
        });
        let (request, trust) = (request.transpose()?, self.trust.load(&self.keys)?);
        let mut content = self.content.as_deref().map(Input::open).transpose()?;
        let parts = content.as_mut().map(|input| |sink: Sink| feed(input, sink));
        let authority = timestamp::verify_parts(&stamp, parts, request.as_deref(), &trust);
        let (authority, time) =
            (authority.map_err(|stop| stop.or(refuse))?, format_time(stamp.time()));
        if self.json {
            let serial = base16ct::lower::encode_string(stamp.serial());
            let signers = verdict::describe(&[authority]);
            return verdict::print(
                &json!({"ok": true, "time": time, "serial": serial, "policy": stamp.policy(), "signers": signers}),
            );
        }
        note(format_args!("stamped by \"{}\"", authority.subject()));
        Output::stdout()?.write(time + "\n")
    }
}
