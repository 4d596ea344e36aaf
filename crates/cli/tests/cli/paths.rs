//! Path validation. OpenSSL forges the chains, so they are signed with its empty ID.

use crate::support::*;
use jadeseal::sm2::SignerId;
use jadeseal_pki::x509::{Certificate, Issuer};
use jadeseal_pki::{AnyPrivateKey, KeyOptions};

const CA: &str = "basicConstraints=critical,CA:true\n";
const VERIFY: &str = "cert verify leaf --ca root --chain sub --id ''";

/// Issues the file `name`, for the key `name.key`, which is made if need be.
fn issue(folder: &Folder, name: &str, subject: &str, issuer: &str, extensions: &str) {
    if !folder.path(&format!("{name}.key")).exists() {
        folder.ok(&format!("keygen -o {name}.key"));
    }
    folder.ok(&format!("cert request --key {name}.key --subject {subject} --id '' -o csr"));
    folder.write("ext", format!("subjectKeyIdentifier=hash\n{extensions}\n"));
    let signer = match name == issuer {
        true => format!("-key {name}.key"),
        false => format!("-CA {issuer} -CAkey {issuer}.key"),
    };
    folder.openssl(&format!("x509 -req -in csr {signer} -sm3 -days 9 -extfile ext -out {name}"));
}

fn chain(root: &str, sub: &str, leaf: &str) -> Folder {
    let folder = Folder::empty();
    issue(&folder, "root", "CN=Root", "root", root);
    issue(&folder, "sub", "O=Bank,CN=Sub", "root", sub);
    issue(&folder, "leaf", "O=Bank,CN=Leaf", "sub", leaf);
    folder
}

#[test]
fn a_sound_chain_holds_only_with_its_root_its_id_and_its_dates() {
    let folder = chain(CA, CA, "keyUsage=critical,digitalSignature\n1.2.3.4=DER:0500");
    folder.ok(&format!("{VERIFY} --purpose sign"));
    folder.write("bundle", [folder.read("sub"), folder.read("leaf")].concat());
    folder.ok("cert verify bundle --ca root --id ''");
    folder.fails(&format!("{VERIFY} --purpose encrypt"), 1, &["key usage"]);
    folder.fails(&format!("{VERIFY} --at 2001-01-01T08:00:00+08:00"), 1, &["not yet valid"]);
    folder.fails(&format!("{VERIFY} --at 2999-01-01"), 1, &["expired"]);
    folder.fails("cert verify leaf --ca root --chain sub", 1, &["empty signer ID", "--id"]);
    folder.fails("cert verify leaf --ca root --id ''", 1, &["no trusted issuer"]);

    issue(&folder, "fake", "CN=Root", "fake", CA);
    folder.fails("cert verify bundle --ca fake --chain root --id ''", 1, &["does not hold"]);
    folder.fails("cert verify root --ca sub --id ''", 1, &["not trusted"]);
    folder.ok("cert verify bundle --ca fake --ca root --id ''");

    let mut der = folder.ok("convert cert leaf --to der");
    let name = der.windows(4).position(|window| window == b"Leaf").unwrap();
    der[name] = b'D';
    folder.write("leaf", der);
    folder.fails(VERIFY, 1, &["Deaf", "does not hold"]);
}

#[test]
fn a_sound_certificate_does_not_vouch_for_a_key_beside_it() {
    let folder = chain(CA, CA, "");
    let leaf = folder.read("leaf");
    folder.write("leaf", [leaf.clone(), folder.read("leaf.key")].concat());
    folder.ok(VERIFY);
    for other in [folder.ok("pubkey sub.key"), folder.read("sub.key")] {
        folder.write("leaf", [leaf.clone(), other].concat());
        folder.fails(VERIFY, 1, &["not the certificate's"]);
    }
}

#[test]
fn trusting_a_whole_chain_does_not_hide_a_revocation() {
    let folder = chain(CA, CA, "");
    let crl = |ca: &str, revoked: &str| {
        folder.ok(&format!("cert crl --key {ca}.key --issuer {ca} --id '' -o {ca}.crl{revoked}"))
    };
    let verify = "cert verify leaf --ca root --ca sub --crl root.crl --crl sub.crl --id ''";
    crl("sub", "");
    crl("root", "");
    folder.ok(verify);
    crl("root", " sub");
    folder.fails(verify, 1, &["CN=Sub\" was revoked"]);
    crl("sub", " leaf");
    folder.fails(&format!("{verify} --ca leaf"), 1, &["CN=Leaf\" was revoked"]);
}

#[test]
fn a_ca_that_changed_its_key_does_not_count_twice() {
    let folder = chain("basicConstraints=CA:true,pathlen:0", CA, "");
    issue(&folder, "sub", "CN=Root", "root", CA);
    issue(&folder, "leaf", "CN=Leaf", "sub", "");
    folder.ok(VERIFY);
}

#[test]
fn every_link_has_its_dates_and_its_id_checked() {
    let folder = chain(CA, CA, "");
    let reissue = "cert issue --key root.key --profile ca";
    let sub =
        format!("{reissue} --issuer root --subject O=Bank,CN=Sub --subject-key sub.key -o sub");
    folder.ok(&format!("{sub} --id '' --start 2001-01-01"));
    folder.fails(VERIFY, 1, &["CN=Sub\" expired"]);
    folder.ok(&sub);
    folder.fails(VERIFY, 1, &["CN=Sub", "default signer ID"]);
    folder.ok(&format!("{sub} --id ''"));
    folder.ok(VERIFY);
    folder.ok(&format!("{reissue} --subject CN=Root --start 2001-01-01 -o root"));
    folder.fails(VERIFY, 1, &["CN=Root\" expired"]);
}

#[test]
fn each_rule_refuses_its_forged_chain() {
    let ca_with = |more: &str| format!("{CA}{more}");
    for (root, sub, leaf, words) in [
        (CA, "basicConstraints=CA:false", "", "Sub\" is not a CA"),
        (CA, "", "", "Sub\" is not a CA"),
        ("", CA, "", "Root\" is not a CA"),
        ("basicConstraints=CA:true,pathlen:0", CA, "", "path length of 0"),
        (CA, &ca_with("keyUsage=digitalSignature,cRLSign"), "", "signing certificates"),
        (CA, CA, "1.2.3.4=critical,DER:0500", "unknown critical extension, 1.2.3.4"),
        (CA, &ca_with("1.2.3.4=critical,DER:0500"), "", "unknown critical"),
        (CA, &ca_with("policyConstraints=requireExplicitPolicy:0"), "", "2.5.29.36"),
        (CA, &ca_with("2.5.29.30=DER:3000"), "", "damaged"),
        (CA, &ca_with("2.5.29.30=DER:300aa0083006820161810101"), "", "2.5.29.30"),
        (CA, CA, "extendedKeyUsage=critical,timeStamping", "extended key usage"),
    ] {
        chain(root, sub, leaf).fails(&format!("{VERIFY} --purpose sign"), 1, &[words]);
    }
    chain("basicConstraints=CA:true,pathlen:1", "basicConstraints=CA:true,pathlen:0", "")
        .ok(VERIFY);
}

#[test]
fn a_repeated_extension_is_refused() {
    // An anchor's own signature is not checked, so one of its OIDs can be changed afterwards.
    let folder = chain(&format!("{CA}2.5.29.99=DER:3000"), CA, "");
    folder.ok(VERIFY);
    let mut der = folder.ok("convert cert root --to der");
    let oid = der.windows(4).position(|window| window == [3, 0x55, 0x1d, 99]).unwrap();
    der[oid + 3] = 19;
    folder.write("root", der);
    folder.fails(VERIFY, 1, &["repeated extension, 2.5.29.19"]);
}

#[test]
fn name_constraints_bind_every_form_of_name() {
    let folder = chain(CA, CA, "");
    let root = |rule: &str| {
        issue(&folder, "root", "CN=Root", "root", &format!("{CA}nameConstraints=critical,{rule}"))
    };
    let check = |subject: &str, name: &str, is_allowed: bool| {
        let extension =
            if name.is_empty() { String::new() } else { format!("subjectAltName={name}") };
        issue(&folder, "leaf", subject, "sub", &extension);
        if is_allowed {
            drop(folder.ok(VERIFY))
        } else {
            folder.fails(VERIFY, 1, &["name constraints"])
        }
    };
    for (rule, good, bad) in [
        (
            "permitted;DNS:bank.cn",
            "DNS:*.pay.BANK.cn",
            &["DNS:evilbank.cn", "DNS:bank.cn,DNS:x.cn"][..],
        ),
        (
            "excluded;DNS:pay.bank.cn",
            "DNS:bank.cn",
            &["DNS:a.PAY.bank.cn", "DNS:*.bank.cn", "DNS:pay.bank.cn."],
        ),
        (
            "permitted;email:bank.cn",
            "email:a@bank.cn",
            &["email:a@x.bank.cn", "email:a@x.cn@bank.cn"],
        ),
        ("permitted;URI:.bank.cn", "URI:https://a.bank.cn:8/x", &["URI:https://a.bank.cn:1@x.cn/"]),
        ("permitted;IP:10.0.0.0/255.0.0.0", "IP:10.1.2.3", &["IP:11.0.0.1", "IP:::1"]),
        ("excluded;RID:1.2.3", "DNS:x.cn", &["RID:1.2.4"]),
    ] {
        root(rule);
        check("CN=Leaf", good, true);
        bad.iter().for_each(|name| check("CN=Leaf", name, false));
    }
    root("permitted;DNS:bank.cn,permitted;email:bank.cn");
    check("CN=x.cn", "", false);
    check("CN=w*.x.cn", "", false);
    check("CN=Leaf,emailAddress=a@x.cn", "", false);
    root("permitted;dirName:name\n[name]\nO=bank");
    check("O=BANK,CN=Leaf", "", true);
    check("O=Other,CN=Leaf", "", false);
    root("excluded;dirName:name\n[name]\nO=Bank\nCN=Sub");
    check("CN=Leaf", "", false);
}

#[test]
fn revocation_needs_an_authentic_current_crl() {
    let folder = chain(CA, CA, "");
    let crl = |ca: &str, more: &str| {
        folder.ok(&format!("cert crl --key {ca}.key --issuer {ca} --id '' {more}"))
    };
    let with_crl = format!("{VERIFY} --crl crl");
    crl("sub", "-o crl");
    folder.ok(&with_crl);
    crl("root", "-o root.crl sub");
    folder.fails(&format!("{with_crl} --crl root.crl"), 1, &["CN=Sub\" was revoked"]);
    crl("sub", "-o first leaf");
    crl("sub", "-o crl --previous first");
    folder.fails(&with_crl, 1, &["CN=Leaf\" was revoked"]);
    issue(&folder, "fake", "O=Bank,CN=Sub", "fake", CA);
    for (ca, more, words) in [
        ("root", "-o crl", "no CRL given"),
        ("fake", "-o crl", "does not hold"),
        ("sub", "-o crl --start 2001-01-01", "CRL expired"),
        ("sub", "-o crl --start 2999-01-01", "not yet valid"),
    ] {
        crl(ca, more);
        folder.fails(&with_crl, 1, &["status", words]);
    }

    folder.write("index", "");
    folder.write(
        "config",
        "[ca]\ndatabase=index\n[delta]\n2.5.29.27=DER:020101\n[odd]\n1.2.3=critical,DER:0500\n",
    );
    let theirs = "ca -config config -name ca -cert sub -keyfile sub.key -md sm3";
    for section in ["delta", "odd"] {
        folder.openssl(&format!("{theirs} -gencrl -crldays 1 -crlexts {section} -out crl"));
        folder.fails(&with_crl, 1, &["status", "extension"]);
    }
    folder.openssl(&format!("{theirs} -revoke leaf -crl_reason keyCompromise"));
    folder.openssl(&format!("{theirs} -gencrl -crldays 1 -out crl"));
    folder.fails(&with_crl, 1, &["was revoked"]);

    crl("sub", "-o crl");
    issue(&folder, "sub", "O=Bank,CN=Sub", "root", &format!("{CA}keyUsage=keyCertSign"));
    folder.fails(&with_crl, 1, &["signing CRLs"]);
}

#[test]
fn the_last_of_100_000_crl_entries_is_found() {
    let folder = chain(CA, CA, "");
    let read =
        |name| Certificate::read_all(&folder.read(name), KeyOptions::new()).unwrap().remove(0);
    let (sub, leaf) = (read("sub"), read("leaf"));
    let key = AnyPrivateKey::read(&folder.read("sub.key"), KeyOptions::new()).unwrap();
    let serials: Vec<_> = (1..100_000_u32).map(|n| (n | 1 << 30).to_be_bytes()).collect();
    let entries =
        serials.iter().map(|serial| &serial[..]).chain([leaf.serial()]).map(|serial| (serial, 0));
    let crl = Issuer::new(&sub, &key, SignerId::EMPTY).unwrap().crl(entries, leaf.validity());
    folder.write("crl", crl.unwrap().as_der());
    folder.fails(&format!("{VERIFY} --crl crl"), 1, &["was revoked"]);
}

#[test]
fn the_search_is_bounded() {
    let folder = Folder::with_key("sm2");
    let ca = "cert issue --key key --profile ca --subject-key key";
    folder.ok(&format!("{ca} --subject CN=0 -o 0"));
    let mut all = Vec::new();
    for n in 1..=10 {
        folder.ok(&format!("{ca} --subject CN={n} --issuer {} -o {n}", n - 1));
        all.extend(folder.read(&n.to_string()));
    }
    folder.write("all", &all);
    folder.ok("cert verify 9 --ca 0 --chain all");
    folder.fails("cert verify 10 --ca 0 --chain all", 1, &["limit of 10 certificates"]);
    // Eight copies of each link make 8⁸ paths, none of which is trusted.
    folder.write("all", all.repeat(8));
    folder.ok(&format!("{ca} --subject CN=Other -o other"));
    folder.fails("cert verify 9 --ca other --chain all", 1, &["limit of 100 signatures"]);

    let many = |prefix: &str| {
        (0..400).map(|n| format!("{prefix}DNS:h{n}.cn")).collect::<Vec<_>>().join(",")
    };
    let root = format!("{CA}nameConstraints={}", many("permitted;"));
    chain(&root, CA, &format!("subjectAltName={}", many(""))).fails(
        VERIFY,
        1,
        &["name comparisons"],
    );
}

#[test]
fn openssl_accepts_our_ca() {
    for curve in CURVES {
        let folder = Folder::with_key(curve);
        folder.ok(&format!("keygen --curve {curve} -o leaf.key"));
        folder
            .ok("cert issue --key key --subject C=CN,O=测试,CN=Root --profile ca --id '' -o root");
        folder.ok("cert request --key leaf.key --subject /CN=Pay --san DNS:pay.cn --id '' -o csr");
        folder.ok("cert issue --key key --issuer root --request csr --id '' -o leaf");
        folder.ok("cert crl --key key --issuer root --id '' -o crl");
        let verify = "verify -x509_strict -check_ss_sig -CAfile root -verify_hostname pay.cn";
        folder.openssl(&format!("{verify} -crl_check -CRLfile crl leaf"));
        folder.ok("cert verify leaf --ca root --crl crl --id ''");
        folder.fails(
            "cert issue --key leaf.key --issuer leaf --request csr --id ''",
            2,
            &["not a CA"],
        );
        folder.fails(
            "cert issue --key leaf.key --issuer root --request csr --id ''",
            2,
            &["another key"],
        );
    }
}
