package org.jadeseal;

import java.security.GeneralSecurityException;
import java.security.PublicKey;
import java.security.UnrecoverableKeyException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;

/** Who can open a sealed file. Each {@code with} method returns a changed copy. */
public final class SealOptions extends Options<SealOptions> {
  private List<PublicKey> keys;
  private char[] password;
  /** Zero is the default. */
  private int iterations;

  private SealOptions() {}

  /** The holder of any of these 1 to 256 SM2 keys. */
  public static SealOptions toKeys(Collection<? extends PublicKey> keys) {
    return new SealOptions().changed(copy -> copy.keys = new ArrayList<>(keys));
  }

  /** Whoever knows the password. The array is not copied, so wiping it leaves nothing behind. */
  public static SealOptions toPassword(char[] password) {
    return new SealOptions().changed(copy -> copy.password = Objects.requireNonNull(password));
  }

  /** Sets the iteration count of PBKDF2 for a password. */
  public SealOptions withIterations(int count) {
    if (password == null) {
      throw new IllegalStateException("only a password has an iteration count");
    }
    return changed(copy -> copy.iterations = positive(count, "iterations"));
  }

  Handle start() throws GeneralSecurityException {
    Handle state = new Handle();
    if (password == null) {
      NativePki.core().sealToKeys(state, PublicEcKey.points(keys));
      return state;
    }
    // Sealing under a wiped array would look like success, and lose the data.
    int anyBits = 0;
    for (char unit : password) {
      anyBits |= unit;
    }
    if (password.length > 0 && anyBits == 0) {
      throw new UnrecoverableKeyException("the password has been wiped");
    }
    return Bytes.withPassword(password, encoded -> {
      NativePki.core().sealWithPassword(state, encoded, iterations);
      return state;
    });
  }
}
