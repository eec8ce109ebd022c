package comb.tests;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import comb.tests.harness.Comb;
import comb.tests.harness.Outcome;
import comb.tests.harness.RealData;
import comb.tests.harness.Shelf;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The grep job, from the command line. */
class GrepTest {
  private static final String[] PIECES = {
    "owl", "Owl", "low", "ow", "é", "É", "_", " ", " ", ".", "7", "\n", "\n", "\r\n"
  };

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"-F, 37, 5", "-Fi, 211, 1", "-Fw, 1000, 64", "-Eiw, 150, 16"})
  void agreesWithGnuGrepWhereverSplitsAndChunksEnd(String flags, int splitBytes, int chunkBytes)
      throws Exception {
    assumeTrue(output("grep", "--version").contains("GNU grep"));
    Random random = new Random(splitBytes);
    List<String> files = new ArrayList<>();
    for (int file = 0; file < 3; file++) {
      String text =
          random.ints(900, 0, PIECES.length).mapToObj(i -> PIECES[i]).collect(Collectors.joining());
      files.add(Files.writeString(folder.resolve(file + ".txt"), text).toString());
    }
    List<Object> arguments =
        new ArrayList<>(
            flags
                .chars()
                .skip(1)
                .filter(flag -> flag != 'F')
                .mapToObj(flag -> "-" + (char) flag)
                .toList());
    List<List<String>> expected = new ArrayList<>();
    for (String pattern :
        flags.contains("E")
            ? List.of("(ow)+l?", "^l.w", "[7_]é")
            : List.of("owl", "ow", "lowl", "é.", "7 ")) {
      arguments.addAll(List.of("-e", pattern));
      for (String file : files) {
        // lines() takes off the CR that GNU grep leaves on a line.
        output("grep", "-n", flags, "-e", pattern, file)
            .lines()
            .map(line -> line.split(":", 2))
            .forEach(line -> expected.add(List.of(pattern, file, line[0], line[1])));
      }
    }
    assertThat(expected).hasSizeGreaterThan(30);
    assertThat(Comb.run("grep", arguments, Comb.smallSplits(splitBytes, chunkBytes), folder).rows())
        .isEqualTo(expected);
  }

  /** PATHS stands for three books, and BOOKS for their folder. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "-nHF whale PATHS",
        "-iw -e white -e whale -e rabbit PATHS",
        "-v -e e -e a PATHS",
        "-vE [a-z] PATHS",
        "-l -e Darcy -e Alice PATHS",
        "-lv Darcy PATHS",
        "-lc Ahab PATHS",
        "-q Ahab PATHS",
        "-q Zanzibar PATHS",
        "-qv -E ^ PATHS",
        "-e -- PATHS",
        "-- --a PATHS",
        "--only-matching -e ss -e ess -e esse -e sed PATHS",
        "--only-matching -iw -e whale -e whale-ship -e ship PATHS",
        "--only-matching -E wh|wha[a-z]+|[0-9]* PATHS",
        "-rl --include *-utf8.txt --exclude M* the BOOKS",
        "-rl --exclude *-*-* --include Die* the BOOKS",
        "-l --exclude books/A* the PATHS",
        "-rl --exclude-dir books/ the BOOKS",
        "-i rabbit",
        "-v e -"
      })
  void takesGnuGrepsFlags(String flags) throws Exception {
    assumeTrue(output("grep", "--version").contains("GNU grep"));
    Path books = RealData.file("books");
    List<Path> paths =
        Stream.of("Alice-utf8.txt", "MobyDick-utf8.txt", "PrideAndPrejudice.txt")
            .map(books::resolve)
            .toList();
    List<String> arguments =
        Stream.of(flags.split(" "))
            .flatMap(
                word ->
                    word.equals("PATHS")
                        ? paths.stream()
                        : Stream.of(word.equals("BOOKS") ? books : word))
            .map(Object::toString)
            .toList();
    ProcessBuilder gnu =
        new ProcessBuilder(Stream.concat(Stream.of("grep", "-nH"), arguments.stream()).toList());
    gnu.environment().put("LC_ALL", "C.UTF-8");
    Process peer = gnu.redirectInput(paths.get(0).toFile()).start();
    // To Comb, a byte-order mark and a CR are no part of a line, and a folder has an order.
    Stream<String> expected =
        new String(peer.getInputStream().readAllBytes(), UTF_8).replace("\uFEFF", "").lines();

    Outcome own =
        Comb.pipe(
            Files.readAllBytes(paths.get(0)),
            "grep",
            "--format",
            "lines",
            Comb.smallSplits(500_000, 200_000),
            arguments);
    assertThat(own.status()).as(own.err()).isEqualTo(peer.waitFor());
    assertThat(own.out().lines().toList())
        .isEqualTo((flags.contains("BOOKS") ? expected.sorted() : expected).toList());
  }

  @Test
  void theFlagsKeepPatternsApartInOtherFormats() {
    byte[] text = "an owl, a heron and an Owl\r\nwren\r\nowl".getBytes(UTF_8);
    List<String> search = List.of("grep", "-i", "-e", "owl", "-e", "heron");
    assertThat(Comb.pipe(text, search, "--only-matching").rows())
        .extracting(row -> row.get(0) + row.get(2) + row.get(3))
        .containsExactly("owl1owl", "owl1Owl", "owl3owl", "heron1heron");
    assertThat(Comb.pipe(text, search, "-l").out())
        .isEqualTo("pattern\tfile\nowl\t(standard input)\nheron\t(standard input)\n");
    assertThat(Comb.pipe(text, search, "-v").rows())
        .containsExactly(List.of("", "(standard input)", "2", "wren"));
    assertThat(Comb.pipe(text, search, "-vc", "--format", "lines").out()).isEqualTo("1\n");
    assertThat(Comb.pipe(text, search, "-q")).isEqualTo(new Outcome(0, "", ""));
    assertThat(Comb.pipe(text, "grep", "--only-matching", "-E", "a.*?n").column("text"))
        .containsExactly("an", "a heron", "an", "an");
  }

  @Test
  void indexTakesTheSameFiltersAndStandardInput() throws IOException {
    for (String name : List.of("a.log", "b.txt", "old/c.log", "new/d.log")) {
      Files.createDirectories(folder.resolve(name).getParent());
      Files.writeString(folder.resolve(name), "www.example.org");
    }
    assertThat(
            Comb.pipe(
                    "www.example.org".getBytes(UTF_8),
                    "index",
                    "-",
                    folder,
                    "--include",
                    "*.log",
                    "--exclude-dir",
                    "old")
                .column("files"))
        .containsExactly("(standard input) | " + folder + "/a.log | " + folder + "/new/d.log");
  }

  @Test
  void gnuGrepsDashOIsNeverToldToForceALog() throws IOException {
    Path log = Files.writeString(folder.resolve("a.log"), "owl\n");
    Outcome refused = Comb.run("grep", "-e", "owl", "-o", log, Comb.sample("texts"));
    refused.assertFails("a.log exists already", "--only-matching");
    assertThat(refused.err()).doesNotContain("--force");
    assertThat(log).hasContent("owl");
  }

  @Test
  void patternsKeepTheOrderOfTheirOptionsAndMayLookLikeOptions() throws IOException {
    Path text = Files.writeString(folder.resolve("text"), "b -i @x\n");
    Path patterns = Files.writeString(folder.resolve("patterns"), "\uFEFFb\r\n\r\n  \r\nnone\r\n");
    assertThat(
            Comb.run("grep", "-c", "-e", "-i", "-f", patterns, "-e", "@x", "-e", "b", text).out())
        .isEqualTo("pattern\tcount\n-i\t1\nb\t1\nnone\t0\n@x\t1\n");
  }

  @Test
  void takesAHundredThousandPatterns() throws IOException {
    Path patterns =
        Files.write(
            folder.resolve("patterns"),
            IntStream.range(0, 100_000).mapToObj(i -> "<" + i + ">").toList());
    Path text = Files.writeString(folder.resolve("text"), "<99999> <100000>\n<7>\n");
    assertThat(Comb.run("grep", "-f", patterns, text).rows())
        .extracting(row -> row.get(0) + row.get(2))
        .containsExactly("<7>2", "<99999>1");
  }

  @Test
  void exitsWithOneIfNothingMatches() throws IOException {
    Path empty = Files.createFile(folder.resolve("empty"));
    assertThat(Comb.run("grep", "-e", "x", empty))
        .isEqualTo(new Outcome(1, "pattern\tfile\tline\ttext\n", "comb: lines read: 0\n"));
    assertThat(Comb.run("grep", "-c", "-e", "x", empty))
        .isEqualTo(new Outcome(1, "pattern\tcount\nx\t0\n", "comb: lines read: 0\n"));
  }

  @Test
  void aFileInAnotherCharsetStopsOnlyAPatternThatCouldMiss() throws IOException {
    Path text = Files.writeString(folder.resolve("latin.txt"), "un café\n", ISO_8859_1);
    assertThat(Comb.run("grep", "-e", "caf", text).rows().get(0)).endsWith("un caf\\xE9");
    Comb.run("grep", "-e", "café", text).assertFails("latin.txt is not UTF-8", "--encoding");
    Path patterns = Files.writeString(folder.resolve("patterns"), "café\n");
    assertThat(Comb.run("grep", "-f", patterns, "--encoding", "latin1", text).rows().get(0))
        .endsWith("un café");
    Comb.run("grep", "-e", "x", "--encoding", "klingon", text)
        .assertFails("--encoding 'klingon' is unknown");
  }

  @Test
  void aTerminalGetsHeadingsAndHighlightsButNoneOfTheFilesEscapes() throws IOException {
    Path text = Files.writeString(folder.resolve("t"), "an Owl\033[2J\nowl\n");
    assertThat(
            Comb.runOnTerminal("grep", "-i", "-e", "owl", text)
                .out()
                .replace(text.toString(), "t")
                .replace('\033', '^'))
        .isEqualTo(
            """
            ^[1mowl^[0m
              ^[2mt:1:^[0m an ^[1;31mOwl^[0m\\u001B[2J^[0m
              ^[2mt:2:^[0m ^[1;31mowl^[0m^[0m
            """);
  }

  private static String output(String... command) throws IOException {
    return new String(new ProcessBuilder(command).start().getInputStream().readAllBytes(), UTF_8);
  }

  @ParameterizedTest
  @CsvSource({"'^[a-z]{,4}$', 1", "'^[[:alpha:]]+$', 3", "'^[[:upper:]][[:lower:]]{,}$', 1"})
  void openBoundsAndNamedClassesMatchAsInGnuGrep(String pattern, String count) {
    assertThat(Comb.run("grep", "-c", "-E", pattern, Shelf.kept("regex/words.txt")).column("count"))
        .containsExactly(count);
  }
}
