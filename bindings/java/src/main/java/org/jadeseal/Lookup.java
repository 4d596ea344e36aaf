package org.jadeseal;

import java.lang.reflect.Method;
import java.security.NoSuchAlgorithmException;
import java.security.Security;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * One request for a service that other providers offer too, such as KeyFactory {@code EC}.
 *
 * <p>A caller that named Jadeseal gets its work on every curve that it has. One that named no
 * provider gets what it would without Jadeseal, unless the curve is SM2 or the others refuse.
 */
final class Lookup {
  private static final ThreadLocal<Boolean> ASKING_OTHERS = new ThreadLocal<>();
  /** A StackWalker, or null on Java 8. A Throwable costs more the deeper the stack is. */
  private static final Object WALKER;
  private static final Method WALK;

  /** As the caller spelled it, since an alias may mean something else to another provider. */
  final String algorithm;
  final boolean named;

  interface Step<T, E extends Exception> {
    T run() throws E, NoSuchAlgorithmException;
  }

  static {
    Object walker = null;
    Method walk;
    try {
      Class<?> type = Class.forName("java.lang.StackWalker");
      walk = type.getMethod("walk", Function.class);
      walker = type.getMethod("getInstance").invoke(null);
    } catch (ReflectiveOperationException e) {
      walk = null;
    }
    WALKER = walker;
    WALK = walk;
  }

  Lookup(String algorithm, boolean named) {
    this.algorithm = algorithm;
    this.named = named;
  }

  /**
   * Whether the JCA's search of all providers called the method that calls this one. The JCA tells
   * a provider nothing else that separates the two kinds of caller.
   */
  static boolean isSearch() {
    Function<Stream<?>, Object> third = frames -> frames.skip(2).findFirst().orElse(null);
    try {
      Object frame = WALK == null ? third.apply(Stream.of(new Throwable().getStackTrace()))
          : WALK.invoke(WALKER, third);
      return String.valueOf(frame).contains("sun.security.jca.ProviderList");
    } catch (ReflectiveOperationException e) {
      throw new AssertionError(e);
    }
  }

  static boolean isAskingOthers() {
    return ASKING_OTHERS.get() != null;
  }

  /** Runs a step during which the JCA does not find Jadeseal's shared services. */
  static <T, E extends Exception> T askOthers(Step<T, E> step) throws E, NoSuchAlgorithmException {
    Boolean before = ASKING_OTHERS.get();
    ASKING_OTHERS.set(true);
    try {
      return step.run();
    } finally {
      ASKING_OTHERS.set(before);
    }
  }

  /**
   * Gives work on a curve, null if unknown, to the side that it belongs to, and then to the other.
   * The first refusal is the one thrown. A caller may have taken the provider's name from another
   * object, so even a named request is passed on, if Jadeseal is installed and lacks the curve.
   */
  <T, E extends Exception> T route(Curve curve, Class<E> refusal, Step<T, E> own, Step<T, E> others)
      throws E {
    E first = null;
    boolean ownOnly = curve == Curve.SM2 || named && (curve != null || !isInstalled());
    boolean ownTurn = ownOnly || named;
    for (int turn = ownOnly ? 1 : 0; turn < 2; turn++, ownTurn = !ownTurn) {
      try {
        return ownTurn ? own.run() : askOthers(others);
      } catch (RuntimeException e) {
        if (!refusal.isInstance(e)) {
          throw e;
        }
        first = first == null ? refusal.cast(e) : first;
      } catch (NoSuchAlgorithmException e) {
        // No other provider has this name.
      } catch (Exception e) {
        first = first == null ? refusal.cast(e) : first;
      }
    }
    throw first;
  }

  private static boolean isInstalled() {
    return Security.getProvider(JadesealProvider.PROVIDER_NAME) != null;
  }
}
