package org.jadeseal;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.spec.AlgorithmParameterSpec;
import javax.crypto.MacSpi;

/** Macs {@code ZUC-128}, {@code ZUC-256}, {@code ZUC-256-64} and {@code ZUC-256-32}. */
final class ZucMac extends MacSpi {
  private final Handle state = new Handle();
  private final int keyBits;
  private final int tagLength;
  private ZucSetup setup;
  private boolean running;

  ZucMac(int keyBits, int tagLength) {
    this.keyBits = keyBits;
    this.tagLength = tagLength;
  }

  @Override
  protected int engineGetMacLength() {
    return tagLength;
  }

  @Override
  protected void engineInit(Key key, AlgorithmParameterSpec spec)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    setup = new ZucSetup(keyBits, key, spec, this::start);
  }

  @Override
  protected void engineUpdate(byte value) {
    engineUpdate(new byte[] {value}, 0, 1);
  }

  @Override
  protected void engineUpdate(byte[] data, int offset, int length) {
    NativeZuc.core().macUpdate(started(), data, offset, length);
  }

  @Override
  protected byte[] engineDoFinal() {
    byte[] tag = NativeZuc.core().macFinish(started());
    running = false;
    return tag;
  }

  @Override
  protected void engineReset() {
    running = false;
  }

  private void start(ZucSetup given) {
    NativeZuc.core().macStart(state, given.key, given.iv, tagLength);
    running = true;
  }

  private Handle started() {
    if (!running) {
      start(setup);
    }
    return state;
  }
}
