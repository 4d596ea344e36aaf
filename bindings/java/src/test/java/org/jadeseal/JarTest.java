package org.jadeseal;

import static org.jadeseal.Jvm.JAR;
import static org.jadeseal.Support.assertRefused;
import static org.jadeseal.Support.bytes;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.Provider;
import java.security.ProviderException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.jar.JarFile;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The built jar, and the boundary with native code. */
class JarTest {
  @TempDir
  Path folder;

  /** Runs a program from a folder that holds only it and the jar, and returns what it printed. */
  private String run(Class<?> program, Map<String, String> environment, String... options)
      throws Exception {
    for (Class<?> member : program.getNestMembers()) {
      String file = member.getName().replace('.', '/') + ".class";
      Files.createDirectories(folder.resolve(file).getParent());
      try (InputStream code = program.getResourceAsStream("/" + file)) {
        Files.write(folder.resolve(file), code.readAllBytes());
      }
    }
    Files.write(folder.resolve("jadeseal.jar"), Files.readAllBytes(JAR));
    List<String> arguments = new ArrayList<>(List.of(options));
    arguments.addAll(List.of("-cp", "jadeseal.jar:.", program.getName()));
    return Jvm.run(folder, environment, arguments).output();
  }

  @Test
  void worksFromAnEmptyFolderAndLeavesNothingBehind() throws Exception {
    Path temporary = Files.createDirectory(folder.resolve("tmp"));
    assertEquals("verified true\n",
        run(Hello.class, Map.of(), "-Xcheck:jni", "-Djava.io.tmpdir=" + temporary));
    assertEquals(0, temporary.toFile().list().length);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void loadsFromJavaSecurityWhileATemporaryFileIsMade(boolean race) throws Exception {
    Files.writeString(folder.resolve("first"), """
        security.provider.1=org.jadeseal.JadesealProvider
        security.provider.2=SUN
        """);
    assertEquals("Jadeseal\n",
        run(Registered.class, Map.of(), "-Djava.security.properties=first", "-Drace=" + race));
  }

  @Test
  void aNamedDirectoryReplacesAnUnusableTemporaryOne() throws Exception {
    String unusable = "-Djava.io.tmpdir=jadeseal.jar/below";
    assertContains("-Djadeseal.native.dir", run(Hello.class, Map.of(), unusable));
    assertContains("verified true",
        run(Hello.class, Map.of(), unusable, "-Djadeseal.native.dir=."));
  }

  @Test
  void explainsAnUnsupportedPlatformOrBackEnd() throws Exception {
    String refusal = run(Hello.class, Map.of(), "-Dos.name=Linux", "-Dos.arch=vax");
    assertContains("no native library for linux-vax", refusal);
    assertContains("-Djadeseal.native.path=FILE", refusal);
    String output = run(Hello.class, Map.of("JADESEAL_BACKEND", "abacus"));
    assertContains("ProviderException: JADESEAL_BACKEND", output);
  }

  @Test
  void aNamedLibraryServesAnyPlatform() throws Exception {
    String name = System.mapLibraryName("jadeseal_jni");
    try (InputStream library =
        Native.class.getResourceAsStream(NativePlatform.name() + "/" + name)) {
      Files.copy(library, folder.resolve("own-" + name));
    }
    assertEquals("verified true\n",
        run(Hello.class, Map.of(), "-Dos.arch=vax", "-Djadeseal.native.path=own-" + name));
    assertContains("cannot load the library that -Djadeseal.native.path names",
        run(Hello.class, Map.of(), "-Djadeseal.native.path=absent"));
  }

  @ParameterizedTest
  @CsvSource({
    "Linux, amd64, /usr/lib64/libc-2.17.so, linux-x86_64",
    "Linux, amd64, /opt/ld-musl-notes/libjvm.so, linux-x86_64",
    "Linux, amd64, /lib/ld-musl-x86_64.so.1, linux-x86_64-musl",
    "Linux, aarch64, /usr/lib/aarch64-linux-musl/libc.so, linux-aarch64-musl",
    "Linux, loongarch64, /usr/lib64/libc.so.6, linux-loongarch64",
    "Windows Server 2019, amd64, '', windows-x86_64",
    "Mac OS X, x86_64, '', darwin-x86_64",
    "Mac OS X, aarch64, '', darwin-aarch64",
  })
  void picksBySystemCpuAndCLibrary(String system, String cpu, String mapped, String expected) {
    assertEquals(expected, NativePlatform.name(system, cpu, mapped));
  }

  @Test
  @Tag("memory")
  void sixteenThreadsMakeAndDropKeysInSteadyMemory() throws Exception {
    assumeTrue(Files.exists(Soak.STATUS), "needs Linux's /proc");
    String output = run(Soak.class, Map.of("MALLOC_ARENA_MAX", "1"),
        "-Xms8m", "-Xmx8m", "-XX:+AlwaysPreTouch");
    Matcher growth = Pattern.compile("300000 keys, grew (-?\\d+) KiB\n").matcher(output);
    assertTrue(growth.matches(), output);
    // Keys that were never freed would be 40,000 KiB.
    assertTrue(Integer.parseInt(growth.group(1)) < 10000, output);
  }

  @Test
  void aLimitComesBeforeAnyCopyAndALackOfMemoryIsAnError() throws Exception {
    assumeTrue(Files.isExecutable(Path.of(Starved.PRLIMIT)), "needs Linux's prlimit");
    assertEquals("""
        encrypt: IllegalBlockSizeException, 256 MiB
        decrypt: BadPaddingException, 256 MiB
        update: IllegalStateException, 256 MiB
        doFinal: IllegalBlockSizeException, 256 MiB
        buffer: IllegalBlockSizeException, 256 MiB
        first copy: OutOfMemoryError
        second copy: OutOfMemoryError
        then: 98
        """, run(Starved.class, Map.of("MALLOC_ARENA_MAX", "1"), "-Xms400m", "-Xmx400m", "-Xmn8m"));
  }

  @Test
  void loadsInTwoClassLoadersAtOnce() throws Exception {
    URL[] path = {JAR.toUri().toURL()};
    try (URLClassLoader first = new URLClassLoader(path, null);
        URLClassLoader second = new URLClassLoader(path, null)) {
      for (ClassLoader loader : List.of(first, second)) {
        Provider provider = (Provider) loader.loadClass(JadesealProvider.class.getName())
            .getConstructor().newInstance();
        assertSame(loader, provider.getClass().getClassLoader());
        assertArrayEquals(Sm3.hash(bytes(9)),
            MessageDigest.getInstance("SM3", provider).digest(bytes(9)));
      }
    }
  }

  @Test
  void isJava8Bytecode() throws Exception {
    try (JarFile jar = new JarFile(JAR.toFile())) {
      byte[] code = jar.getInputStream(jar.getEntry("org/jadeseal/Native.class")).readAllBytes();
      assertEquals(52, code[7]);
    }
  }

  @Test
  void aPanicOrABadArrayBecomesAnException() {
    Native core = Native.core();
    assertRefused(ProviderException.class, "a bug", () -> core.checkSize(99, 0));
    assertThrows(NullPointerException.class, () -> core.readSpki(null));
    assertThrows(ArrayIndexOutOfBoundsException.class,
        () -> core.hashOnce(0, null, bytes(4), 5, new byte[32]));
    Handle hash = new Handle();
    assertThrows(IllegalStateException.class, () -> core.hashUpdate(hash, bytes(4), 0, 4));
    core.hashStart(hash, 0, null);
    assertThrows(IllegalStateException.class, () -> core.writePrivate(hash, Native.RAW));
  }

  private static void assertContains(String expected, String output) {
    assertTrue(output.contains(expected), output);
  }
}
