//! SM2 messages that Bouncy Castle 1.87 wrote, in BER, for a key made for this test. OpenSSL 3.0
//! cannot write them.

use crate::support::*;

const KEY: &str = "5263c58db2ebfba32c159ae9c6275bc9dbd8211e4dc7ec7390aa7febf30e0156";

const SIGNED_WITH_ATTRIBUTES: &str = "\
    MIAGCSqGSIb3DQEHAqCAMIACAQExDDAKBggqgRzPVQGDETCABgkqhkiG9w0BBwGggCSABANoaQoAAAAAAACggDCCAVQw\
    gfugAwIBAgIQZb5UB8eC7IhQSZzqHXL/0DAKBggqgRzPVQGDdTAMMQowCAYDVQQDDAFUMB4XDTI2MTIyNTIyMjc1OVoX\
    DTI3MTIyNTIyMjc1OVowDDEKMAgGA1UEAwwBVDBZMBMGByqGSM49AgEGCCqBHM9VAYItA0IABC1BJ4zWVsRTzcnn90Ua\
    rM1XQghKHJWi5EpEo3CfeqnIDrNVZg65Cfr1Sc4nQHTSiyRoquqgSekfzqlaGWEvxO+jPzA9MAwGA1UdEwEB/wQCMAAw\
    DgYDVR0PAQH/BAQDAgbAMB0GA1UdDgQWBBQw+rPALevhwyZbMW3V+Pf2g6igezAKBggqgRzPVQGDdQNIADBFAiAmlDnN\
    9gwjYNqHmK7l4hlmsVj6JZgWsmnAL2SV+0bU+QIhAPStEPnkN9fidXjhh99GKSiPonElPISNaFJxQCm7GoaLAAAxggEg\
    MIIBHAIBATAgMAwxCjAIBgNVBAMMAVQCEGW+VAfHguyIUEmc6h1y/9AwCgYIKoEcz1UBgxGggZIwGAYJKoZIhvcNAQkD\
    MQsGCSqGSIb3DQEHATAcBgkqhkiG9w0BCQUxDxcNMjYxMjI1MjIyODA3WjAnBgkqhkiG9w0BCTQxGjAYMAoGCCqBHM9V\
    AYMRoQoGCCqBHM9VAYN1MC8GCSqGSIb3DQEJBDEiBCApNK6xOsAMzh7DrmoCN0RFDJOFKBHu5MLjPPQmBdOagjAKBggq\
    gRzPVQGDdQRIMEYCIQCB/iB1x+zbMFDImuU2abQmWGZw6aPWWXuKywiDdmb/rQIhAPzR1YFY0HwPg+g3cP4hNcJNPQhp\
    CaYGrs3x3/BBoiNhAAAAAAAA";

const ENVELOPED: &str = "\
    MIAGCSqGSIb3DQEHA6CAMIACAQAxgaswgagCAQAwITAMMQowCAYDVQQDDAFUAhEAkntPrKCH9BNl3tJcVctgETANBgsq\
    gRzPVQGCLQMCAQRxBHoaAPAq0/cnP0k7ex37mBICUd0jk6gwVmWf0dmPwK6hYILDqLMgfyzRs/q61WB+6kVDAbW9F0ci\
    GN3/IMLezR+C/lRNfCwR4XnJJfD092WC9wRTOhAxLmbqmQpUvFIwzn03NFweNFhmwAm9E5jux58wgAYJKoZIhvcNAQcB\
    MBwGCCqBHM9VAWgCBBAlILsZG3ZVKdqXcYQrXzOmoIAEEGrZLx9kZm3Vj4HgFKRBiFQAAAAAAAAAAAAA";

#[test]
fn its_signed_and_enveloped_data_open() {
    let folder = Folder::empty();
    folder.write("key", KEY);
    folder.write("signed", SIGNED_WITH_ATTRIBUTES);
    folder.write("enveloped", ENVELOPED);
    assert_eq!(folder.ok("pkcs7 verify signed --signature-only"), b"hi\n");
    assert_eq!(folder.ok("pkcs7 decrypt --key key enveloped"), b"hi\n");
}
