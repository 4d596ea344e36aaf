package org.jadeseal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.Security;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Compiles each Java block of the manual against the jar, and runs it with assertions on. A block
 * is the whole class First, or else imports and then statements, for which java.security and
 * java.nio.charset need no import.
 */
class ManualTest {
  private static final Path CHECKOUT = Path.of("../..");
  private static final Pattern BLOCK = Pattern.compile("(?ms)^```java\\R(.*?)^```");
  private static final Pattern IMPORT = Pattern.compile("(?m)^import .*$");
  private static final String PROGRAM = """
      import java.security.*;
      import java.nio.charset.*;
      %s
      public class First {
        public static void main(String[] commandLine) throws Exception {
      %s
        }
      }
      """;

  @TempDir
  Path folder;

  @ParameterizedTest
  @ValueSource(strings = {
      "README.zh.md", "docs/from-bouncy-castle.zh.md",
      "README.md", "docs/java.md", "docs/java-pki.md", "docs/from-bouncy-castle.md",
      "docs/sm9.md", "docs/zuc.md", "docs/ff1.md", "docs/hardware-keys.md"})
  void thePagesExamplesRun(String page) throws Exception {
    List<String> blocks = blocks(page);
    assertFalse(blocks.isEmpty());
    List<Path> more = page.contains("bouncy")
        ? List.of(jarOf(Support.BC.getClass()), jarOf(cn.hutool.crypto.SmUtil.class)) : List.of();
    for (String block : blocks) {
      assertDoesNotThrow(() -> run(block, more), page + ":\n" + block);
    }
  }

  @Test
  void aWrongExampleFails() {
    String wrong = "assert org.jadeseal.Sm3.hash(new byte[0]).length == 31;";
    assertInstanceOf(AssertionError.class,
        assertThrows(InvocationTargetException.class, () -> run(wrong, List.of())).getCause());
  }

  private static List<String> blocks(String page) throws IOException {
    return BLOCK.matcher(Files.readString(CHECKOUT.resolve(page))).results()
        .map(block -> block.group(1)).toList();
  }

  private static Path jarOf(Class<?> type) throws Exception {
    return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
  }

  /** In a class loader that sees only the JDK and these jars, which is cheaper than a JVM. */
  private void run(String block, List<Path> more) throws Exception {
    String imports =
        IMPORT.matcher(block).results().map(MatchResult::group).collect(Collectors.joining("\n"));
    Path source = Files.writeString(folder.resolve("First.java"), block.contains("class First")
        ? block : PROGRAM.formatted(imports, IMPORT.matcher(block).replaceAll("")));
    List<Path> path = Stream.concat(Stream.of(Jvm.JAR, folder), more.stream()).toList();
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    int status = ToolProvider.getSystemJavaCompiler().run(null, errors, errors, "-proc:none",
        "-encoding", "UTF-8", source.toString(), "-cp",
        path.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator)));
    assertEquals(0, status, errors.toString(UTF_8));
    URL[] urls = new URL[path.size()];
    for (int i = 0; i < urls.length; i++) {
      urls[i] = path.get(i).toUri().toURL();
    }
    try (URLClassLoader loader = new URLClassLoader(urls, ClassLoader.getPlatformClassLoader())) {
      loader.setClassAssertionStatus("First", true);
      loader.loadClass("First").getMethod("main", String[].class)
          .invoke(null, (Object) new String[0]);
    } finally {
      Security.removeProvider(JadesealProvider.PROVIDER_NAME);
      Security.removeProvider("BC");
    }
  }
}
