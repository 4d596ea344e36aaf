package org.jadeseal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Provider;
import java.util.Arrays;
import java.util.Collections;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Makes and drops keys on 16 threads, and prints how far the resident memory grew. */
final class Soak {
  static final Path STATUS = Paths.get("/proc/self/status");
  private static final int THREADS = 16;
  private static final Provider PROVIDER = new JadesealProvider();
  private static final KeyPair SHARED = Keys.generate(Curve.SM2);

  private Soak() {}

  public static void main(String[] arguments) throws Exception {
    ExecutorService pool = Executors.newFixedThreadPool(THREADS);
    try {
      int keys = run(pool, 100_000);
      long warm = residentKib();
      keys += run(pool, 200_000);
      System.out.println(keys + " keys, grew " + (residentKib() - warm) + " KiB");
    } finally {
      pool.shutdown();
    }
  }

  private static int run(ExecutorService pool, int keys) throws Exception {
    Callable<Integer> task = () -> work(keys / THREADS);
    int made = 0;
    for (Future<Integer> result : pool.invokeAll(Collections.nCopies(THREADS, task))) {
      made += result.get();
    }
    return made;
  }

  private static int work(int keys) throws Exception {
    KeyPairGenerator generator = KeyPairGenerator.getInstance("SM2", PROVIDER);
    int made = 0;
    while (made < keys) {
      KeyPair pair = generator.generateKeyPair();
      if (made++ % 256 == 0) {
        use(pair);
        use(SHARED);
      }
    }
    return made;
  }

  private static void use(KeyPair pair) throws Exception {
    byte[] key = Arrays.copyOf(Sm3.hash(pair.getPublic().getEncoded()), 16);
    byte[] sealed = Sm4.encryptGcm(key, key, null, key);
    byte[] sent = Sm2.encrypt(pair.getPublic(), sealed, Sm2.Layout.DER);
    if (!Arrays.equals(key, Sm4.decryptGcm(key, key, null, Sm2.decrypt(pair.getPrivate(), sent)))
        || !Sm2.verify(pair.getPublic(), sent, Sm2.sign(pair.getPrivate(), sent))) {
      throw new AssertionError("a thread got a wrong result");
    }
  }

  private static long residentKib() throws IOException {
    return Long.parseLong(Files.readString(STATUS).split("VmRSS:")[1].split("kB")[0].trim());
  }
}
