package org.jadeseal;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.ProviderException;
import java.util.Locale;
import java.util.Random;

/**
 * Loads the library inside the jar. Each class loader unpacks its own copy into a new private
 * directory: the JVM gives a file to one loader only, and no other user can replace this one.
 */
final class NativeLibrary {
  private static final String DIRECTORY_PROPERTY = "jadeseal.native.dir";

  private static boolean loaded;

  private NativeLibrary() {}

  static synchronized void load() {
    if (loaded) {
      return;
    }
    String name = System.mapLibraryName("jadeseal_jni");
    String platform = platform();
    String parent = System.getProperty(DIRECTORY_PROPERTY, System.getProperty("java.io.tmpdir"));
    try (InputStream library = Native.class.getResourceAsStream(platform + "/" + name)) {
      if (library == null) {
        throw new ProviderException("this Jadeseal jar has no native library for " + platform
            + ": build one there with `make java`");
      }
      unpackAndLoad(library, Paths.get(parent).toAbsolutePath(), name);
    } catch (IOException | UnsatisfiedLinkError e) {
      throw new ProviderException("cannot load Jadeseal's native library from " + parent + " (" + e
          + "): -D" + DIRECTORY_PROPERTY + " can name a writable directory that is not noexec", e);
    }
    loaded = true;
  }

  private static void unpackAndLoad(InputStream library, Path parent, String name)
      throws IOException {
    Path directory = newPrivateDirectory(parent);
    Path file = directory.resolve(name);
    try {
      Files.copy(library, file);
      System.load(file.toString());
    } finally {
      // A loaded library stays mapped after its file has gone.
      file.toFile().delete();
      directory.toFile().delete();
    }
  }

  /**
   * Files.createTempDirectory would ask the JCA for randomness, and the JCA may be loading this
   * provider. The name need not be secret: creation fails on anything that is already there.
   */
  private static Path newPrivateDirectory(Path parent) throws IOException {
    boolean posix = parent.getFileSystem().supportedFileAttributeViews().contains("posix");
    FileAttribute<?>[] ownerOnly = !posix ? new FileAttribute<?>[0] : new FileAttribute<?>[] {
        PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------"))};
    Random names = new Random();
    while (true) {
      try {
        return Files.createDirectory(
            parent.resolve("jadeseal" + Long.toHexString(names.nextLong())), ownerOnly);
      } catch (FileAlreadyExistsException e) {
        // Try another name.
      }
    }
  }

  /** The name that {@code uname -sm} gives, as part.mk spells it. */
  private static String platform() {
    String system = System.getProperty("os.name").toLowerCase(Locale.ROOT);
    String machine = System.getProperty("os.arch").toLowerCase(Locale.ROOT);
    return system.replace("mac os x", "darwin") + "-" + machine.replace("amd64", "x86_64");
  }
}
