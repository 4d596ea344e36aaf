//! Split keys. The host keeps each share as DER, and knows each open exchange by a number.

use std::cell::RefCell;
use std::collections::BTreeMap;

use jadeseal_api::split::{Exchange, Request, Share};
use jadeseal_api::{Error, KeyFormat, Named, PublicKey, Result, Scheme, SignatureFormat, layouts};

use crate::host::{self, bytes, optional, optional_choice, output};

thread_local! {
    static OPEN: RefCell<BTreeMap<u64, Box<Exchange>>> = const { RefCell::new(BTreeMap::new()) };
}

fn share() -> Result<Share> {
    Share::read(&bytes("share")?, None)
}

fn output_key(key: Option<PublicKey>) {
    output(key.map(|key| key.to_uncompressed().to_vec()).unwrap_or_default());
}

/// Gives the share, its point, and its other facts in words.
fn output_share(share: &Share) -> Result<()> {
    let facts = share.facts();
    output(share.export(KeyFormat::Der, None)?);
    output_key(Some(share.public_key()));
    let (role, purpose) = (facts.role.name(), facts.purpose.name());
    output(format!("{role} {purpose} {} {} {}", facts.epoch, facts.revision, facts.is_refreshing));
    Ok(())
}

pub fn read_share() -> Result<()> {
    output_share(&Share::read(&bytes("file")?, optional("password").as_deref())?)
}

pub fn write_share() -> Result<()> {
    let password = optional("password");
    let protection = password.as_deref().map(host::protection).transpose()?;
    output(share()?.export(KeyFormat::Pem, protection)?);
    Ok(())
}

/// A field that does not apply is empty.
pub fn read_request() -> Result<()> {
    let request = Request::read(&bytes("message")?)?;
    output(request.operation().name());
    output(request.purpose().map_or("", Named::name));
    output(request.exchange_id());
    output_key(request.public_key());
    for field in
        [request.digest().map(|digest| &digest[..]), request.signer_id(), request.message()]
    {
        output(field.unwrap_or_default());
    }
    Ok(())
}

/// Gives the message to send and the result, each empty if there is none, whether the exchange has
/// finished, and any new share. One that has finished or failed is not kept, and so is wiped.
fn advance(mut exchange: Box<Exchange>) -> Result<()> {
    let (number, share) = (number()?, exchange.take_share());
    output(exchange.outgoing().unwrap_or_default());
    output(exchange.result().unwrap_or_default());
    output([u8::from(exchange.is_finished())]);
    share.as_ref().map(output_share).transpose()?;
    if !exchange.is_finished() {
        OPEN.with_borrow_mut(|open| open.insert(number, exchange));
    }
    Ok(())
}

fn number() -> Result<u64> {
    host::parsed("exchange")?.ok_or_else(|| Error::argument("exchange is missing"))
}

fn take() -> Result<Box<Exchange>> {
    let number = number()?;
    let over = || Error::from(jadeseal_api::algorithms::split::Error::Over);
    OPEN.with_borrow_mut(|open| open.remove(&number)).ok_or_else(over)
}

pub fn generate() -> Result<()> {
    advance(Exchange::generate(host::choice("purpose")?)?.into())
}

pub fn sign() -> Result<()> {
    let (id, format) = (optional("id"), optional_choice("encoding")?);
    let scheme = Scheme::default().id(id.as_deref()).format(format.unwrap_or(SignatureFormat::Der));
    advance(
        Exchange::sign(&share()?, scheme.prehashed(host::flag("digest")), &bytes("data")?)?.into(),
    )
}

pub fn decrypt() -> Result<()> {
    let pinned = optional_choice("layout")?;
    advance(Exchange::decrypt(&share()?, &bytes("data")?, layouts(&pinned))?.into())
}

pub fn refresh() -> Result<()> {
    advance(Exchange::refresh(&share()?)?.into())
}

pub fn answer() -> Result<()> {
    let share = host::flag("share").then(share).transpose()?;
    advance(Exchange::answer(&Request::read(&bytes("message")?)?, share.as_ref())?.into())
}

pub fn receive() -> Result<()> {
    let mut exchange = take()?;
    exchange.receive(&bytes("message")?)?;
    advance(exchange)
}

pub fn abandon() -> Result<()> {
    take().map(drop)
}
