package org.jadeseal;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.spec.AlgorithmParameterSpec;
import javax.crypto.MacSpi;

/** Mac {@code SM4-GMAC}: the tag of GCM over additional data alone. */
final class Gmac extends MacSpi {
  /** Null once its IV has made a tag. */
  private Sm4Setup setup;
  private GcmStream stream;

  @Override
  protected int engineGetMacLength() {
    return 16;
  }

  @Override
  protected void engineInit(Key key, AlgorithmParameterSpec spec)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    Sm4Options options = Sm4Options.read(Sm4Mode.GCM, spec);
    if (options.iv.length == 0 || options.tagLength != 16 || options.aad.length > 0) {
      throw new InvalidAlgorithmParameterException("GMAC takes an IV, and its tag is 128 bits");
    }
    setup = new Sm4Setup(Sm4Mode.GCM, Padding.NONE, true, Bytes.ofSecretKey(key), options.iv, 16);
    stream = null;
  }

  @Override
  protected void engineUpdate(byte value) {
    engineUpdate(new byte[] {value}, 0, 1);
  }

  @Override
  protected void engineUpdate(byte[] data, int offset, int length) {
    started().updateAad(data, offset, length);
  }

  @Override
  protected byte[] engineDoFinal() {
    byte[] tag = started().finish();
    setup = null;
    return tag;
  }

  @Override
  protected void engineReset() {
    stream = null;
  }

  private GcmStream started() {
    if (setup == null) {
      throw new IllegalStateException("GMAC needs init with a new IV for each message");
    }
    if (stream == null) {
      stream = new GcmStream(setup);
    }
    return stream;
  }
}
