//! The stream cipher ZUC and its MAC.

use jadeseal_api::algorithms;
use jadeseal_api::zuc::{self, Cipher, Frame, MacStream, Packet};

use crate::batch::jadeseal_buffer;
use crate::guard::{create, guard};
use crate::memory::{
    cleared, destroy, each, exclusive, input, jadeseal_bytes, object_mut, store_bytes,
};
use crate::status::{Result, jadeseal_status};

/// One message's ZUC key stream.
pub struct jadeseal_zuc(Cipher);

/// The ZUC MAC of one message in pieces.
pub struct jadeseal_zuc_mac_state(MacStream);

/// A count that is too large for the data stays so, for the library to refuse.
fn bits(data: &[u8], unused_bits: u32) -> Option<u64> {
    Some((8 * data.len() as u64).wrapping_sub(unused_bits.into()))
}

/// Writes the 16 bytes of IV that make ZUC-128's cipher 128-EEA3. The bearer is at most 31, and the
/// direction is 0 for uplink or 1 for downlink.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_zuc_eea3_iv(
    count: u32,
    bearer: u32,
    direction: u32,
    iv: *mut u8,
) -> jadeseal_status {
    guard(|| store_bytes(iv, &Frame::new(count, bearer, direction)?.eea3_iv()))
}

/// Writes the 16 bytes of IV that make ZUC-128's MAC 128-EIA3.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_zuc_eia3_iv(
    count: u32,
    bearer: u32,
    direction: u32,
    iv: *mut u8,
) -> jadeseal_status {
    guard(|| store_bytes(iv, &Frame::new(count, bearer, direction)?.eia3_iv()))
}

/// Encrypts or decrypts a message in place. The key and IV are 16 bytes each, or for ZUC-256 are 32
/// and 23 or 25; they must never serve two messages. `unused_bits`, usually 0, counts the low bits
/// of the last byte that are past the message's end. They are cleared.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_zuc_apply(
    key: *const u8,
    key_len: usize,
    iv: *const u8,
    iv_len: usize,
    data: *mut u8,
    data_len: usize,
    unused_bits: u32,
) -> jadeseal_status {
    guard(|| {
        let data = exclusive(data, data_len)?;
        Ok(zuc::apply(input(key, key_len)?, input(iv, iv_len)?, data, bits(data, unused_bits))?)
    })
}

/// Writes a message's tag. `tag_len` is 4, or with ZUC-256 also 8 or 16.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_zuc_mac(
    key: *const u8,
    key_len: usize,
    iv: *const u8,
    iv_len: usize,
    data: *const u8,
    data_len: usize,
    unused_bits: u32,
    tag: *mut u8,
    tag_len: usize,
) -> jadeseal_status {
    guard(|| {
        let (key, iv, data) = (input(key, key_len)?, input(iv, iv_len)?, input(data, data_len)?);
        store_bytes(tag, &zuc::mac(key, iv, tag_len, data, bits(data, unused_bits))?)
    })
}

/// Returns JADESEAL_ERR_TAG unless the tag is the message's. Take `tag_len` from your protocol, never
/// from the sender, who could choose the shortest.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_zuc_verify(
    key: *const u8,
    key_len: usize,
    iv: *const u8,
    iv_len: usize,
    data: *const u8,
    data_len: usize,
    unused_bits: u32,
    tag: *const u8,
    tag_len: usize,
) -> jadeseal_status {
    guard(|| {
        let (key, iv, data) = (input(key, key_len)?, input(iv, iv_len)?, input(data, data_len)?);
        Ok(zuc::verify(key, iv, tag_len, data, bits(data, unused_bits), input(tag, tag_len)?)?)
    })
}

/// Starts to encrypt or decrypt a message in pieces.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_zuc_new(
    key: *const u8,
    key_len: usize,
    iv: *const u8,
    iv_len: usize,
    cipher: *mut *mut jadeseal_zuc,
) -> jadeseal_status {
    create(cipher, || Ok(jadeseal_zuc(Cipher::new(input(key, key_len)?, input(iv, iv_len)?)?)))
}

/// Encrypts or decrypts the next bytes in place.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_zuc_update(
    cipher: *mut jadeseal_zuc,
    data: *mut u8,
    data_len: usize,
) -> jadeseal_status {
    guard(|| {
        object_mut(cipher)?.0.apply(exclusive(data, data_len)?);
        Ok(())
    })
}

/// Wipes and frees it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn jadeseal_zuc_free(cipher: *mut jadeseal_zuc) {
    destroy(cipher);
}

/// Starts the MAC of a message in pieces.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_zuc_mac_new(
    key: *const u8,
    key_len: usize,
    iv: *const u8,
    iv_len: usize,
    tag_len: usize,
    mac: *mut *mut jadeseal_zuc_mac_state,
) -> jadeseal_status {
    create(mac, || {
        Ok(jadeseal_zuc_mac_state(MacStream::new(
            input(key, key_len)?,
            input(iv, iv_len)?,
            tag_len,
        )?))
    })
}

/// Takes the next bytes.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_zuc_mac_update(
    mac: *mut jadeseal_zuc_mac_state,
    data: *const u8,
    data_len: usize,
) -> jadeseal_status {
    guard(|| Ok(object_mut(mac)?.0.update(input(data, data_len)?)?))
}

/// Ends the message, and writes its tag of the length that was chosen at the start.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_zuc_mac_final(
    mac: *mut jadeseal_zuc_mac_state,
    tag: *mut u8,
) -> jadeseal_status {
    guard(|| {
        // A NULL must not cost the caller the message.
        input(tag, 1)?;
        store_bytes(tag, &object_mut(mac)?.0.finish(&[], None)?)
    })
}

/// Ends the message, and returns JADESEAL_ERR_TAG unless this is its tag.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_zuc_mac_verify(
    mac: *mut jadeseal_zuc_mac_state,
    tag: *const u8,
    tag_len: usize,
) -> jadeseal_status {
    guard(|| Ok(object_mut(mac)?.0.verify(&[], None, input(tag, tag_len)?)?))
}

/// Wipes and frees it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn jadeseal_zuc_mac_free(mac: *mut jadeseal_zuc_mac_state) {
    destroy(mac);
}

unsafe fn packets<'a, D: AsRef<[u8]>>(
    count: usize,
    keys: *const jadeseal_bytes,
    ivs: *const jadeseal_bytes,
    data: impl Fn(usize) -> Result<D>,
) -> Result<Vec<Packet<'a, D>>> {
    let (keys, ivs) = (input(keys, count)?, input(ivs, count)?);
    let items = each(count, |i| Ok((keys[i].get()?, ivs[i].get()?, data(i)?)))?;
    Ok(zuc::packets(items.into_iter())?)
}

/// Encrypts or decrypts each packet in place, up to 16 at a time. Packets may differ in length and
/// must not overlap. A failure changes none.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_batch_zuc_apply(
    count: usize,
    keys: *const jadeseal_bytes,
    ivs: *const jadeseal_bytes,
    data: *const jadeseal_buffer,
) -> jadeseal_status {
    guard(|| {
        let data = input(data, count)?;
        zuc::apply_each(&mut packets(count, keys, ivs, |i| exclusive(data[i].data, data[i].len))?);
        Ok(())
    })
}

/// Writes `tag_len` bytes for each message to `tags`.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_batch_zuc_mac(
    count: usize,
    keys: *const jadeseal_bytes,
    ivs: *const jadeseal_bytes,
    messages: *const jadeseal_bytes,
    tags: *mut u8,
    tag_len: usize,
) -> jadeseal_status {
    guard(|| {
        let messages = input(messages, count)?;
        let made = zuc::mac_each(&packets(count, keys, ivs, |i| messages[i].get())?, tag_len)?;
        let places = cleared(tags, count.saturating_mul(tag_len))?;
        places
            .iter_mut()
            .zip(made.iter().flat_map(|tag| tag.iter()))
            .for_each(|(place, byte)| *place = *byte);
        Ok(())
    })
}

/// Returns JADESEAL_OK only if every message has its tag of `tag_len` bytes, and JADESEAL_ERR_TAG if
/// some have not. `valid` tells which have; after any other failure, it is all false.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_batch_zuc_verify(
    count: usize,
    keys: *const jadeseal_bytes,
    ivs: *const jadeseal_bytes,
    messages: *const jadeseal_bytes,
    tags: *const jadeseal_bytes,
    tag_len: usize,
    valid: *mut bool,
) -> jadeseal_status {
    let valid = cleared(valid, count);
    guard(|| {
        let (valid, messages, tags) = (valid?, input(messages, count)?, input(tags, count)?);
        let packets = packets(count, keys, ivs, |i| messages[i].get())?;
        valid.copy_from_slice(&zuc::verify_each(
            &packets,
            tag_len,
            &each(count, |i| tags[i].get())?,
        )?);
        if valid.contains(&false) { Err(algorithms::Error::TagMismatch.into()) } else { Ok(()) }
    })
}
