//! Times the limbs, coordinates and methods that the library passed over, beside those it ships.

mod coordinates;
mod field;
mod limbs;
mod methods;
mod multiply;
mod timing;

use std::process::ExitCode;

use jadeseal::curve::{P256, Secp256k1};
use jadeseal::ecdsa::{EcdsaCurve, SigningKey};
use methods::{Comparison, key, scalars};
use timing::{Contender, race};

const MESSAGES: [(&str, usize); 4] =
    [("128 B", 128), ("256 B", 256), ("1 KiB", 1 << 10), ("1 MiB", 1 << 20)];

fn compare_methods(comparison: Comparison) {
    let contenders = comparison.contenders(&scalars());
    let times = race(&contenders);
    let shipped = contenders.iter().position(|method| method.name.starts_with("Shipped"));
    let shipped = times[shipped.expect("every list has a shipped method")];
    println!("| Method | µs | Time against shipped |\n|---|--:|--:|");
    for (method, time) in contenders.iter().zip(times) {
        println!("| {} | {time:.1} | {:.2} |", method.name, time / shipped);
    }
}

fn sign_and_verify<C: EcdsaCurve>(length: usize) -> [Contender<()>; 2] {
    let message = vec![0x5a; length];
    let signers: Vec<_> = scalars().iter().map(|k| SigningKey::<C>::new(&key(k))).collect();
    let signed: Vec<_> =
        signers.iter().map(|key| (key.verifying_key(), key.sign_deterministic(&message))).collect();
    let received = message.clone();
    [
        Contender::new(&format!("{} sign", C::ID), move |i| {
            std::hint::black_box(signers[i].sign(&message).expect("the random source works"));
        }),
        Contender::new(&format!("{} verify", C::ID), move |i| {
            signed[i].0.verify(&received, &signed[i].1).expect("the signature is valid");
        }),
    ]
}

fn compare_curves() {
    let rows = MESSAGES.map(|(_, length)| {
        let [p256_sign, p256_verify] = sign_and_verify::<P256>(length);
        let [koblitz_sign, koblitz_verify] = sign_and_verify::<Secp256k1>(length);
        [p256_sign, koblitz_sign, p256_verify, koblitz_verify]
    });
    let names = rows[0].each_ref().map(|contender| format!("{}, µs", contender.name));
    println!("| Message | {} |\n|---|--:|--:|--:|--:|", names.join(" | "));
    for ((size, _), times) in MESSAGES.iter().zip(race(rows.as_flattened()).chunks(names.len())) {
        let cells: Vec<_> = times.iter().map(|time| format!("{time:.1}")).collect();
        println!("| {size} | {} |", cells.join(" | "));
    }
}

fn run() -> Result<(), String> {
    const CHOICES: &str = "name any of: limbs coordinates tables curves";
    let backend = jadeseal::backend().map_err(|error| error.to_string())?;
    let names: Vec<_> = std::env::args_os().skip(1).collect();
    if names.is_empty() {
        return Err(CHOICES.into());
    }
    for name in names {
        let compare: fn() = match name.to_str() {
            Some("limbs") => || compare_methods(Comparison::Limbs),
            Some("coordinates") => || compare_methods(Comparison::Coordinates),
            Some("tables") => || compare_methods(Comparison::Tables),
            Some("curves") => compare_curves,
            _ => return Err(format!("no comparison is called {name:?}; {CHOICES}")),
        };
        println!("\n{}, on the {backend} back end\n", name.display());
        compare();
    }
    Ok(())
}

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(reason) => {
            eprintln!("jadeseal-study: {reason}");
            ExitCode::FAILURE
        }
    }
}
