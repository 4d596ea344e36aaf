//! Split keys as files, as outside keys, and against OpenSSL.

use std::path::Path;
use std::process::Command;
use std::slice::from_ref;
use std::sync::{Arc, Mutex};

use jadeseal_api::pkcs7::{self, Oids};
use jadeseal_api::seal::{Sealer, Unsealer};
use jadeseal_api::split::{Exchange, LinkedShare, Operation, Purpose, Request, Role, Share};
use jadeseal_api::x509::{self, Authority, Order, Profile};
use jadeseal_api::{
    CurveId, Error, KeyCipher, KeyFormat, KeyOptions, Kind, Layout, PrivateKey, Protection, Result,
    Scheme, SignatureFormat, decrypt_with, inspect,
};

use crate::support::{key, kind};

const CLIENT: &str = include_str!("shares/client.pem");
const SERVER: &str = include_str!("shares/server.pem");
const PASSWORD: &[u8] = "口令 one".as_bytes();

/// The way to a server that keeps one key and allows everything.
fn link(share: Option<Share>) -> impl Fn(&[u8]) -> Result<Vec<u8>> + Clone + Send + Sync {
    let state = Arc::new(Mutex::new((share, None::<Exchange>)));
    move |message| {
        let ((share, open), request) = (&mut *state.lock().unwrap(), Request::read(message)?);
        match request.operation() {
            Operation::Continue => open.as_mut().unwrap().receive(message)?,
            _ => *open = Some(Exchange::answer(&request, share.as_ref())?),
        }
        let exchange = open.as_mut().unwrap();
        *share = exchange.take_share().or(share.take());
        Ok(exchange.outgoing()?.to_vec())
    }
}

/// Gives the result and the new share, of which an exchange has one.
fn run(
    started: Result<Exchange>,
    link: &impl Fn(&[u8]) -> Result<Vec<u8>>,
) -> Result<(Vec<u8>, Option<Share>)> {
    let (mut exchange, mut kept) = (started?, None);
    exchange.run(link, |share| {
        kept = Some(share);
        Ok(())
    })?;
    Ok((exchange.result().unwrap_or_default().to_vec(), kept))
}

fn new_key(purpose: Purpose) -> (Share, impl Fn(&[u8]) -> Result<Vec<u8>> + Clone + Send + Sync) {
    let link = link(None);
    (run(Exchange::generate(purpose), &link).unwrap().1.unwrap(), link)
}

fn openssl(test: &str, files: &[(&str, &[u8])], line: &str) -> Option<Vec<u8>> {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(test);
    std::fs::create_dir_all(&folder).unwrap();
    files.iter().for_each(|(name, bytes)| std::fs::write(folder.join(name), bytes).unwrap());
    let output = Command::new("openssl").args(line.split(' ')).current_dir(folder).output();
    Some(output.expect("openssl is installed")).filter(|it| it.status.success()).map(|it| it.stdout)
}

#[test]
fn openssl_verifies_split_signatures_before_and_after_a_refresh() {
    let (mut share, link) = new_key(Purpose::Sign);
    let public = share.public_key().export(KeyFormat::Pem).unwrap();
    for id in ["1234567812345678", "alice@bank"] {
        let scheme = Scheme::default().id(Some(id.as_bytes()));
        let (signature, _) = run(Exchange::sign(&share, scheme, b"order"), &link).unwrap();
        let line = format!(
            "pkeyutl -verify -pubin -inkey key -rawin -digest sm3 -pkeyopt distid:{id} -in text -sigfile sig"
        );
        for text in [b"order", b"other"] {
            let files = [("key", &public[..]), ("text", text), ("sig", &signature)];
            assert_eq!(openssl("split-sign", &files, &line).is_some(), text == b"order");
        }
        share = run(Exchange::refresh(&share), &link).unwrap().1.unwrap();
    }
}

#[test]
fn the_ciphertexts_of_openssl_decrypt() {
    let (share, link) = new_key(Purpose::Decrypt);
    let public = share.public_key().export(KeyFormat::Pem).unwrap();
    for text in [vec![7; 16], vec![8; 70_000]] {
        let files = [("key", &public[..]), ("text", &text)];
        let line = "pkeyutl -encrypt -pubin -inkey key -in text";
        let mut ciphertext = openssl("split-decrypt", &files, line).unwrap();
        let decrypt = |bytes: &[u8]| run(Exchange::decrypt(&share, bytes, Layout::ALL), &link);
        assert_eq!(decrypt(&ciphertext).unwrap().0, text);
        *ciphertext.last_mut().unwrap() ^= 1;
        assert_eq!(kind(decrypt(&ciphertext)), Some(Kind::Ciphertext));
    }
}

#[test]
fn the_shares_of_the_first_release_still_sign_however_they_were_saved() {
    let windows = format!("\u{feff}My share\r\n{}", CLIENT.replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let (escaped, lines) = (CLIENT.replace('\n', "\\n"), CLIENT.lines());
    let bare: String = lines.filter(|line| !line.starts_with('-')).collect();
    let link = link(Some(Share::read(SERVER.as_bytes(), None).unwrap()));
    for saved in
        [CLIENT.as_bytes(), windows.as_bytes(), &utf16, escaped.as_bytes(), bare.as_bytes()]
    {
        let share = Share::read(saved, Some(PASSWORD)).unwrap();
        let facts = share.facts();
        assert_eq!((facts.role, facts.purpose), (Role::Client, Purpose::Sign));
        assert_eq!((facts.epoch, facts.revision), (1, 2));
        let scheme = Scheme::default().format(SignatureFormat::Raw);
        let (signature, _) = run(Exchange::sign(&share, scheme, b"order"), &link).unwrap();
        scheme.verify(&share.public_key(), &signature, b"order").unwrap();
    }
    let server = Share::read(SERVER.as_bytes(), None).unwrap();
    assert_eq!(*server.export(KeyFormat::Pem, None).unwrap(), SERVER.as_bytes());
}

#[test]
fn a_share_under_a_password_needs_it_and_its_clear_facts_cannot_change() {
    let share = Share::read(CLIENT.as_bytes(), Some(PASSWORD)).unwrap();
    let plain = share.export(KeyFormat::Der, None).unwrap();
    for cipher in [KeyCipher::Aes, KeyCipher::Sm4] {
        let protection = Protection::new(PASSWORD).cipher(cipher).iterations(2);
        let mut der = share.export(KeyFormat::Der, Some(protection)).unwrap();
        assert!(!der.windows(32).any(|bytes| plain.ends_with(bytes)));
        let read = Share::read(&der, Some(PASSWORD)).unwrap();
        assert_eq!(read.export(KeyFormat::Der, None).unwrap(), plain);
        for password in [None, Some(&b"wrong"[..])] {
            assert_eq!(kind(Share::read(&der, password)), Some(Kind::Password));
        }
        let purpose = der.windows(4).position(|bytes| bytes == [1, 1, 1, 1]).unwrap() + 2;
        der[purpose] = 2;
        assert!(Share::read(&der, Some(PASSWORD)).unwrap_err().message().contains("damaged"));
        der[purpose - 2] = 2;
        assert!(Share::read(&der, Some(PASSWORD)).unwrap_err().message().contains("version 2"));
    }
    assert_eq!(
        kind(share.export(KeyFormat::Pem, Some(Protection::new(b"")))),
        Some(Kind::Password)
    );
    assert_eq!(kind(share.export(KeyFormat::Raw, None)), Some(Kind::Argument));
}

#[test]
fn a_share_and_a_key_are_not_mistaken_for_each_other() {
    for saved in [CLIENT, SERVER] {
        let error = PrivateKey::read(saved.as_bytes(), KeyOptions::new()).unwrap_err();
        assert!(error.message().contains("one share of a split key"), "{error}");
    }
    let whole = key(CurveId::Sm2, 1).export(KeyFormat::Pem, None).unwrap();
    let error = Share::read(&whole, None).unwrap_err();
    assert_eq!(error.message(), "cannot use the key: it is not a share of a split key");
    assert_eq!(kind(Share::read(&SERVER.as_bytes()[..200], None)), Some(Kind::Key));
}

#[test]
fn inspect_tells_the_facts_of_a_share_and_never_its_secret() {
    let server = Share::read(SERVER.as_bytes(), None).unwrap();
    let key = hex::encode(server.public_key().to_uncompressed());
    for (saved, facts) in [
        (CLIENT, "yes\nrole: client\npurpose: sign\nepoch: 1\nrevision: 2\nrefreshing: no"),
        (SERVER, "no\nrole: server\npurpose: sign\nepoch: 0\nrevision: 2\nrefreshing: yes"),
    ] {
        let reports = inspect::inspect(saved.as_bytes(), KeyOptions::new(), true).unwrap();
        let expected =
            format!("type: key share\nencrypted: {facts}\ncurve: sm2\npublic key: {key}\n");
        assert_eq!(*inspect::to_text(&reports), expected);
    }
}

#[test]
fn options_that_a_split_key_cannot_honour_are_refused() {
    let (share, scheme) = (new_key(Purpose::Sign).0, Scheme::default());
    for scheme in [scheme.deterministic(true), scheme.low_s(true), scheme.prehashed(true)] {
        assert_eq!(kind(Exchange::sign(&share, scheme, b"order")), Some(Kind::Argument));
    }
    assert_eq!(kind(Exchange::sign(&share, scheme, &vec![0; 1 + (1 << 20)])), Some(Kind::Limit));
    let mut unfinished = Exchange::sign(&share, scheme, b"order").unwrap();
    assert_eq!(kind(unfinished.result()), Some(Kind::Argument));
    assert_eq!(kind(unfinished.receive(b"502 Bad Gateway")), Some(Kind::Exchange));
}

#[test]
fn a_linked_share_signs_a_request_and_opens_envelopes_and_sealed_files() {
    let ((signing, link), root_key) = (new_key(Purpose::Sign), key(CurveId::Sm2, 1));
    let signer = LinkedShare::new(signing.clone(), link);
    let request = x509::request(&signer, &"CN=Phone".parse().unwrap(), &[], None).unwrap();
    let line = "req -inform der -in request -verify -vfyopt distid:1234567812345678 -pubkey -noout";
    let shown = openssl("split-request", &[("request", request.as_der())], line).unwrap();
    assert_eq!(shown, *signing.public_key().export(KeyFormat::Pem).unwrap());

    let (share, link) = new_key(Purpose::Decrypt);
    let (public, decrypter) = (share.public_key(), Arc::new(LinkedShare::new(share, link)));
    let mut order = Order::default();
    (order.subject, order.profile) = (Some("CN=Root".parse().unwrap()), Profile::Ca);
    let root = order.self_sign(&root_key, None).unwrap();
    (order.key, order.profile) = (Some(&public), Profile::Encrypt);
    let recipient =
        Authority::new(&root_key, from_ref(&root), None).unwrap().issue(&order).unwrap();
    let envelope = pkcs7::encrypt(b"statement", &[recipient], Oids::Gb).unwrap();
    assert_eq!(*pkcs7::decrypt_with(&envelope, &*decrypter).unwrap(), b"statement");

    let (mut sealed, mut opened) = (Vec::new(), Vec::new());
    let mut sealer = Sealer::to_keys(&[&root_key.public_key(), &public]).unwrap();
    sealer.update(b"archive", &mut sealed).and_then(|()| sealer.finish(&mut sealed)).unwrap();
    let mut unsealer = Unsealer::with_decrypter(decrypter);
    unsealer.update(&sealed, &mut opened).and_then(|()| unsealer.finish(&mut opened)).unwrap();
    assert_eq!(opened, b"archive");
}

#[test]
fn a_linked_share_reports_a_broken_link() {
    let down = |_: &[u8]| Err(Error::argument("the network is down"));
    let signer = LinkedShare::new(new_key(Purpose::Sign).0, down);
    let share = new_key(Purpose::Decrypt).0;
    let ciphertext = share.public_key().encrypt(b"secret", Layout::Der).unwrap();
    for error in [
        Scheme::default().sign_with(&signer, b"order").unwrap_err(),
        decrypt_with(&LinkedShare::new(share, down), &ciphertext, Layout::ALL).unwrap_err(),
    ] {
        assert_eq!(error.kind(), Kind::Signer);
        assert!(error.message().contains("the network is down"));
    }
}
