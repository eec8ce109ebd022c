package comb.launcher.engine;

import comb.launcher.Cleanup;
import comb.launcher.Failure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The password of the server on one port, in a file that only its owner can read. */
public final class PasswordFile {
  private static final int RANDOM_BYTES = 24;

  private PasswordFile() {}

  public static Path path(int port) {
    String home =
        Objects.requireNonNullElse(System.getenv("HOME"), System.getProperty("user.home"));
    String state =
        Objects.requireNonNullElse(System.getenv("XDG_STATE_HOME"), home + "/.local/state");
    return Path.of(state, "comb", "serve-" + port + ".password").toAbsolutePath();
  }

  /** Null if this user has no server on the port. */
  public static @Nullable String read(int port) {
    try {
      return Files.readString(path(port));
    } catch (IOException e) {
      return null;
    }
  }

  public static String newPassword() {
    byte[] random = new byte[RANDOM_BYTES];
    new SecureRandom().nextBytes(random);
    return HexFormat.of().formatHex(random);
  }

  /** The file goes when the process ends. */
  public static void write(int port, String password) {
    Path file = path(port);
    try {
      // A temporary file is private from its first moment.
      Path draft = Files.createTempFile(Files.createDirectories(file.getParent()), "serve", null);
      Files.move(Files.writeString(draft, password), file, StandardCopyOption.ATOMIC_MOVE);
      Cleanup.of(() -> Files.deleteIfExists(file));
    } catch (IOException e) {
      throw Failure.of("cannot write " + file, e);
    }
  }
}
