package org.jadeseal;

import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.security.KeyPair;
import java.util.concurrent.Callable;
import javax.crypto.Cipher;

/** Caps its own address space just above what it uses, and then handles large messages. */
final class Starved {
  static final String PRLIMIT = "/usr/bin/prlimit";
  private static final int MIB = 1 << 20;

  private Starved() {}

  public static void main(String[] arguments) throws Exception {
    KeyPair pair = Keys.generate(Curve.SM2);
    Cipher cipher = Cipher.getInstance("SM2", new JadesealProvider());
    cipher.init(Cipher.ENCRYPT_MODE, pair.getPublic());
    // Neither the heap nor native memory will have room for a copy of this.
    byte[] large = new byte[257 * MIB];
    String status = Files.readString(Paths.get("/proc/self/status"));
    long used = 1024 * Long.parseLong(status.split("VmSize:")[1].split("kB")[0].trim());
    new ProcessBuilder(PRLIMIT, "--pid=" + ProcessHandle.current().pid(),
        "--as=" + (used + 100 * MIB)).inheritIO().start().waitFor();

    report("encrypt", () -> Sm2.encrypt(pair.getPublic(), large, Sm2.Layout.DER));
    report("decrypt", () -> Sm2.decrypt(pair.getPrivate(), large));
    report("update", () -> cipher.update(large));
    report("doFinal", () -> cipher.doFinal(large));
    report("buffer", () -> cipher.doFinal(ByteBuffer.wrap(large), ByteBuffer.allocate(1)));
    report("first copy", () -> cipher.doFinal(large, 0, 110 * MIB));
    report("second copy", () -> cipher.doFinal(large, 0, 56 * MIB));
    report("then", () -> cipher.doFinal(large, 0, 1).length);
  }

  private static void report(String what, Callable<Object> call) {
    Object outcome;
    try {
      outcome = call.call();
    } catch (Exception | OutOfMemoryError e) {
      boolean stated = e.getMessage().contains("256 MiB");
      outcome = e.getClass().getSimpleName() + (stated ? ", 256 MiB" : "");
    }
    System.out.println(what + ": " + outcome);
  }
}
