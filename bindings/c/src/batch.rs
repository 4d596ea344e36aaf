//! Batches.

use std::ptr;

use jadeseal_api::batch::{self, Claim, Job};
use jadeseal_api::{CurveId, Named, algorithms, layouts};

use crate::encryption::{jadeseal_layout, pinned};
use crate::guard::{guard, report};
use crate::keys::{jadeseal_curve, jadeseal_private_key, jadeseal_public_key};
use crate::memory::{Output, cleared, each, exclusive, input, jadeseal_bytes, object, optional};
use crate::signing::{JADESEAL_SIGNATURE_MAX, jadeseal_signature_options, scheme};
use crate::status::{Result, jadeseal_status};

/// One output of a batch, used like `out` and `out_len`.
#[repr(C)]
pub struct jadeseal_buffer {
    pub data: *mut u8,
    pub len: usize,
}

/// One signature made by a batch.
#[repr(C)]
pub struct jadeseal_signature {
    pub data: [u8; JADESEAL_SIGNATURE_MAX],
    pub len: usize,
}

/// Each item's own signer ID, if there are any.
unsafe fn id_at<'a>(ids: &[jadeseal_bytes], place: usize) -> Result<Option<&'a [u8]>> {
    ids.get(place).map_or(Ok(None), |id| optional(id.data, id.len))
}

/// Makes `count` keys, each to be freed on its own. In every batch call, each array has `count`
/// items, and the keys may lie on any mix of curves.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_batch_generate(
    curve: jadeseal_curve,
    count: usize,
    keys: *mut *mut jadeseal_private_key,
) -> jadeseal_status {
    let places = cleared(keys, count);
    guard(|| {
        for (place, key) in
            places?.iter_mut().zip(batch::generate(CurveId::from_number(curve)?, count)?)
        {
            *place = Box::into_raw(Box::new(jadeseal_private_key(key)));
        }
        Ok(())
    })
}

/// Signs each message with its key.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_batch_sign(
    options: *const jadeseal_signature_options,
    count: usize,
    keys: *const *const jadeseal_private_key,
    messages: *const jadeseal_bytes,
    signatures: *mut jadeseal_signature,
) -> jadeseal_status {
    jadeseal_batch_sign_with_ids(options, count, keys, ptr::null(), messages, signatures)
}

/// The same with an SM2 signer ID for each item. Where its `data` is NULL, that of `options` applies.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_batch_sign_with_ids(
    options: *const jadeseal_signature_options,
    count: usize,
    keys: *const *const jadeseal_private_key,
    ids: *const jadeseal_bytes,
    messages: *const jadeseal_bytes,
    signatures: *mut jadeseal_signature,
) -> jadeseal_status {
    guard(|| {
        let (scheme, places) = (scheme(options)?, cleared(signatures, count)?);
        let (keys, messages) = (input(keys, count)?, input(messages, count)?);
        let ids = input(ids, if ids.is_null() { 0 } else { count })?;
        let jobs = each(count, |i| {
            Ok(Job::new(&object(keys[i])?.0, messages[i].get()?).id(id_at(ids, i)?))
        })?;
        for (place, signature) in places.iter_mut().zip(batch::sign(&scheme, &jobs)?) {
            let bytes = scheme.encode(&signature);
            place.len = bytes.len();
            place.data[..bytes.len()].copy_from_slice(&bytes);
        }
        Ok(())
    })
}

/// Returns JADESEAL_OK only if every signature holds, and JADESEAL_ERR_SIGNATURE if some do not.
/// `valid` tells which do; after any other failure, it is all false.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_batch_verify(
    options: *const jadeseal_signature_options,
    count: usize,
    keys: *const *const jadeseal_public_key,
    messages: *const jadeseal_bytes,
    signatures: *const jadeseal_bytes,
    valid: *mut bool,
) -> jadeseal_status {
    jadeseal_batch_verify_with_ids(options, count, keys, ptr::null(), messages, signatures, valid)
}

/// The same with an SM2 signer ID for each item, as in jadeseal_batch_sign_with_ids.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_batch_verify_with_ids(
    options: *const jadeseal_signature_options,
    count: usize,
    keys: *const *const jadeseal_public_key,
    ids: *const jadeseal_bytes,
    messages: *const jadeseal_bytes,
    signatures: *const jadeseal_bytes,
    valid: *mut bool,
) -> jadeseal_status {
    let valid = cleared(valid, count);
    guard(|| {
        let (valid, scheme, keys) = (valid?, scheme(options)?, input(keys, count)?);
        let (messages, signatures) = (input(messages, count)?, input(signatures, count)?);
        let ids = input(ids, if ids.is_null() { 0 } else { count })?;
        let claims = each(count, |i| {
            let signature = scheme.decode(signatures[i].get()?).ok();
            Ok(Claim::new(&object(keys[i])?.0, signature, messages[i].get()?).id(id_at(ids, i)?))
        })?;
        valid.copy_from_slice(&batch::verify(&scheme, &claims)?);
        match valid.contains(&false) {
            true => Err(algorithms::Error::SignatureMismatch.into()),
            false => Ok(()),
        }
    })
}

/// Decrypts each SM2 ciphertext with its key. Returns JADESEAL_OK if all succeed, and otherwise the
/// first failure. `statuses` has each item's own, or the call's if the call itself was wrong.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_batch_sm2_decrypt(
    layout: jadeseal_layout,
    count: usize,
    keys: *const *const jadeseal_private_key,
    ciphertexts: *const jadeseal_bytes,
    plaintexts: *mut jadeseal_buffer,
    statuses: *mut jadeseal_status,
) -> jadeseal_status {
    item_by_item(count, plaintexts, statuses, || {
        let (keys, ciphertexts) = (input(keys, count)?, input(ciphertexts, count)?);
        let items = each(count, |i| Ok((&object(keys[i])?.0, ciphertexts[i].get()?)))?;
        Ok(batch::decrypt(&items, layouts(&pinned(layout)?))?)
    })
}

/// The whole of a call in which each item has its own output and status.
pub(crate) unsafe fn item_by_item<
    T: AsRef<[u8]>,
    R: IntoIterator<Item = jadeseal_api::Result<T>>,
>(
    count: usize,
    outputs: *mut jadeseal_buffer,
    statuses: *mut jadeseal_status,
    work: impl FnOnce() -> Result<R>,
) -> jadeseal_status {
    let statuses = match cleared(statuses, count) {
        Ok(statuses) => statuses,
        Err(failure) => return report(failure),
    };
    let mut first_failure = None;
    let call = guard(|| {
        let (places, results) = (exclusive(outputs, count)?, work()?);
        for ((result, place), status) in results.into_iter().zip(places).zip(statuses.iter_mut()) {
            let out = Output(place.data, &raw mut place.len);
            if let Err(failure) =
                result.map_err(Into::into).and_then(|bytes| out.put(bytes.as_ref()))
            {
                *status = failure.0;
                first_failure.get_or_insert(failure);
            }
        }
        Ok(())
    });
    if !matches!(call, jadeseal_status::JADESEAL_OK) {
        statuses.fill(call);
        return call;
    }
    first_failure.map_or(call, report)
}

/// Writes 32 bytes for each pair to `secrets`, as jadeseal_ecdh does.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_batch_ecdh(
    count: usize,
    keys: *const *const jadeseal_private_key,
    peers: *const *const jadeseal_public_key,
    secrets: *mut u8,
) -> jadeseal_status {
    guard(|| {
        let (keys, peers) = (input(keys, count)?, input(peers, count)?);
        let pairs = each(count, |i| Ok((&object(keys[i])?.0, &object(peers[i])?.0)))?;
        let agreed = batch::ecdh(&pairs)?;
        for (place, secret) in cleared(secrets.cast::<[u8; 32]>(), count)?.iter_mut().zip(&agreed) {
            *place = **secret;
        }
        Ok(())
    })
}

/// Writes the 32 bytes of each message's SM3 hash to `digests`.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_batch_sm3(
    count: usize,
    messages: *const jadeseal_bytes,
    digests: *mut u8,
) -> jadeseal_status {
    guard(|| {
        let messages = input(messages, count)?;
        let hashes = batch::sm3(&each(count, |i| messages[i].get())?)?;
        cleared(digests.cast::<[u8; 32]>(), count)?.copy_from_slice(&hashes);
        Ok(())
    })
}
