//! Names, OIDs, URLs and challenge passwords, from the caller's text.

use std::ffi::c_char;
use std::str::FromStr;

use jadeseal_api::formats::Error;

use crate::memory::{self, input, text};
use crate::status::{Result, misuse};

pub(super) unsafe fn one<T: FromStr<Err = Error>>(name: *const c_char) -> Result<T> {
    text(name)?.parse().map_err(|error: Error| misuse(error.to_string()))
}

pub(crate) unsafe fn optional<T: FromStr<Err = Error>>(name: *const c_char) -> Result<Option<T>> {
    (!name.is_null()).then(|| one(name)).transpose()
}

pub(super) unsafe fn each<T: FromStr<Err = Error>>(
    names: *const *const c_char,
    count: usize,
) -> Result<Vec<T>> {
    let names = input(names, count)?;
    memory::each(count, |i| one(names[i]))
}

pub(super) unsafe fn urls(urls: *const *const c_char, count: usize) -> Result<Vec<String>> {
    let urls = input(urls, count)?;
    memory::each(count, |i| text(urls[i]).map(String::from))
}

pub(super) unsafe fn challenge<'a>(password: *const c_char) -> Result<Option<&'a str>> {
    (!password.is_null()).then(|| text(password)).transpose()
}
