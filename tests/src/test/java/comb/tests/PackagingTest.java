package comb.tests;

import static org.assertj.core.api.Assertions.assertThat;

import comb.launcher.Home;
import comb.launcher.job.Script;
import comb.tests.harness.Comb;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;

/** What goes to a cluster: one small jar, and flat scripts. */
class PackagingTest {
  private static final int JAVA_8 = 52;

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

  @Test
  void scriptsAreShortAndPlain() throws IOException {
    for (Path script : scripts()) {
      assertThat(script)
          .content()
          .doesNotContain("SET ", "MACRO")
          .doesNotContainPattern("\\$\\{[^}]*\\$\\{");
      assertThat(Files.readAllLines(script))
          .hasSizeLessThan(120)
          .allMatch(line -> line.length() <= 100);
    }
  }

  /** A script must be whole, so each has its own copy. */
  @Test
  void theThreeCopiesOfTheSelfJoinAgree() {
    assertThat(Stream.of("movie_similarity", "recommend", "evaluate"))
        .map(name -> Script.named(name + ".hql").code().replaceAll("\\s+", " "))
        .map(
            code ->
                StringUtils.substringBetween(
                    code, "WITH tiles AS (", "GROUP BY deal_pair(a.tile, b.tile))"))
        .doesNotContainNull()
        .satisfies(copies -> assertThat(Set.copyOf(copies)).hasSize(1))
        .first()
        .asString()
        .contains("cut_tiles(", "tile_neighbours(", "JOIN tiles b");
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
    try (Stream<Path> scripts = Files.walk(Comb.HOME.resolve("hql"))) {
      return scripts.filter(Files::isRegularFile).toList();
    }
  }
}
