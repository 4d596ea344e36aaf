use jadeseal_api::{CurveId, Kind, PrivateKey, Result};
use serde_json::Value;

pub struct Row(pub Value);

impl Row {
    pub fn bytes(&self, name: &str) -> Vec<u8> {
        hex::decode(self.0[name].as_str().unwrap_or_default()).unwrap()
    }

    pub fn key(&self, curve: CurveId, name: &str) -> PrivateKey {
        PrivateKey::from_bytes(curve, &self.bytes(name)).unwrap()
    }
}

pub fn vectors(name: &str) -> Vec<Row> {
    let path = format!("{}/../../vectors/{name}.json", env!("CARGO_MANIFEST_DIR"));
    let rows: Vec<Value> = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
    assert!(!rows.is_empty());
    rows.into_iter().map(Row).collect()
}

pub fn key(curve: CurveId, byte: u8) -> PrivateKey {
    PrivateKey::from_bytes(curve, &[byte; 32]).unwrap()
}

pub fn kind<T>(result: Result<T>) -> Option<Kind> {
    result.err().map(|error| error.kind())
}
