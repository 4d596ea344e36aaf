//! Published keys and real certificates, against the values that their manifest records.

use crate::support::hex;
use jadeseal::curve::CurveId;
use jadeseal_pki::{AnyPublicKey, Error, KeyOptions};
use serde_json::Value;
use std::io::{Write, stderr};
use std::{fs, path::Path};

#[test]
fn each_file_gives_its_recorded_key() {
    let public = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/public");
    let Ok(manifest) = fs::read(public.join("manifest.json")) else {
        // Unlike eprintln!, this is shown when a test passes.
        return writeln!(stderr(), "skipped: the real files of ../shared are absent").unwrap();
    };
    let manifest: Value = serde_json::from_slice(&manifest).unwrap();
    let mut keys = 0;
    for file in manifest["files"].as_array().unwrap() {
        let name = file["file"].as_str().unwrap();
        let objects: Vec<_> = file["objects"]
            .as_array()
            .unwrap()
            .iter()
            .flat_map(|object| match (object["contents"].as_array(), object.get("certificate")) {
                (Some(stored), _) => stored.iter().collect(),
                (None, inside) => vec![inside.unwrap_or(object)],
            })
            .filter(|object| {
                ["certificate", "private key", "public key"]
                    .iter()
                    .any(|kind| object["type"] == *kind)
            })
            .collect();
        let password = file["password"].as_str().unwrap_or("");
        let options = KeyOptions::new().password(password.as_bytes());
        let key = AnyPublicKey::read(&fs::read(public.join(name)).unwrap(), options);
        let issued_another = |object: &Value| {
            objects.iter().any(|other| *other != object && other["issuer"] == object["subject"])
        };
        match objects.iter().find(|object| !issued_another(object)) {
            None => assert!(key.is_err(), "{name}"),
            Some(bad) if bad["in_range"] == false => {
                assert_eq!(key, Err(Error::PrivateKeyRange(CurveId::Sm2)), "{name}");
            }
            Some(object) => {
                let point = key.map(|key| hex(&key.to_uncompressed()));
                assert_eq!(point.as_deref().map(Some), Ok(object["public_key"].as_str()), "{name}");
                keys += 1;
            }
        }
    }
    assert!(keys > 100);
}
