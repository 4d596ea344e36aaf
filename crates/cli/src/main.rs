//! The `jadeseal` program.
#![deny(unsafe_code)]
#![cfg_attr(not(windows), forbid(unsafe_code))]

#[cfg(windows)]
mod access_list;
mod certificates;
mod commands;
mod draft;
mod failure;
mod feed;
mod held;
mod input;
mod keys;
mod layout;
mod message;
mod output;
mod password;
mod place;
mod prepare;
mod progress;
mod records;
mod token;
mod verdict;

use clap::Parser;
use commands::Cli;
use failure::Failure;
use std::process::ExitCode;

/// A usage error quotes the arguments, so it is made anew from escaped ones.
fn parse_arguments() -> Cli {
    Cli::try_parse().unwrap_or_else(|error| {
        let escaped = std::env::args_os().map(|word| failure::escaped(&word.to_string_lossy()));
        Cli::try_parse_from(escaped).err().unwrap_or(error).exit()
    })
}

fn main() -> ExitCode {
    let cli = parse_arguments();
    let backend =
        jadeseal_api::backend().map_err(|error| Failure::new(failure::escaped(&error.to_string())));
    match backend.and_then(|_| cli.run()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            failure.report();
            failure.exit_code()
        }
    }
}
