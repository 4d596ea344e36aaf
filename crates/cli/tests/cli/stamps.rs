//! Time stamps, with OpenSSL as the authority. It signs only by ECDSA; Bouncy Castle's test has SM2.

use crate::containers::{pair, replace};
use crate::support::*;

#[test]
fn a_stamp_holds_only_for_its_content_its_request_and_its_authority() {
    let folder = pair("p256");
    folder.ok("cert issue --key root.key --issuer root --request csr --profile time-stamp -o tsa");
    folder.write("config", "[tsa]\nserial=serial\nsigner_digest=sha256\ndefault_policy=2.999.1\ndigests=sm3,sha256\nclock_precision_digits=3\n");
    let reply =
        "ts -reply -config config -section tsa -inkey key -signer tsa -queryfile query -out stamp";
    let verify = "timestamp verify stamp --ca root";
    for (hash, form) in [("sha256", " -token_out"), ("sm3", "")] {
        folder.ok(&format!("timestamp request message --hash {hash} --policy 2.999.1 -o query"));
        folder.openssl(&format!("{reply}{form}"));
        let time = folder.text(&format!("{verify} --content message --request query"));
        let seconds = jadeseal_api::x509::parse_time(time.trim()).unwrap();
        assert!(jadeseal_api::x509::now().abs_diff(seconds) < 600);
        assert!(folder.text("inspect stamp").contains(time.trim()));
        folder.fails(&format!("{verify} --content public"), 1, &["other content"]);
    }
    folder.openssl("ts -verify -in stamp -data message -CAfile root");
    folder.fails("timestamp verify stamp --ca enc --content message", 1, &["no trusted issuer"]);
    folder.fails(&format!("{verify} --request public"), 2, &["public: ", "request"]);
    folder.ok("timestamp request message --policy 2.999.2 -o query");
    assert!(folder.text("inspect query").contains("policy: 2.999.2"));
    folder.fails(&format!("{verify} --request query"), 1, &["nonce"]);
    folder.write(
        "stamp",
        replace(&folder.read("stamp"), &[6, 3, 0x88, 0x37, 1], &[6, 3, 0x88, 0x37, 2]),
    );
    folder.fails(&format!("{verify} --content message"), 1, &["digest differs"]);

    folder.openssl(reply);
    folder.fails(&format!("{verify} --content message"), 1, &["policy is not supported"]);
    assert!(folder.text("inspect stamp").contains("refused: status 2"));
}

#[test]
fn an_ordinary_signer_cannot_stamp() {
    let folder = pair("p256");
    let digest = hex(&jadeseal::sm3::hash(&folder.read("message")));
    let fields = format!(
        "v=INT:1 p=OID:1.2.3 i=SEQUENCE:i s=INT:1 t=GENTIME:20200101000000Z \
         [i] h=SEQWRAP,OID:1.2.156.10197.1.401 d=HEX:{digest}"
    );
    folder.write("info", crate::containers::assembled(&folder, &fields));
    folder.ok("cert issue --key root.key --issuer root --request csr --profile time-stamp -o tsa");
    let sign = "cms -sign -binary -nodetach -econtent_type 1.2.840.113549.1.9.16.1.4 -in info -inkey key -outform der -out stamp";
    for (signer, words) in [
        ("sign -cades", "extended key usage"),
        ("tsa", "does not name"),
        ("tsa -cades", "not valid at the time"),
    ] {
        folder.openssl(&format!("{sign} -signer {signer}"));
        folder.fails("timestamp verify stamp --ca root --content message", 1, &[words]);
    }
}
