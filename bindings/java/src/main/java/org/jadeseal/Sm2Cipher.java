package org.jadeseal;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import javax.crypto.BadPaddingException;
import javax.crypto.IllegalBlockSizeException;

/** Cipher {@code SM2}. Its mode chooses the layout that it writes; it reads them all. */
final class Sm2Cipher extends WholeMessageCipher {
  /** 04, x, y and C3. */
  private static final int OVERHEAD = 97;
  /** Two headers of 6 bytes, two INTEGERs of 35, and C3 in 34. */
  private static final int MOST_DER_OVERHEAD = 116;
  /** A compressed C1, and C3. */
  private static final int LEAST_OVERHEAD = 65;

  private Sm2.Layout layout = Sm2.Layout.C1C2C3;
  private PublicEcKey recipient;
  private UsableKey key;

  @Override
  protected void engineSetMode(String name) throws NoSuchAlgorithmException {
    if (name.equalsIgnoreCase("C1C3C2")) {
      layout = Sm2.Layout.C1C3C2;
    } else if (name.equalsIgnoreCase("DER")) {
      layout = Sm2.Layout.DER;
    } else if (!name.equalsIgnoreCase("C1C2C3") && !name.equalsIgnoreCase("NONE")) {
      throw new NoSuchAlgorithmException("SM2's modes are C1C2C3 (or NONE), C1C3C2 and DER");
    }
  }

  @Override
  protected int engineGetKeySize(Key anyKey) {
    return 256;
  }

  @Override
  int finalLength(int length) {
    int total = Math.addExact(held.size(), length);
    if (key != null) {
      return Math.max(0, total - LEAST_OVERHEAD);
    }
    return Math.addExact(total, layout == Sm2.Layout.DER ? MOST_DER_OVERHEAD : OVERHEAD);
  }

  @Override
  protected byte[] engineGetIV() {
    return null;
  }

  @Override
  protected void engineInit(
      int operation, Key anyKey, AlgorithmParameterSpec spec, SecureRandom random)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    if (spec != null) {
      throw new InvalidAlgorithmParameterException("SM2 encryption takes no parameters");
    }
    recipient = encrypts(operation) ? Scheme.SM2.publicKey(anyKey) : null;
    key = encrypts(operation) ? null : UsableKey.of(Scheme.SM2, anyKey);
    held.clear();
  }

  @Override
  Limit limit() {
    return key == null ? Limit.PLAINTEXT : Limit.CIPHERTEXT;
  }

  @Override
  byte[] process(byte[] input, int offset, int length)
      throws IllegalBlockSizeException, BadPaddingException {
    return key == null ? recipient.encrypt(input, offset, length, layout)
        : key.decrypt(input, offset, length, layout);
  }
}
