package org.jadeseal;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.ProviderException;
import java.util.Random;

/**
 * Loads the native library. From the jar, each class loader unpacks its own copy into a new private
 * directory: the JVM gives a file to one loader only, and no other user can replace this one.
 */
final class NativeLibrary {
  private static final String DIRECTORY_PROPERTY = "jadeseal.native.dir";
  private static final String PATH_PROPERTY = "jadeseal.native.path";
  private static final String LIBRARY = "jadeseal_jni";
  private static final String DIRECTORY_PREFIX = "jadeseal";
  /** A younger copy may be one that another JVM is about to load. */
  private static final long STALE_MILLISECONDS = 10 * 60 * 1000;

  private static boolean loaded;

  private NativeLibrary() {}

  static synchronized void load() {
    if (loaded) {
      return;
    }
    String path = System.getProperty(PATH_PROPERTY);
    if (path != null) {
      loadNamed(path);
    } else if (NativePlatform.isAndroid()) {
      loadFromApp();
    } else {
      loadFromJar();
    }
    loaded = true;
  }

  private static void loadNamed(String path) {
    try {
      System.load(new File(path).getAbsolutePath());
    } catch (UnsatisfiedLinkError e) {
      throw new ProviderException(
          "cannot load the library that -D" + PATH_PROPERTY + " names (" + e + ")", e);
    }
  }

  private static void loadFromApp() {
    try {
      System.loadLibrary(LIBRARY);
    } catch (UnsatisfiedLinkError e) {
      throw new ProviderException("this app has no native library of Jadeseal for this CPU (" + e
          + "): the Android archive has them for arm64-v8a and armeabi-v7a", e);
    }
  }

  private static void loadFromJar() {
    String name = System.mapLibraryName(LIBRARY);
    String platform = NativePlatform.name();
    String fromSource = "build one with `cargo build --release -p jadeseal-jni` and name it with -D"
        + PATH_PROPERTY + "=FILE";
    String parent = System.getProperty(DIRECTORY_PROPERTY, System.getProperty("java.io.tmpdir"));
    try (InputStream library = Native.class.getResourceAsStream(platform + "/" + name)) {
      if (library == null) {
        throw new ProviderException(
            "this Jadeseal jar has no native library for " + platform + ": " + fromSource);
      }
      unpackAndLoad(library, Paths.get(parent).toAbsolutePath(), name);
    } catch (IOException | UnsatisfiedLinkError e) {
      throw new ProviderException("cannot load Jadeseal's native library from " + parent + " (" + e
          + "): -D" + DIRECTORY_PROPERTY + " can name a writable directory that is not noexec;"
          + " if the library does not suit this system, " + fromSource, e);
    }
  }

  private static void unpackAndLoad(InputStream library, Path parent, String name)
      throws IOException {
    Path directory = newPrivateDirectory(parent);
    Path file = directory.resolve(name);
    try {
      Files.copy(library, file);
      System.load(file.toString());
    } finally {
      // A loaded library stays mapped after its file has gone. Windows alone refuses, until the
      // process has ended, so there each run clears away the copies of earlier ones.
      if (!delete(directory, name)) {
        deleteStale(parent, name);
      }
    }
  }

  private static boolean delete(Path directory, String name) {
    directory.resolve(name).toFile().delete();
    return directory.toFile().delete();
  }

  private static void deleteStale(Path parent, String name) {
    long before = System.currentTimeMillis() - STALE_MILLISECONDS;
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(parent, DIRECTORY_PREFIX + "*")) {
      for (Path entry : entries) {
        if (entry.getFileName().toString().matches(DIRECTORY_PREFIX + "[0-9a-f]{12,16}")
            && Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)
            && entry.toFile().lastModified() < before) {
          delete(entry, name);
        }
      }
    } catch (IOException | DirectoryIteratorException e) {
      // Leftovers do no harm, and the next run tries again.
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
            parent.resolve(DIRECTORY_PREFIX + Long.toHexString(names.nextLong())), ownerOnly);
      } catch (FileAlreadyExistsException e) {
        // Try another name.
      }
    }
  }
}
