//! Batches, over lists whose lengths `jadeseal.batch` has matched. Each releases the GIL.

use jadeseal_api::batch::{self, Claim, Job};
use jadeseal_api::limits::SizeLimit;
use jadeseal_api::memory::collect;
use jadeseal_api::{CurveId, Kind, Layout, Scheme, SignatureFormat, layouts};
use pyo3::prelude::*;
use pyo3::types::PyList;

use crate::buffer::{Data, bytes};
use crate::convert::{Choice, Column, List, count, list, released, scheme};
use crate::errors::raise;
use crate::keys::{PrivateKey, PublicKey};

/// The encoding, the signer ID, low s, and whether the data are digests. A derived struct would turn
/// their errors into `TypeError`.
type Options = (Choice<SignatureFormat>, Option<Data>, bool, bool);

fn scheme_of((encoding, id, low_s, is_digest): &Options) -> Scheme<'_> {
    scheme(*encoding, id).low_s(*low_s).prehashed(*is_digest)
}

/// Each item's own signer ID. The column is empty if none has one.
type Ids = Column<Option<Data>>;

fn id_at(ids: &Ids, index: usize) -> Option<&[u8]> {
    ids.0.get(index)?.as_deref()
}

#[pyfunction]
pub fn generate_keys(py: Python<'_>, curve: Choice<CurveId>, wanted: i64) -> List<'_> {
    let wanted = count("the number of keys", wanted)?;
    let keys = released(py, || batch::generate(curve.0, wanted))?;
    list(py, keys.into_iter().map(|key| Ok(PrivateKey(key))))
}

#[pyfunction]
pub fn sign_each(
    py: Python<'_>,
    keys: Column<Py<PrivateKey>>,
    messages: Column<Data>,
    ids: Ids,
    options: Options,
) -> List<'_> {
    let (scheme, rows) = (scheme_of(&options), keys.0.iter().zip(&messages.0).enumerate());
    let jobs = rows.map(|(i, (key, data))| Ok(Job::new(&key.get().0, data).id(id_at(&ids, i))));
    let signatures = released(py, || batch::sign(&scheme, &collect(jobs)?))?;
    list(py, signatures.iter().map(|signature| bytes(py, &scheme.encode(signature))))
}

#[pyfunction]
pub fn verify_each(
    py: Python<'_>,
    keys: Column<Py<PublicKey>>,
    signatures: Column<Data>,
    messages: Column<Data>,
    ids: Ids,
    options: Options,
) -> List<'_> {
    let (scheme, rows) = (scheme_of(&options), keys.0.iter().zip(&signatures.0).zip(&messages.0));
    let claims = rows.enumerate().map(|(i, ((key, signature), data))| {
        Ok(Claim::new(&key.get().0, scheme.decode(signature).ok(), data).id(id_at(&ids, i)))
    });
    list(py, released(py, || batch::verify(&scheme, &collect(claims)?))?.into_iter().map(Ok))
}

#[pyfunction]
pub fn decrypt_each<'py>(
    keys: Column<Py<PrivateKey>>,
    ciphertexts: &Bound<'py, PyList>,
    layout: Option<Choice<Layout>>,
) -> List<'py> {
    let (py, pinned) = (ciphertexts.py(), layout.map(|layout| layout.0));
    let column = Column::read(ciphertexts, |item| Data::within(item, SizeLimit::Ciphertext))?;
    let items = keys.0.iter().zip(&column.0).map(|(key, data)| Ok((&key.get().0, &**data)));
    let results = released(py, || batch::decrypt(&collect(items)?, layouts(&pinned)))?;
    let plaintexts = results.into_iter().map(|result| match result {
        Ok(plaintext) => bytes(py, &plaintext).map(Some),
        // None would say that a sound ciphertext is false.
        Err(error) if error.kind() == Kind::Memory => Err(raise(error)),
        Err(_) => Ok(None),
    });
    list(py, plaintexts)
}

#[pyfunction]
pub fn ecdh_each(
    py: Python<'_>,
    keys: Column<Py<PrivateKey>>,
    peers: Column<Py<PublicKey>>,
) -> List<'_> {
    let pairs = keys.0.iter().zip(&peers.0).map(|(key, peer)| Ok((&key.get().0, &peer.get().0)));
    let secrets = released(py, || batch::ecdh(&collect(pairs)?))?;
    list(py, secrets.iter().map(|secret| bytes(py, &**secret)))
}

#[pyfunction]
pub fn sm3_each(py: Python<'_>, messages: Column<Data>) -> List<'_> {
    let digests = released(py, || batch::sm3(&collect(messages.0.iter().map(|m| Ok(&**m)))?))?;
    list(py, digests.iter().map(|digest| bytes(py, digest)))
}
