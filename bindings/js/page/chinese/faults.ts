// The library's errors and warnings.

export const FAULTS = {
  // Text and structure
  "it is empty": "内容为空",
  "too large: the limit for {} is {} MiB": "数据过大：{1}的上限为 {2} MiB",
  "a key, signature or certificate file": "密钥、签名或证书文件",
  "the text is not hex": "文本不是十六进制",
  "the text is neither hex nor base64": "文本既不是十六进制，也不是 Base64",
  "an odd number of hex digits: it is cut short, or a zero was dropped":
    "十六进制位数为奇数：数据被截断，或者丢了一个零",
  "the PEM block is truncated: it has no END line": "PEM 块不完整：缺少 END 行",
  "the PEM block is damaged: its body is not base64": "PEM 块已损坏：内容不是 Base64",
  "it holds several PEM blocks, where one is needed": "其中有多个 PEM 块，而这里只需要一个",
  "the {} is truncated or damaged": "{1}：不完整或已损坏",
  "DER structure": "DER 结构",
  "DER inside the PEM block": "PEM 块中的 DER",
  "it is not {}": "它不是{1}",
  "a key, certificate, signature, SM2 ciphertext or container": "密钥、证书、签名、SM2 密文或容器",
  "it passes the limit of {}": "超出上限：{1}",
  "{} is not supported": "不支持 {1}",
  "out of memory": "内存不足",

  // Keys
  "cannot use the key: {}": "{1}",
  "not a key: expected PEM, DER, or a private number or point in hex or base64":
    "不是密钥：应为 PEM、DER、或者十六进制或 Base64 的私钥数值、公钥点",
  "it holds {}, which is not read as a key": "其中是 {1}，不能作为密钥读取",
  "it holds no certificate, and PKCS#12 needs the key's": "其中没有证书，而 PKCS#12 需要该密钥的证书",
  "the certificate is for another key": "证书属于另一把密钥",
  "a certificate": "证书",
  "it holds several keys": "其中有多把密钥",
  "the key is truncated: {} hex digits, where a private number has 64":
    "密钥不完整：只有 {1} 个十六进制位，而私钥应有 64 个",
  "{} hex digits are no key: a private number has 64, a point 66, 128 or 130":
    "{1} 个十六进制位不是密钥：私钥为 64 个，公钥为 66、128 或 130 个",
  "it holds a public key, but a private key is needed": "这是公钥，而这里需要私钥",
  "it holds a private key or a key store, where only a public key or certificate will do":
    "这是私钥或密钥库，而这里只能使用公钥或证书",
  "a bare number is a private key or half a public key: a public key has both x and y":
    "单个数值是私钥，或者只是公钥的一半：公钥应同时包含 x 和 y",
  "the private number is out of range: on {} it is 1 to n-{}": "私钥超出范围：在 {1} 上应为 1 到 n-{2}",
  "the public key stored with the private key does not match it": "与私钥一同保存的公钥和它不匹配",
  "the point is not on the {} curve": "该点不在 {1} 曲线上",
  "the point is not on the {} curve; it lies on {}": "该点不在 {1} 曲线上，而在 {2} 上",
  "the curves differ: {} and {}": "曲线不一致：{1} 与 {2}",
  "the key's algorithm is {}; only keys on {} are supported": "密钥的算法是 {1}；只支持 {2} 上的密钥",
  "the key's curve is {}; only {} are supported": "密钥的曲线是 {1}；只支持 {2}",
  "the explicit curve parameters match none of {}": "显式曲线参数与 {1} 都不符",
  "SM2, P-256 and secp256k1": "SM2、P-256 和 secp256k1",
  "the key is encrypted with {}; only PBKDF2 with SM4 or AES-CBC, and the older schemes of PKCS#12 and OpenSSL, are supported":
    "密钥使用 {1} 加密；只支持 PBKDF2 配合 SM4 或 AES-CBC，以及 PKCS#12 和 OpenSSL 的旧方案",
  "the key is encrypted and needs a password": "密钥已加密，需要口令",
  "the password is wrong, or the key is damaged": "口令错误，或者密钥已损坏",
  "the password is empty": "口令为空",
  "the iteration count is outside the limit of 1 to {}": "迭代次数超出 1 到 {1} 的范围",
  "a bare number was read as a private key, but it may be half a public key: if it is x alone, anyone who knows x holds the key that was used; give x and y together":
    "单个数值被当作私钥读取，但它也可能只是公钥的一半：如果它只是 x，那么知道 x 的人都持有这把密钥；请同时提供 x 和 y",
  "the PKCS#12 store has no MAC, so anyone could have changed what it holds":
    "该 PKCS#12 文件没有 MAC，任何人都可能改动过它的内容",

  // Signatures and ciphertexts
  "the signature has {} bytes, where the raw form has 64": "签名有 {1} 字节，而 r‖s 拼接应为 64 字节",
  "the digest has {} bytes instead of 32": "杂凑值有 {1} 字节，而不是 32 字节",
  "the signature is not a DER sequence of two integers": "签名不是由两个整数组成的 DER 序列",
  "the signature is not strict DER: an integer has a missing or needless sign byte":
    "签名不是严格的 DER：某个整数缺少或多出了符号字节",
  "the signature is not strict DER: extra bytes follow it": "签名不是严格的 DER：后面有多余的字节",
  "the signer ID is longer than the limit of 8,191 bytes": "用户 ID 超过了 8,191 字节的上限",
  "SM2 cannot encrypt an empty message": "SM2 不能加密空消息",
  "the SM2 ciphertext is too short or malformed": "SM2 密文太短或格式有误",
  "C1C3C2 and C1C2C3 look the same without the key": "没有私钥就无法区分 C1C3C2 和 C1C2C3",
  "the data is longer than the algorithm allows": "数据超过了算法允许的长度",
  "the random source failed": "随机数源不可用",

  // SM4
  "an SM4 key is 16 bytes, or 32 for XTS": "SM4 密钥应为 16 字节，XTS 为 32 字节",
  "an IV is 16 bytes, but 7 to 13 for CCM, at least 1 for GCM, and absent for ECB":
    "IV 应为 16 字节；CCM 为 7 到 13 字节，GCM 至少 1 字节，ECB 不使用 IV",
  "the data does not fill whole blocks of 16 bytes": "数据长度不是 16 字节的整数倍",
  "XTS needs at least 16 bytes": "XTS 至少需要 16 字节",
  "the padding is wrong: the data, key or IV differs": "填充有误：数据、密钥或 IV 不一致",
  "the tag does not match: the data, key, IV or AAD differs": "认证标签不匹配：数据、密钥、IV 或 AAD 不一致",
  "the ciphertext is shorter than its tag": "密文比认证标签还短",
};
