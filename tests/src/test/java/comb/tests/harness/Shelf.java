package comb.tests.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Input files for a test: those that are kept in the folder misread, and new ones. */
public record Shelf(Path folder) {

  public static Path kept(String name) {
    return Comb.HOME.resolve("tests/src/test/resources/misread").resolve(name);
  }

  public Path write(String name, String text) throws IOException {
    return write(name, text.getBytes(UTF_8));
  }

  public Path write(String name, byte[] bytes) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.write(folder.resolve(name), bytes);
  }

  /** The members are a name, then its text, and so on. */
  public Path zip(String name, String... members) throws IOException {
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(folder.resolve(name)))) {
      for (int i = 0; i < members.length; i += 2) {
        out.putNextEntry(new ZipEntry(members[i]));
        out.write(members[i + 1].getBytes(UTF_8));
      }
    }
    return folder.resolve(name);
  }
}
