//! Many GCM or CCM messages under one key.

use jadeseal_api::sm4::Record;

use crate::aead::jadeseal_aead;
use crate::batch::{item_by_item, jadeseal_buffer};
use crate::memory::{each, input, jadeseal_bytes, object};
use crate::status::{Result, jadeseal_status};

unsafe fn records<'a>(
    count: usize,
    nonces: *const jadeseal_bytes,
    aads: *const jadeseal_bytes,
    data: *const jadeseal_bytes,
) -> Result<Vec<Record<'a>>> {
    let (nonces, data) = (input(nonces, count)?, input(data, count)?);
    let aads = input(aads, if aads.is_null() { 0 } else { count })?;
    let aad = |i| aads.get(i).map_or(Ok(&[][..]), |aad: &jadeseal_bytes| aad.get());
    each(count, |i| Ok(Record::new(nonces[i].get()?, aad(i)?, data[i].get()?)))
}

/// jadeseal_aead_encrypt for each record. Short GCM records share the vector lanes. `aads` may be
/// NULL. The result and `statuses` are as in jadeseal_batch_sm2_decrypt.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_batch_aead_encrypt(
    aead: *const jadeseal_aead,
    count: usize,
    nonces: *const jadeseal_bytes,
    aads: *const jadeseal_bytes,
    plaintexts: *const jadeseal_bytes,
    ciphertexts: *mut jadeseal_buffer,
    statuses: *mut jadeseal_status,
) -> jadeseal_status {
    item_by_item(count, ciphertexts, statuses, || {
        Ok(object(aead)?
            .0
            .encrypt_each(&records(count, nonces, aads, plaintexts)?)?
            .into_iter()
            .map(Ok))
    })
}

/// jadeseal_aead_decrypt for each record, likewise. Nothing is written for one whose tag fails.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_batch_aead_decrypt(
    aead: *const jadeseal_aead,
    count: usize,
    nonces: *const jadeseal_bytes,
    aads: *const jadeseal_bytes,
    ciphertexts: *const jadeseal_bytes,
    plaintexts: *mut jadeseal_buffer,
    statuses: *mut jadeseal_status,
) -> jadeseal_status {
    item_by_item(count, plaintexts, statuses, || {
        Ok(object(aead)?.0.decrypt_each(&records(count, nonces, aads, ciphertexts)?)?)
    })
}
