package comb.tests;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import comb.tests.harness.Comb;
import comb.tests.harness.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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
}
