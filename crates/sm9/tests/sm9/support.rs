use std::convert::Infallible;

use jadeseal::rand_core::{TryCryptoRng, TryRng};
use jadeseal_sm9::{DecryptionKey, EncryptionMasterKey, Identity};
use serde_json::Value;

pub fn vectors(name: &str) -> Value {
    let path = format!("{}/../../vectors/{name}.json", env!("CARGO_MANIFEST_DIR"));
    serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap()
}

pub fn rows(name: &str) -> Vec<Value> {
    vectors(name).as_array().unwrap().clone()
}

pub fn field(case: &Value, name: &str) -> Vec<u8> {
    hex::decode(case[name].as_str().unwrap()).unwrap()
}

pub fn number(case: &Value, name: &str) -> [u8; 32] {
    field(case, name).try_into().unwrap()
}

pub fn id(name: &[u8]) -> Identity<'_> {
    Identity::new(name).unwrap()
}

pub fn bobs_key() -> DecryptionKey {
    EncryptionMasterKey::from_bytes(&[7; 32]).unwrap().issue(id(b"Bob")).unwrap()
}

/// Gives these numbers in turn, and then the last for ever.
pub struct Scripted(pub Vec<[u8; 32]>);

impl TryRng for Scripted {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        unreachable!()
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        unreachable!()
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        let next = if self.0.len() > 1 { self.0.remove(0) } else { self.0[0] };
        bytes.copy_from_slice(&next[..bytes.len()]);
        Ok(())
    }
}

impl TryCryptoRng for Scripted {}
