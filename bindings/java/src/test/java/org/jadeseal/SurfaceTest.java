package org.jadeseal;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Programs written against a release keep working, so a line of surface.txt never goes. */
class SurfaceTest {
  @Test
  void theJarHasAllThatWasRecordedAndNoMore() throws Exception {
    Set<String> found = Surface.of(Jvm.JAR);
    List<String> recorded = Files.readAllLines(Path.of("surface.txt"));
    assertEquals(List.of(), recorded.stream().filter(line -> !found.contains(line)).toList(),
        "these have disappeared");
    recorded.forEach(found::remove);
    assertEquals("", String.join("\n", found), "add these to surface.txt");
  }
}
