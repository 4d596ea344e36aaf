//! Path validation. OpenSSL forges the chains, so they are signed with its empty ID.

use crate::support::*;

pub const CA: &str = "basicConstraints=critical,CA:true\n";
pub const VERIFY: &str = "cert verify leaf --ca root --chain sub --id ''";

/// Issues the file `name`, for the key `name.key`, which is made if need be.
pub fn issue(folder: &Folder, name: &str, subject: &str, issuer: &str, extensions: &str) {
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

pub fn chain(root: &str, sub: &str, leaf: &str) -> Folder {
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
        (CA, &ca_with("policyConstraints=requireExplicitPolicy:0"), "", "a CA requires one"),
        (CA, &ca_with("2.5.29.30=DER:3000"), "", "damaged"),
        (CA, &ca_with("2.5.29.30=DER:300aa0083006820161810101"), "", "2.5.29.30"),
        (CA, CA, "extendedKeyUsage=critical,timeStamping", "extended key usage"),
        (CA, CA, "extendedKeyUsage=serverAuth", "Leaf\" has no extended key usage"),
        (CA, &ca_with("extendedKeyUsage=serverAuth"), "", "Sub\" has no extended key usage"),
    ] {
        chain(root, sub, leaf).fails(&format!("{VERIFY} --purpose sign"), 1, &[words]);
    }
    chain(CA, CA, "extendedKeyUsage=serverAuth,clientAuth").ok(&format!("{VERIFY} --purpose sign"));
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
    root("excluded;dirName:name\n[name]\nO=Strasse 1");
    check("O=Strasse\\202", "", true);
    for alike in ["Ｓｔｒａｓｓｅ\u{3000}１", "Stra\u{ad}sse\\201", "STRAßE\\20\u{200b}1"]
    {
        check(&format!("O={alike}"), "", false);
    }
    // An SmtpUTF8Mailbox of 张@a.cn.
    let mailbox = "DER:3018a01606082b06010505070809a00a0c08e5bca040612e636e";
    for (rule, is_allowed) in [
        ("permitted;email:a.cn", true),
        ("permitted;email:b.cn", false),
        ("excluded;email:a.cn", false),
    ] {
        root(rule);
        check("CN=Leaf", mailbox, is_allowed);
    }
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

#[test]
fn policies_are_followed_through_their_mappings() {
    let sub = |more: &str| {
        format!("{CA}certificatePolicies=2.999.1\npolicyMappings=2.999.1:2.999.2\n{more}")
    };
    let folder =
        chain(CA, &sub("policyConstraints=requireExplicitPolicy:0"), "certificatePolicies=2.999.2");
    folder.ok(&format!("{VERIFY} --policy 2.999.1"));
    folder.fails(&format!("{VERIFY} --policy 2.999.2"), 1, &["none that was asked for"]);
    issue(&folder, "leaf", "CN=Leaf", "sub", "certificatePolicies=2.999.1");
    folder.fails(VERIFY, 1, &["a CA requires one"]);
    issue(&folder, "leaf", "CN=Leaf", "sub", "certificatePolicies=2.5.29.32.0");
    folder.ok(VERIFY);
    for inhibited in ["inhibitAnyPolicy=0", "policyConstraints=inhibitPolicyMapping:0"] {
        issue(&folder, "root", "CN=Root", "root", &format!("{CA}{inhibited}"));
        folder.fails(VERIFY, 1, &["a CA requires one"]);
    }
}
