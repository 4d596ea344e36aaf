//! SM4's modes. Each takes (key, IV, additional data, data), and JavaScript adds any padding.

use jadeseal::sm4::{Direction, Sm4, pkcs7};

use crate::call::bytes;
use crate::host::{or_fail, output, sure};

const ECB: u32 = 0;
const CBC: u32 = 1;
const CTR: u32 = 2;

/// `extra` is 1 if ECB or CBC has padding to remove, and in GCM the length of the tag.
#[unsafe(no_mangle)]
extern "C" fn cipher(mode: u32, decrypting: u32, extra: usize) {
    let (key, iv, data) = (sure(Sm4::from_bytes(bytes(0))), &*bytes(1), bytes(3));
    let direction = if decrypting == 1 { Direction::Decrypt } else { Direction::Encrypt };
    match mode {
        ECB => sure(key.ecb(direction, data)),
        CBC => sure(sure(key.cbc(direction, iv)).apply(data)),
        CTR => sure(key.ctr(iv)).apply(data),
        _ => {
            let gcm = sure(key.gcm().with_tag_length(extra));
            let (message, tag) = data.split_at_mut(data.len() - extra);
            if decrypting == 1 {
                or_fail(gcm.decrypt(iv, bytes(2), message, tag));
                return output(message);
            }
            tag.copy_from_slice(&sure(gcm.encrypt(iv, bytes(2), message)));
        }
    }
    output(if extra == 1 { or_fail(pkcs7::unpad(data)) } else { data });
}
