//! CRLs, on the chains of `paths`.

use crate::paths::{CA, VERIFY, chain, issue};
use jadeseal::sm2::SignerId;
use jadeseal_pki::x509::{Certificate, Issuer};
use jadeseal_pki::{AnyPrivateKey, KeyOptions};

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
    for (section, words) in [("delta", "needs the full CRL"), ("odd", "extension")] {
        folder.openssl(&format!("{theirs} -gencrl -crldays 1 -crlexts {section} -out crl"));
        folder.fails(&with_crl, 1, &["status", words]);
    }
    folder.openssl(&format!("{theirs} -revoke leaf -crl_reason keyCompromise"));
    folder.openssl(&format!("{theirs} -gencrl -crldays 1 -out crl"));
    folder.fails(&with_crl, 1, &["was revoked"]);

    crl("sub", "-o crl");
    issue(&folder, "sub", "O=Bank,CN=Sub", "root", &format!("{CA}keyUsage=keyCertSign"));
    folder.fails(&with_crl, 1, &["signing CRLs"]);
}

#[test]
fn the_last_of_20_000_crl_entries_is_found() {
    let folder = chain(CA, CA, "");
    let read =
        |name| Certificate::read_all(&folder.read(name), KeyOptions::new()).unwrap().remove(0);
    let (sub, leaf) = (read("sub"), read("leaf"));
    let key = AnyPrivateKey::read(&folder.read("sub.key"), KeyOptions::new()).unwrap();
    let serials: Vec<_> = (1..20_000_u32).map(|n| (n | 1 << 30).to_be_bytes()).collect();
    let entries =
        serials.iter().map(|serial| &serial[..]).chain([leaf.serial()]).map(|serial| (serial, 0));
    let crl = Issuer::new(&sub, &key, SignerId::EMPTY).unwrap().crl(entries, leaf.validity());
    folder.write("crl", crl.unwrap().as_der());
    folder.fails(&format!("{VERIFY} --crl crl"), 1, &["was revoked"]);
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
fn a_later_key_of_the_ca_revokes_what_the_earlier_one_issued() {
    let folder = chain(CA, CA, "");
    folder.ok("cert crl --key sub.key --issuer sub --id '' -o old.crl");
    let both = format!("{VERIFY} --chain next --crl old.crl --crl new.crl");
    let crl = "cert crl --key next.key --issuer next --id '' -o new.crl";
    for certifier in ["root", "sub"] {
        issue(&folder, "next", "O=Bank,CN=Sub", certifier, CA);
        folder.ok(crl);
        folder.ok(&format!("{VERIFY} --chain next --crl new.crl"));
        folder.ok(&format!("{crl} leaf"));
        folder.fails(&both, 1, &["Leaf\" was revoked"]);
    }
    issue(&folder, "next", "O=Bank,CN=Sub", "next", CA);
    folder.ok(&both);
    folder.fails(&format!("{VERIFY} --chain next --crl new.crl"), 1, &["signer is not valid"]);
}

#[test]
fn the_next_crl_keeps_the_reasons_of_the_last() {
    let folder = chain(CA, CA, "");
    folder.write("index", "");
    folder.write("config", "[ca]\ndatabase=index\n");
    let theirs = "ca -config config -name ca -cert sub -keyfile sub.key -md sm3";
    folder.openssl(&format!("{theirs} -revoke leaf -crl_compromise 20200102030405Z"));
    folder.openssl(&format!("{theirs} -gencrl -crldays 1 -out first"));
    folder.ok("cert crl --key sub.key --issuer sub --id '' --previous first -o crl");
    let shown = String::from_utf8(folder.openssl("crl -in crl -noout -text")).unwrap();
    assert!(shown.contains("Key Compromise") && shown.contains("Jan  2 03:04:05 2020"), "{shown}");
}

#[test]
fn partitioned_delta_and_indirect_crls_cover_what_they_say() {
    let folder = chain(CA, CA, "crlDistributionPoints=URI:http://a.cn/1");
    let sections = "[one]\nissuingDistributionPoint=critical,@1\n[1]\nfullname=URI:http://a.cn/1\n\
        [two]\nissuingDistributionPoint=critical,@2\n[2]\nfullname=URI:http://a.cn/2\n\
        [some]\nissuingDistributionPoint=critical,@3\n[3]\nonlysomereasons=keyCompromise\n\
        [indirect]\nissuingDistributionPoint=critical,@4\n[4]\nindirectCRL=TRUE\n\
        [full]\n[delta]\n2.5.29.27=critical,DER:020101\n";
    folder.write("config", format!("[ca]\ndatabase=index\ncrlnumber=number\n{sections}"));
    folder.write("index", "");
    folder.write("number", "01\n");
    let theirs =
        |ca: &str| format!("ca -config config -name ca -cert {ca} -keyfile {ca}.key -md sm3");
    let make = |ca: &str, section: &str| {
        folder.openssl(&format!(
            "{} -gencrl -crldays 1 -crlexts {section} -out {section}",
            theirs(ca)
        ));
        format!("{VERIFY} --crl {section}")
    };
    folder.ok(&make("sub", "one"));
    folder.fails(&make("sub", "two"), 1, &["other certificates or distribution points"]);
    folder.fails(&make("sub", "some"), 1, &["only some reasons"]);
    let delegated = "crlDistributionPoints=p\n[p]\nCRLissuer=dirName:n\n[n]\nCN=Root";
    let indirect = make("root", "indirect");
    folder.fails(&indirect, 1, &["no CRL given"]);
    issue(&folder, "leaf", "CN=Leaf", "sub", delegated);
    folder.ok(&indirect);

    folder.openssl(&format!("{} -revoke leaf -crl_reason certificateHold", theirs("sub")));
    folder.fails(&make("sub", "full"), 1, &["certificateHold"]);
    let index = String::from_utf8(folder.read("index")).unwrap();
    folder.write("index", index.replace("certificateHold", "removeFromCRL"));
    folder.ok(&format!("{} --crl full", make("sub", "delta")));
}
