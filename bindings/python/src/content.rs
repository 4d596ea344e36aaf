//! Content that the library takes in parts.

use jadeseal_api::limits::SizeLimit;
use jadeseal_api::pkcs7::Sink;
use jadeseal_api::{self as api, Error};
use pyo3::prelude::*;
use pyo3::types::PyIterator;

use crate::buffer::Data;
use crate::signer::Interruption;

/// What is signed or stamped: a buffer, or an iterator over the pieces of a file.
pub enum Content {
    Whole(Data),
    Pieces(Py<PyIterator>),
}

impl Content {
    pub fn of(object: &Bound<'_, PyAny>, is_detached: bool) -> PyResult<Self> {
        Ok(match object.cast::<PyIterator>() {
            Ok(pieces) => Self::Pieces(pieces.clone().unbind()),
            Err(_) if is_detached => Self::Whole(object.extract()?),
            Err(_) => Self::Whole(Data::within(object, SizeLimit::Message)?),
        })
    }

    pub fn feed(&self, sink: Sink, interruption: &Interruption) -> api::Result<()> {
        let pieces = match self {
            Self::Whole(data) => return sink(data),
            Self::Pieces(pieces) => pieces,
        };
        let next = |py: Python<'_>| {
            pieces.bind(py).clone().next().map(|piece| piece?.extract::<Data>()).transpose()
        };
        let failed = || Error::argument("the content could not be read");
        while let Some(piece) = interruption.call(next).ok_or_else(failed)? {
            sink(&piece)?;
        }
        Ok(())
    }
}
