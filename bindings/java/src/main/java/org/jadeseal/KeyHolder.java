package org.jadeseal;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.ProviderException;

/** The Java side of a key that is held elsewhere, which the native library calls. */
final class KeyHolder {
  private static final int SIGN_DIGEST = 0;
  private static final int SIGN_MESSAGE = 1;

  /** Each is null if the key cannot do that. */
  ExternalKey.DigestSigner digestSigner;
  ExternalKey.MessageSigner messageSigner;
  ExternalKey.Decrypter decrypter;

  /** The decrypter is offered the layouts in turn. The public key is null if it is unknown. */
  Handle toHandle(PublicEcKey publicKey, Sm2.Layout... layouts) {
    byte[] numbers = new byte[layouts.length];
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] = (byte) layouts[i].number();
    }
    Handle handle = new Handle();
    handle.companion = this;
    byte[] point = publicKey == null ? null : publicKey.point;
    NativeKeys.core().hold(handle, this, point, messageSigner != null, numbers);
    return handle;
  }

  /** The native library calls this by name. What it throws passes through to the caller. */
  byte[] perform(int operation, byte[] data, byte[] id) {
    try {
      switch (operation) {
        case SIGN_DIGEST:
          return able(digestSigner, "sign a digest").sign(data);
        case SIGN_MESSAGE:
          return messageSigner.sign(data, id);
        default:
          return able(decrypter, "decrypt").decrypt(data);
      }
    } catch (GeneralSecurityException | IOException e) {
      throw new ProviderException("the key's holder failed: " + e.getMessage(), e);
    }
  }

  private static <T> T able(T function, String work) {
    if (function == null) {
      throw new ProviderException("this key cannot " + work);
    }
    return function;
  }
}
