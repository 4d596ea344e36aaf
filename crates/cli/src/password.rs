//! Passwords, from a file or the terminal.

use crate::failure::{Failure, Result};
use crate::input::{Input, without_mark};
use ctutils::CtEq;
use jadeseal_api::limits::SizeLimit;
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use zeroize::Zeroizing;

pub type Password = Zeroizing<Vec<u8>>;

/// The file's first line, without its line end.
pub fn from_file(path: &Path) -> Result<Password> {
    let mut text = without_mark(Input::open(path)?.read_all(SizeLimit::File)?);
    if let Some(end) =
        text.iter().position(|byte| (byte.ct_eq(&b'\n') | byte.ct_eq(&b'\r')).to_bool())
    {
        text.truncate(end);
    }
    Ok(text)
}

/// Asks on the controlling terminal, if there is one.
pub fn prompt(question: &str) -> Option<Password> {
    // rpassword would garble a Chinese file name on a Windows console, and `stderr` converts it.
    let answer = match cfg!(windows) && io::stderr().is_terminal() {
        true => write!(io::stderr(), "{question}").and_then(|()| rpassword::read_password()),
        false => rpassword::prompt_password(question),
    };
    Some(Zeroizing::new(answer.ok()?.into_bytes()))
}

/// Asks twice, because a slip would lock the key for good.
pub fn prompt_new() -> Result<Password> {
    let ask = |question| {
        prompt(question).ok_or_else(|| {
            Failure::new("no password could be read from a terminal").hint("use --pass-file")
        })
    };
    let (password, again) = (ask("New password: ")?, ask("The same again: ")?);
    if password[..].ct_eq(&again[..]).to_bool() {
        Ok(password)
    } else {
        Err(Failure::new("the two passwords differ"))
    }
}
