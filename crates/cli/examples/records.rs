//! Prints COUNT records for `jadeseal verify-batch`, each signed by a new SM2 key.

use base16ct::lower::encode_string as hex;
use jadeseal::batch::{self, ToSign};
use jadeseal::sm2::SigningKey;
use serde_json::json;
use std::io::{self, Write};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let count = std::env::args().nth(1).ok_or("usage: records COUNT")?.parse()?;
    let keys = batch::generate_keys(count)?;
    let signers: Vec<_> = keys.iter().map(SigningKey::new).collect();
    let messages: Vec<_> = (0..count).map(|number| format!("order {number:026}")).collect();
    let items = signers.iter().zip(&messages).map(|(key, x)| ToSign::message(key, x.as_bytes()));
    let signatures = batch::sign(&Vec::from_iter(items))?;

    let mut output = io::BufWriter::new(io::stdout());
    for ((key, message), signature) in keys.iter().zip(messages).zip(signatures) {
        let (key, signature) = (hex(&key.public_key().to_uncompressed()), hex(&signature.to_der()));
        writeln!(output, "{}", json!({"key": key, "message": message, "signature": signature}))?;
    }
    Ok(output.flush()?)
}
