package org.jadeseal;

import static org.jadeseal.Support.OURS;
import static org.jadeseal.Support.assertRefused;
import static org.jadeseal.Support.bytes;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cn.hutool.crypto.SecureUtil;
import cn.hutool.crypto.asymmetric.KeyType;
import java.security.Security;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import org.bouncycastle.crypto.engines.SM2Engine;
import org.jadeseal.hutool.SM2;
import org.jadeseal.hutool.SmUtil;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The way across for Hutool's callers, against Hutool itself. */
class HutoolTest {
  private final cn.hutool.crypto.asymmetric.SM2 theirs = cn.hutool.crypto.SmUtil.sm2();

  @AfterEach
  void restore() {
    cn.hutool.crypto.GlobalBouncyCastleProvider.setUseBouncyCastle(true);
    Security.removeProvider(JadesealProvider.PROVIDER_NAME);
    Security.removeProvider("BC");
  }

  @Test
  void itsHookMovesSm3AndSm4ButNotHmac() {
    String hash = cn.hutool.crypto.SmUtil.sm3("订单");
    var before = cn.hutool.crypto.SmUtil.sm4(bytes(16));
    Security.insertProviderAt(OURS, 1);
    assertEquals("BC",
        cn.hutool.crypto.SmUtil.sm4(bytes(16)).getCipher().getProvider().getName());
    SecureUtil.disableBouncyCastle();
    var sm3 = cn.hutool.crypto.SmUtil.sm3();
    var sm4 = cn.hutool.crypto.SmUtil.sm4(bytes(16));
    assertEquals(hash, sm3.digestHex("订单"));
    assertEquals(before.encryptHex("订单"), sm4.encryptHex("订单"));
    assertEquals(List.of(OURS, OURS),
        List.of(sm3.getDigest().getProvider(), sm4.getCipher().getProvider()));
    assertInstanceOf(cn.hutool.crypto.digest.mac.BCHMacEngine.class,
        cn.hutool.crypto.SmUtil.hmacSm3(bytes(16)).getEngine());
  }

  @Test
  void keysAreReadAndWrittenAsHutoolDoes() {
    String point = HexFormat.of().formatHex(theirs.getQ(false));
    for (SM2 ours : List.of(SmUtil.sm2(theirs.getDHex(), point),
        SmUtil.sm2(theirs.getPrivateKeyBase64(), theirs.getPublicKeyBase64()),
        SmUtil.sm2(theirs.getDBigInteger().toByteArray(), theirs.getQ(true)),
        SmUtil.sm2(theirs.getPrivateKey().getEncoded(), theirs.getPublicKey().getEncoded()),
        SmUtil.sm2(Base64.getEncoder().encodeToString(theirs.getD()), point),
        SmUtil.sm2(theirs.getPrivateKey(), theirs.getPublicKey()),
        new SM2(theirs.getDHex(), point.substring(2, 66), point.substring(66)))) {
      var back = cn.hutool.crypto.SmUtil.sm2(ours.getPrivateKeyBase64(), ours.getPublicKeyBase64());
      assertEquals(List.of(theirs.getDHex(), theirs.getDHex()),
          List.of(ours.getDHex(), back.getDHex()));
      assertArrayEquals(theirs.getQ(true), ours.getQ(true));
      assertArrayEquals(back.getQ(false), ours.getQ(false));
    }
    assertRefused(IllegalArgumentException.class, "half",
        () -> SmUtil.sm2(null, point.substring(2, 66)));
    assertRefused(IllegalArgumentException.class, "private key",
        () -> SmUtil.sm2(null, point).sign(bytes(1)));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void everyCallCrossesBothWays(boolean otherForms) {
    SM2 ours = SmUtil.sm2(theirs.getPrivateKey(), theirs.getPublicKey());
    if (otherForms) {
      ours.setMode(SM2Engine.Mode.C1C2C3).usePlainEncoding();
      theirs.setMode(SM2Engine.Mode.C1C2C3).usePlainEncoding();
    }
    KeyType in = KeyType.PublicKey;
    KeyType out = KeyType.PrivateKey;
    for (String sent : List.of(
        ours.encryptHex("订单", in), ours.encryptBase64("订单", in), ours.encryptBcd("订单", in))) {
      assertEquals("订单", theirs.decryptStr(sent, out));
    }
    for (String sent : List.of(theirs.encryptHex("订单", in), theirs.encryptBase64("订单", in))) {
      assertEquals("订单", ours.decryptStr(sent, out));
    }
    assertTrue(theirs.verify(bytes(9), ours.sign(bytes(9))));
    assertTrue(ours.verify(bytes(9), theirs.sign(bytes(9), bytes(3)), bytes(3)));
    assertFalse(ours.verify(bytes(9), theirs.sign(bytes(9), bytes(3))));
    assertFalse(ours.verify(bytes(9), bytes(5)));
    assertTrue(theirs.verifyHex("00ff", ours.signHex("00ff", "0102"), "0102"));
    assertTrue(ours.verifyHex("00ff", theirs.signHexFromHex("00ff")));
    assertRefused(IllegalArgumentException.class, "PublicKey", () -> ours.encrypt(bytes(1), out));
    byte[] der = SmUtil.sm2().sign(bytes(1));
    assertArrayEquals(cn.hutool.crypto.SmUtil.rsAsn1ToPlain(der), SmUtil.rsAsn1ToPlain(der));
    assertArrayEquals(der, SmUtil.rsPlainToAsn1(SmUtil.rsAsn1ToPlain(der)));
  }
}
