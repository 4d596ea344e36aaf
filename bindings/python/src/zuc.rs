//! ZUC and its MAC.

use std::sync::Mutex;

use jadeseal_api::memory::{collect, copy};
use jadeseal_api::zeroize::Zeroizing;
use jadeseal_api::zuc::{self, Frame, Packet};
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::buffer::{Bytes, Data, bytes};
use crate::convert::{Column, List, boxed, count as fitted, list, lock, released, sized};
use crate::errors::raise;

fn bit_count(bits: Option<i64>) -> PyResult<Option<u64>> {
    bits.map(|bits| fitted("bits", bits)).transpose()
}

#[pyfunction]
pub fn zuc_iv(py: Python<'_>, for_mac: bool, count: i64, bearer: i64, direction: i64) -> Bytes<'_> {
    let frame = Frame::new(
        fitted("count", count)?,
        fitted("bearer", bearer)?,
        fitted("direction", direction)?,
    );
    let frame = frame.map_err(raise)?;
    bytes(py, &if for_mac { frame.eia3_iv() } else { frame.eea3_iv() })
}

/// New `bytes`, which `work` makes in place from a copy of `data`.
fn changed<'py>(
    py: Python<'py>,
    data: &[u8],
    work: impl Send + FnOnce(&mut [u8]) -> jadeseal_api::Result<()>,
) -> Bytes<'py> {
    PyBytes::new_with(py, data.len(), |output| {
        output.copy_from_slice(data);
        sized(py, data.len(), || work(output)).map_err(raise)
    })
}

#[pyfunction]
pub fn zuc_apply(py: Python<'_>, key: Data, iv: Data, data: Data, bits: Option<i64>) -> Bytes<'_> {
    let bits = bit_count(bits)?;
    changed(py, &data, |data| zuc::apply(&key, &iv, data, bits))
}

#[pyclass(frozen, module = "jadeseal._native")]
pub struct ZucCipher(Box<Mutex<zuc::Cipher>>);

#[pymethods]
impl ZucCipher {
    #[new]
    fn new(key: Data, iv: Data) -> PyResult<Self> {
        Ok(Self(boxed(zuc::Cipher::new(&key, &iv).map_err(raise)?)))
    }

    fn update<'py>(&self, py: Python<'py>, data: Data) -> Bytes<'py> {
        let cipher = &mut *lock(py, &self.0);
        changed(py, &data, |data| {
            cipher.apply(data);
            Ok(())
        })
    }
}

#[pyclass(frozen, module = "jadeseal._native")]
pub struct ZucMac(Mutex<zuc::MacStream>);

#[pymethods]
impl ZucMac {
    #[new]
    fn new(key: Data, iv: Data, tag_length: i64) -> PyResult<Self> {
        Ok(Self(
            zuc::MacStream::new(&key, &iv, fitted("tag_length", tag_length)?)
                .map_err(raise)?
                .into(),
        ))
    }

    fn update(&self, py: Python<'_>, data: Data) -> PyResult<()> {
        let mac = &mut *lock(py, &self.0);
        sized(py, data.len(), || mac.update(&data)).map_err(raise)
    }

    fn finish<'py>(&self, py: Python<'py>, data: Data, bits: Option<i64>) -> Bytes<'py> {
        let (bits, mac) = (bit_count(bits)?, &mut *lock(py, &self.0));
        bytes(py, &sized(py, data.len(), || mac.finish(&data, bits)).map_err(raise)?)
    }

    fn verify(&self, py: Python<'_>, data: Data, bits: Option<i64>, tag: Data) -> PyResult<()> {
        let (bits, mac) = (bit_count(bits)?, &mut *lock(py, &self.0));
        sized(py, data.len(), || mac.verify(&data, bits, &tag)).map_err(raise)
    }
}

/// The keys, IVs and data of a batch, whose lengths `jadeseal.zuc` has matched.
type Columns = (Column<Data>, Column<Data>, Column<Data>);

fn packets<'a, D: AsRef<[u8]>>(
    (keys, ivs, _): &'a Columns,
    data: impl ExactSizeIterator<Item = D>,
) -> jadeseal_api::Result<Vec<Packet<'a, D>>> {
    zuc::packets(keys.0.iter().zip(&ivs.0).zip(data).map(|((key, iv), data)| (&**key, &**iv, data)))
}

fn messages(columns: &Columns) -> jadeseal_api::Result<Vec<Packet<'_, &[u8]>>> {
    packets(columns, columns.2.0.iter().map(|data| &**data))
}

#[pyfunction]
pub fn zuc_apply_each(py: Python<'_>, columns: Columns) -> List<'_> {
    let results = released(py, || {
        let mut copies = collect(columns.2.0.iter().map(|data| copy(data).map(Zeroizing::new)))?;
        zuc::apply_each(&mut packets(&columns, copies.iter_mut().map(|data| &mut data[..]))?);
        // Wiping would be in vain, as the results become `bytes`.
        collect(copies.iter_mut().map(|data| Ok(std::mem::take(&mut **data))))
    })?;
    list(py, results.iter().map(|data| bytes(py, data)))
}

#[pyfunction]
pub fn zuc_mac_each(py: Python<'_>, columns: Columns, tag_length: i64) -> List<'_> {
    let tag_length = fitted("tag_length", tag_length)?;
    let tags = released(py, || zuc::mac_each(&messages(&columns)?, tag_length))?;
    list(py, tags.iter().map(|tag| bytes(py, tag)))
}

#[pyfunction]
pub fn zuc_verify_each(
    py: Python<'_>,
    columns: Columns,
    tag_length: i64,
    tags: Column<Data>,
) -> List<'_> {
    let (tag_length, tags) =
        (fitted("tag_length", tag_length)?, tags.0.iter().map(|tag| Ok(&**tag)));
    let verdicts =
        released(py, || zuc::verify_each(&messages(&columns)?, tag_length, &collect(tags)?))?;
    list(py, verdicts.into_iter().map(Ok))
}
