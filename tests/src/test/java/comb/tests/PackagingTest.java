package comb.tests;

import static org.assertj.core.api.Assertions.assertThat;

import comb.launcher.Home;
import comb.tests.harness.Comb;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;

/** What goes to a cluster: one small jar, and flat scripts. */
class PackagingTest {
  private static final int JAVA_8 = 52;
  private static final Pattern SHARED = Pattern.compile("(?ms)^-- shared (\\w+) \\{$(.*?)^-- }$");

  @Test
  void theJarIsSmallJava8AndAllUnderComb() throws IOException {
    assertThat(Files.size(Home.udfJar())).isLessThan(3_000_000);
    try (ZipFile jar = new ZipFile(Home.udfJar().toFile())) {
      List<? extends ZipEntry> classes =
          jar.stream().filter(entry -> entry.getName().endsWith(".class")).toList();
      assertThat(classes).isNotEmpty();
      for (ZipEntry entry : classes) {
        assertThat(entry.getName()).startsWith("comb/");
        // The version is the last two of a class file's first eight bytes.
        assertThat((short) new DataInputStream(jar.getInputStream(entry)).readLong())
            .isLessThanOrEqualTo((short) JAVA_8);
      }
    }
  }

  /** Clients differ on {@code source}, so each script holds its own copy of what they share. */
  @Test
  void allCopiesOfSharedTextAreAlike() throws IOException {
    Map<String, String> first = shared(Home.script("recommend.hql"));
    assertThat(first).containsKeys("start", "settings", "ratings", "lists", "finish");
    for (Path script : scripts()) {
      shared(script)
          .forEach(
              (name, text) ->
                  assertThat(text)
                      .as("%s in %s", name, script)
                      .isEqualTo(first.computeIfAbsent(name, key -> text)));
    }
  }

  /** Hive 3's command line misreads quotes and semicolons in any other comment. */
  @Test
  void commentsStartInTheFirstColumn() throws IOException {
    for (Path script : scripts()) {
      assertThat(Files.readAllLines(script))
          .filteredOn(line -> !line.startsWith("--"))
          .noneMatch(line -> line.replaceAll("'[^']*'", "").contains("--"));
    }
  }

  private static List<Path> scripts() throws IOException {
    try (Stream<Path> scripts = Files.list(Comb.HOME.resolve("hql"))) {
      return scripts.toList();
    }
  }

  private static Map<String, String> shared(Path script) throws IOException {
    return SHARED
        .matcher(Files.readString(script))
        .results()
        .collect(Collectors.toMap(found -> found.group(1), found -> found.group(2)));
  }
}
