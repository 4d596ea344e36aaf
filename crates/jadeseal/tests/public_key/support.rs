use std::io::Write;
use std::path::Path;

use jadeseal::curve::Curve;
use jadeseal::rand_core::{TryCryptoRng, TryRng};
use jadeseal::{PrivateKey, PublicKey, Signature, sm3};
use serde_json::Value;

pub struct Row(pub Value);

impl Row {
    pub fn bytes(&self, name: &str) -> Vec<u8> {
        hex::decode(self.0[name].as_str().expect(name)).unwrap()
    }

    pub fn array<const N: usize>(&self, name: &str) -> [u8; N] {
        self.bytes(name).try_into().unwrap()
    }

    pub fn private<C: Curve>(&self, name: &str) -> PrivateKey<C> {
        PrivateKey::from_bytes(&self.array(name)).unwrap()
    }

    pub fn public<C: Curve>(&self, name: &str) -> PublicKey<C> {
        PublicKey::from_bytes(&self.bytes(name)).unwrap()
    }

    /// The signature of an example that gives r and s apart.
    pub fn r_and_s(&self) -> Signature {
        Signature::try_from(&[self.bytes("r"), self.bytes("s")].concat()[..]).unwrap()
    }

    pub fn signature(&self) -> Signature {
        Signature::from_bytes(&self.array("signature"))
    }
}

fn read(path: &str) -> Option<String> {
    std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)).ok()
}

fn rows(list: &Value) -> Vec<Row> {
    let rows: Vec<_> = list.as_array().unwrap().iter().cloned().map(Row).collect();
    assert!(!rows.is_empty());
    rows
}

pub fn vectors(name: &str) -> Vec<Row> {
    rows(&read(&format!("vectors/{name}.json")).unwrap().parse().unwrap())
}

pub fn published(name: &str) -> Option<String> {
    read(&format!("../shared/public/{name}")).or_else(|| {
        let mut uncaptured = std::io::stderr();
        writeln!(uncaptured, "skipped: ../shared/public/{name} is absent").unwrap();
        None
    })
}

pub fn standard(name: &str) -> Vec<Row> {
    typed_in("standards", name)
}

/// A list from a file of `vectors/published`.
pub fn typed_in(file: &str, name: &str) -> Vec<Row> {
    rows(&read(&format!("vectors/published/{file}.json")).unwrap().parse::<Value>().unwrap()[name])
}

/// Gives the listed bytes, then fails.
pub struct Scripted(pub Vec<u8>);

impl Scripted {
    pub fn seeded(seed: u8, length: usize) -> Self {
        let blocks = std::iter::successors(Some(sm3::hash(&[seed])), |last| Some(sm3::hash(last)));
        Self(blocks.flatten().take(length).collect())
    }
}

impl TryRng for Scripted {
    type Error = std::fmt::Error;

    fn try_next_u32(&mut self) -> Result<u32, Self::Error> {
        Err(std::fmt::Error)
    }

    fn try_next_u64(&mut self) -> Result<u64, Self::Error> {
        Err(std::fmt::Error)
    }

    fn try_fill_bytes(&mut self, out: &mut [u8]) -> Result<(), Self::Error> {
        out.copy_from_slice(self.0.get(..out.len()).ok_or(std::fmt::Error)?);
        self.0.drain(..out.len());
        Ok(())
    }
}

impl TryCryptoRng for Scripted {}

pub fn seeded_key<C: Curve>(seed: u8) -> PrivateKey<C> {
    PrivateKey::generate_with_rng(&mut Scripted::seeded(seed, 64)).unwrap()
}
