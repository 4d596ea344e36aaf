//! Batches.

use jadeseal_bindings::{Key, batch};

use crate::encryption::{jadeseal_layout, pinned};
use crate::keys::{curve_id, jadeseal_curve, jadeseal_private_key, jadeseal_public_key};
use crate::memory::{Output, cleared, exclusive, input, object};
use crate::signing::{JADESEAL_SIGNATURE_MAX, jadeseal_signature_options, scheme};
use crate::status::{Result, guard, jadeseal_status, report};

/// One input of a batch.
#[repr(C)]
pub struct jadeseal_bytes {
    pub data: *const u8,
    pub len: usize,
}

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

unsafe fn slices<'a>(items: *const jadeseal_bytes, count: usize) -> Result<Vec<&'a [u8]>> {
    input(items, count)?.iter().map(|item| input(item.data, item.len)).collect()
}

unsafe fn with_keys<'a>(
    keys: *const *const jadeseal_private_key,
    data: *const jadeseal_bytes,
    count: usize,
) -> Result<Vec<(&'a Key, &'a [u8])>> {
    let pairs = input(keys, count)?.iter().zip(slices(data, count)?);
    pairs.map(|(&key, data)| Ok((&object(key)?.0, data))).collect()
}

/// Makes `count` keys, each to be freed on its own. In every batch call, each array has `count`
/// items, and all keys lie on one curve.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_batch_generate(
    curve: jadeseal_curve,
    count: usize,
    keys: *mut *mut jadeseal_private_key,
) -> jadeseal_status {
    let places = cleared(keys, count);
    guard(|| {
        for (place, key) in places?.iter_mut().zip(batch::generate(curve_id(curve)?, count)?) {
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
    guard(|| {
        let (scheme, places) = (scheme(options)?, cleared(signatures, count)?);
        let signatures = batch::sign(&scheme, &with_keys(keys, messages, count)?)?;
        for (place, signature) in places.iter_mut().zip(signatures) {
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
    let valid = cleared(valid, count);
    guard(|| {
        let valid = valid?;
        let signed = slices(signatures, count)?.into_iter().zip(slices(messages, count)?);
        let claims = input(keys, count)?.iter().zip(signed);
        let claims = claims.map(|(&key, (signature, data))| Ok((&object(key)?.0, signature, data)));
        valid.copy_from_slice(&batch::verify(
            &scheme(options)?,
            &claims.collect::<Result<Vec<_>>>()?,
        )?);
        if valid.contains(&false) { Err(jadeseal::Error::SignatureMismatch.into()) } else { Ok(()) }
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
    let statuses = match cleared(statuses, count) {
        Ok(statuses) => statuses,
        Err(failure) => return report(failure),
    };
    let mut first_failure = None;
    let call = guard(|| {
        let places = exclusive(plaintexts, count)?;
        let results = batch::decrypt(&with_keys(keys, ciphertexts, count)?, pinned(layout)?)?;
        for ((result, place), status) in results.into_iter().zip(places).zip(statuses.iter_mut()) {
            let out = Output(place.data, &raw mut place.len);
            if let Err(failure) = result.map_err(Into::into).and_then(|plain| out.put(&plain)) {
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
        let pairs = input(keys, count)?.iter().zip(input(peers, count)?);
        let pairs = pairs.map(|(&key, &peer)| Ok((&object(key)?.0, &object(peer)?.0)));
        let agreed = batch::ecdh(&pairs.collect::<Result<Vec<_>>>()?)?;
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
        let hashes = jadeseal::sm3::hash_each(&slices(messages, count)?);
        cleared(digests.cast::<[u8; 32]>(), count)?.copy_from_slice(&hashes);
        Ok(())
    })
}
