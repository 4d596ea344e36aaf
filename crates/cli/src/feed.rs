//! Streaming a file into a library call that can fail by itself.

use crate::failure::Failure;
use crate::input::Input;
use jadeseal_api::{Error, pkcs7::Sink};

/// Why work on streamed content stopped.
pub enum Stop {
    Unread(Failure),
    Refused(Error),
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Refused(error)
    }
}

impl Stop {
    pub fn or(self, explain: impl FnOnce(Error) -> Failure) -> Failure {
        match self {
            Self::Unread(failure) => failure,
            Self::Refused(error) => explain(error),
        }
    }
}

pub fn feed(input: &mut Input, sink: Sink) -> std::result::Result<(), Stop> {
    let mut refusal = None;
    let read =
        input.try_stream(|part| sink(part).map_err(|error| Failure::new(refusal.insert(error))));
    read.map_err(|failure| refusal.map_or(Stop::Unread(failure), Stop::Refused))
}
