package org.jadeseal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Compiles each Java block of the manual against the jar, and runs it with assertions on. A block
 * is imports and then statements; java.security and java.nio.charset need no import.
 */
class ManualTest {
  private static final Path ROOT = Path.of("../..");
  private static final Pattern BLOCK = Pattern.compile("(?ms)^```java\\R(.*?)^```");
  private static final Pattern IMPORT = Pattern.compile("(?m)^import .*$");
  private static final String PROGRAM = """
      import java.security.*;
      import java.nio.charset.*;
      %s
      class Example {
        public static void main(String[] commandLine) throws Exception {
      %s
        }
      }
      """;

  @TempDir
  Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"README.md", "docs/java.md", "docs/from-bouncy-castle.md"})
  void thePagesExamplesRun(String page) throws Exception {
    List<String> blocks = blocks(page);
    assertFalse(blocks.isEmpty());
    Path bouncyCastle =
        Path.of(Support.BC.getClass().getProtectionDomain().getCodeSource().getLocation().toURI());
    String more = page.contains("bouncy") ? File.pathSeparator + bouncyCastle : "";
    for (String block : blocks) {
      Jvm run = run(block, Jvm.JAR + more);
      assertEquals(0, run.status(), page + ":\n" + block + run.output());
    }
  }

  @Test
  void aWrongExampleFails() throws Exception {
    Jvm run = run("assert org.jadeseal.Sm3.hash(new byte[0]).length == 31;", Jvm.JAR.toString());
    assertNotEquals(0, run.status());
    assertTrue(run.output().contains("AssertionError"), run.output());
  }

  private static List<String> blocks(String page) throws IOException {
    return BLOCK.matcher(Files.readString(ROOT.resolve(page))).results()
        .map(block -> block.group(1)).toList();
  }

  private Jvm run(String block, String classPath) throws Exception {
    String imports =
        IMPORT.matcher(block).results().map(MatchResult::group).collect(Collectors.joining("\n"));
    Path source = Files.writeString(folder.resolve("Example.java"),
        PROGRAM.formatted(imports, IMPORT.matcher(block).replaceAll("")));
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    int status = ToolProvider.getSystemJavaCompiler().run(
        null, errors, errors, "-encoding", "UTF-8", "-cp", classPath, source.toString());
    assertEquals(0, status, errors.toString(UTF_8));
    return Jvm.run(
        folder, Map.of(), List.of("-ea", "-cp", classPath + File.pathSeparator + ".", "Example"));
  }
}
