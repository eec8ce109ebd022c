package comb.tests;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import comb.launcher.Home;
import comb.tests.harness.Comb;
import comb.tests.harness.Outcome;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which files are read, how they are named, and that no line is dropped or cut. */
class InputFilesTest {
  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE"})
  void aFileThatIsLargeEnoughToMapKeepsItsMarkAndItsLines(String charset, @TempDir Path folder)
      throws IOException {
    String text = "\uFEFF" + "a whale, é\n".repeat(1_600_000) + "the end";
    Path file = Files.writeString(folder.resolve("large.txt"), text, Charset.forName(charset));
    assertThat(
            Comb.run(
                    "grep",
                    "-cE",
                    "-e",
                    "^a whale, é$",
                    "-e",
                    "end$",
                    file,
                    Comb.smallSplits(7_000_000, 1_000_000))
                .rows())
        .extracting(row -> row.get(1))
        .containsExactly("1600000", "1");
  }

  @TempDir Path folder;

  @Test
  void aFolderIsSearchedThroughAndEveryFileKeepsItsOwnRows() throws IOException {
    List<String> names =
        List.of(
            "10:30 a,b.txt",
            "[1] it's ${env:HOME} 100%20#?.txt",
            "_notes",
            "deep/er/x.txt",
            "Ｚ",
            "😀");
    for (String name : names) {
      write(name, "www.example.org/all www.example.org/" + names.indexOf(name));
    }
    for (String skipped : List.of(".hidden", ".git/config", "_SUCCESS", "deep/_temporary/part")) {
      write(skipped, "www.example.org/skipped");
    }
    write("empty.gz", "");
    Files.createSymbolicLink(folder.resolve("deep/loop"), folder);
    List<List<String>> expected = new ArrayList<>();
    names.forEach(
        name ->
            expected.add(
                List.of(
                    "www.example.org/" + names.indexOf(name), "url", "1", folder + "/" + name)));
    expected.add(
        List.of(
            "www.example.org/all",
            "url",
            "6",
            names.stream().map(name -> folder + "/" + name).collect(Collectors.joining(" | "))));
    assertThat(Comb.run("index", folder + "/").rows()).isEqualTo(expected);
  }

  @Test
  void globsAndNamedFilesAreReadOnceUnderTheNameThatWasWritten() throws IOException {
    for (String name : List.of("a/1.log", "a/.2.log", "b/3.log", "b/4.txt", "[x].txt", ".named")) {
      write(name, "x");
    }
    assertThat(
            Comb.run(
                    "grep",
                    "-e",
                    "x",
                    folder + "/*/*.log",
                    folder + "/b/../a/1.log",
                    folder + "/[x].txt",
                    "file://" + folder + "/./.named")
                .rows())
        .extracting(row -> row.get(1).replace(folder.toString(), ""))
        .containsExactly("/[x].txt", "/a/1.log", "/b/3.log", "file:///./.named");
    Comb.run("index", folder + "/*.csv").assertFails("*.csv: no such file or folder");
    Comb.run("index", "/dev/null").assertFails("is a pipe or a device");
  }

  @Test
  void archivesByteOrderMarksAndStrayBytesLoseNothingInAnySplit() throws IOException {
    String text = "x é\r\n\0x\rmore\n\nlast x";
    try (OutputStream gzip = new GZIPOutputStream(Files.newOutputStream(folder.resolve("1.gz")));
        OutputStream bzip =
            new BZip2CompressorOutputStream(Files.newOutputStream(folder.resolve("2.bz2")))) {
      gzip.write(text.getBytes(UTF_8));
      bzip.write(text.getBytes(UTF_8));
    }
    write("3.txt", "\uFEFF" + text);
    Files.writeString(folder.resolve("4.txt"), "\uFEFF" + text, UTF_16LE);
    List<List<String>> expected = new ArrayList<>();
    for (String name : List.of("1.gz", "2.bz2", "3.txt", "4.txt")) {
      String file = folder + "/" + name;
      expected.addAll(
          List.of(
              List.of("x", file, "1", "x é"),
              List.of("x", file, "2", "\0x\rmore"),
              List.of("x", file, "4", "last x")));
    }
    assertThat(Comb.run("grep", "-e", "x", Comb.smallSplits(2, 3), folder).rows())
        .isEqualTo(expected);
  }

  @Test
  void aLinkBesideItsTargetIsReadOnceAndOneThatLeadsNowhereIsNamed() throws IOException {
    write("logs/a.log", "x");
    Files.createSymbolicLink(folder.resolve("logs/latest"), Path.of("a.log"));
    Files.createSymbolicLink(folder.resolve("mirror"), Path.of("logs"));
    assertThat(Comb.run("grep", "-e", "x", folder).rows())
        .containsExactly(List.of("x", folder + "/logs/a.log", "1", "x"));

    Path dangling = Files.createSymbolicLink(folder.resolve("logs/old.txt"), Path.of("gone"));
    for (Object path : List.of(folder, dangling, folder + "/logs/*.txt")) {
      Comb.run("grep", "-e", "x", path)
          .assertFails(dangling + " is a symbolic link that leads nowhere");
    }
    assertThat(Comb.run("grep", "-e", "x", folder + "/logs/*.log").rows()).hasSize(1);
  }

  /** A statement of the user's own cuts the file, after the job has listed it. */
  @ParameterizedTest
  @CsvSource({"300000, 1000000000", "300000, 1000000", "5000000, 1000000000"})
  void aFileThatShrinksStopsTheJob(int lines, int splitBytes) throws IOException {
    write("app.log", "owl\n".repeat(lines));
    String cut =
        "SELECT reflect('%s', 'cut', '%s');\n"
            .formatted(Cutter.class.getName(), folder.resolve("app.log"));
    write(
        "job.hql",
        Files.readString(Home.script("grep.hql"))
            .replace("${result}", "CREATE TEMPORARY TABLE cut AS " + cut + "${result}"));
    Comb.run(
            "sql",
            "-f",
            folder.resolve("job.hql"),
            "--hivevar=pattern=owl",
            "--hivevar=count=true",
            "--hivevar=input=" + folder.resolve("app.log"),
            Comb.smallSplits(splitBytes, 100_000))
        .assertFails("app.log was cut short while the job was running");
  }

  /** For Hive's reflect(). */
  public static final class Cutter {
    private Cutter() {}

    public static String cut(String file) throws IOException {
      return Files.writeString(Path.of(file), "owl\n".repeat(82)).toString();
    }
  }

  @Test
  void aUrlPastTheLimitIsNamed() throws IOException {
    write("page.html", "www.example.org/" + "x".repeat(1 << 20));
    Comb.run("index", folder)
        .assertFails("page.html: the URL 'www.example.org/xxx", "beyond the limit");
  }

  @Test
  void ratingsWhoseLinesEndInCarriageReturnsMayBeOfAnySize() throws IOException {
    write(
        "mac.csv",
        "user,item,rating\r" + ("1,a,4" + " ".repeat(1000) + "\r").repeat(110_000) + "2,a,2\r");
    assertThat(Comb.run("popular", folder, Comb.smallSplits(30_000_000, 1 << 20)).rows())
        .containsExactly(List.of("1", "a", "2", "3.0", "a"));
    Comb.run("grep", "-e", "2,a", folder, Comb.smallSplits(1 << 30, 1 << 16))
        .assertFails("convert it with tr '\\r' '\\n'");
  }

  @Test
  void aFiftyMegabyteLineComesOutWhole() throws IOException {
    String line = "word ".repeat(10 << 20) + "www.example.org";
    write("long.txt", "first\n" + line + "\nwww.example.org\n");
    List<List<String>> rows =
        Comb.run("grep", "-e", "www", Comb.smallSplits(20 << 20, 1 << 20), folder).rows();
    assertThat(rows)
        .extracting(row -> row.get(2) + " " + row.get(3).equals(line))
        .containsExactly("2 true", "3 false");
    assertThat(Comb.run("index", folder).rows()).extracting(row -> row.get(2)).containsExactly("2");
  }

  @Test
  void eachRatingsFileHasItsOwnLayoutInEverySplit() throws IOException {
    write("a.csv", "Film club\n\nrating;item;user\n" + "4,5;x;1\n".repeat(30));
    Files.writeString(
        folder.resolve("b.txt"), "\uFEFFuser\titem\trating\r\n2\tx\t2.5\r\n2\té\t1\r\n", UTF_16LE);
    write("c.dat", "3::x::2\n".repeat(40) + "3::x::two\n3::x\n");
    Comb.run("popular", folder, Comb.smallSplits(20, 7))
        .assertFails("c.dat, line 41: the rating 'two' is no number (2 bad lines in all)");
    Comb.run("popular", folder, "--max-bad-lines", 1).assertFails("c.dat, line 41");
    assertThat(Comb.run("popular", folder, "--max-bad-lines", 2, Comb.smallSplits(20, 7)))
        .isEqualTo(
            new Outcome(
                0,
                "rank\ttitle\tratings\tmean\titem\n1\tx\t3\t3.0\tx\n2\té\t1\t1.0\té\n",
"""
comb: read as user=user, item=item, rating=rating
comb: read by position as user=1, item=2, rating=3
comb: the most rows for one user are 40, for '3'
comb: lines read: 78; bad lines let pass: 2; repeats dropped: 68
"""));
  }

  @Test
  void aTruncatedArchiveIsAnErrorThatSpoilsNoLaterJob() throws IOException {
    ByteArrayOutputStream whole = new ByteArrayOutputStream();
    try (OutputStream gzip = new GZIPOutputStream(whole)) {
      gzip.write(
          IntStream.range(0, 50_000)
              .mapToObj(user -> user + ",x,3\n")
              .collect(Collectors.joining())
              .getBytes(UTF_8));
    }
    Path cut =
        Files.write(
            folder.resolve("ratings.gz"), Arrays.copyOf(whole.toByteArray(), whole.size() - 100));
    Comb.run("popular", cut).assertFails("ratings.gz is damaged or cut short");
    // Hive remembers a failed read, and would discard what the next map task writes.
    assertThat(
            Comb.run(
                    "sql", "-e", "SET hive.fetch.task.conversion=none; SELECT explode(array(1, 2))")
                .rows())
        .hasSize(2);
  }

  @Test
  void emptyOrSwappedInputsAreErrors() throws IOException {
    write("empty", "");
    Comb.run("similar", folder.resolve("empty")).assertFails("the ratings input is empty");
    Comb.run("jumble", folder.resolve("empty")).assertFails("the word list holds no words");
    Comb.run("similar", Comb.sample("movies.csv"), "--items", Comb.sample("ratings.csv"))
        .assertFails("movies.csv has the columns", "check that it is not the catalogue");
    Comb.run("popular", Comb.sample("ratings.csv"), "--items", Comb.sample("ratings.csv"))
        .assertFails("check that --items is the catalogue");
  }

  private void write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Files.writeString(folder.resolve(name), text);
  }
}
