package org.jadeseal;

import java.io.IOException;
import java.security.AlgorithmParametersSpi;
import java.security.InvalidAlgorithmParameterException;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.InvalidParameterSpecException;
import java.util.Arrays;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.IvParameterSpec;

/** AlgorithmParameters of SM4: an OCTET STRING, or RFC 5084's nonce and tag length. */
final class Sm4Parameters extends AlgorithmParametersSpi {
  /** What RFC 5084 means by an absent length. */
  private static final int IMPLIED_TAG_LENGTH = 12;
  /** Keeps every DER length to one byte. */
  private static final int LONGEST_IV = 122;

  private final Sm4Mode mode;
  private Sm4Options options;

  Sm4Parameters(Sm4Mode mode) {
    this.mode = mode;
  }

  @Override
  protected void engineInit(AlgorithmParameterSpec spec) throws InvalidParameterSpecException {
    try {
      options = Sm4Options.read(mode, spec);
    } catch (InvalidAlgorithmParameterException e) {
      throw new InvalidParameterSpecException(e.getMessage());
    }
  }

  /** Takes the fields from where they must be, and checks them by encoding them again. */
  @Override
  protected void engineInit(byte[] der) throws IOException {
    int start = mode.isAuthenticated() ? 4 : 2;
    int end = der.length < start ? -1 : start + der[start - 1];
    if (end >= start && end <= der.length) {
      boolean stated = end < der.length;
      int tagLength = stated ? der[der.length - 1] & 0xff : IMPLIED_TAG_LENGTH;
      options = new Sm4Options(Arrays.copyOfRange(der, start, end), tagLength, Native.EMPTY);
      if (Arrays.equals(der, encode(stated))) {
        return;
      }
    }
    throw new IOException("the bytes are not the DER parameters of this SM4 mode");
  }

  @Override
  protected void engineInit(byte[] der, String format) throws IOException {
    EcParameters.checkFormat(format);
    engineInit(der);
  }

  @Override
  protected <T extends AlgorithmParameterSpec> T engineGetParameterSpec(Class<T> type)
      throws InvalidParameterSpecException {
    if (mode.isAuthenticated() && type.isAssignableFrom(GCMParameterSpec.class)) {
      return type.cast(new GCMParameterSpec(8 * options.tagLength, options.iv));
    }
    if (type.isAssignableFrom(IvParameterSpec.class)) {
      return type.cast(new IvParameterSpec(options.iv));
    }
    throw new InvalidParameterSpecException("these parameters are no " + type.getName());
  }

  @Override
  protected byte[] engineGetEncoded() throws IOException {
    return encode(options.tagLength != IMPLIED_TAG_LENGTH);
  }

  @Override
  protected byte[] engineGetEncoded(String format) throws IOException {
    EcParameters.checkFormat(format);
    return engineGetEncoded();
  }

  @Override
  protected String engineToString() {
    return "SM4 IV " + Bytes.hex(options.iv, 0, options.iv.length);
  }

  private byte[] encode(boolean statesTagLength) throws IOException {
    if (options.iv.length > LONGEST_IV) {
      throw new IOException("the limit for an encoded IV is " + LONGEST_IV + " bytes");
    }
    byte[] iv = Der.wrap(Der.OCTET_STRING, options.iv);
    byte[] tag = Der.wrap(Der.INTEGER, new byte[] {(byte) options.tagLength});
    return mode.isAuthenticated()
        ? Der.wrap(Der.SEQUENCE, iv, statesTagLength ? tag : Native.EMPTY) : iv;
  }
}
