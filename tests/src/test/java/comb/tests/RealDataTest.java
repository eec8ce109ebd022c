package comb.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import comb.tests.harness.Comb;
import comb.tests.harness.Outcome;
import comb.tests.harness.RealData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Answers that are published, or on which SciPy, DuckDB, Spark or GNU grep agree. */
class RealDataTest {
  @Test
  void mostPopular() {
    assertThat(Comb.run("popular", RealData.movies("ml-100k"), "-k", 3).rows())
        .extracting(row -> row.get(1) + " " + row.get(2))
        .containsExactly("Star Wars (1977) 583", "Contact (1997) 509", "Fargo (1996) 508");
  }

  @Test
  void cosinesOfStarWars() {
    List<List<String>> rows =
        Comb.run(
                "similar",
                RealData.movies("ml-100k"),
                "-m",
                "Star Wars (1977)",
                "--weight",
                0,
                "-l",
                0.97,
                "-p",
                51,
                "-k",
                3)
            .rows();
    assertThat(rows)
        .extracting(row -> row.get(1) + " " + row.get(5))
        .containsExactly(
            "Empire Strikes Back, The (1980) 345",
            "Return of the Jedi (1983) 480",
            "Raiders of the Lost Ark (1981) 380");
    assertThat(scores(rows))
        .containsExactly(
            new double[] {0.9895522078385338, 0.9857230861253026, 0.981760098872619},
            within(1e-12));
  }

  @ParameterizedTest
  @CsvSource({"ml-100k, 17504, 14771.637373", "ml-1m, 48837, 43145.655998"})
  void allLists(String name, int rows, double sum) {
    Outcome whole = Comb.run("similar", RealData.movies(name), "--tiles", 1);
    assertThat(whole.rows()).hasSize(rows);
    assertThat(Arrays.stream(scores(whole.rows())).sum()).isCloseTo(sum, within(1e-6));
    assertThat(Comb.run("similar", RealData.movies(name), "--tiles", 5).out().equals(whole.out()))
        .isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ml-100k         | 100,000   | 543     | Misérables, Les (1995)
          ml-1m           | 1,000,209 | 73      | Misérables, Les (1995)
          ml-latest-small | 100,836   | 4973    | Amelie (Fabuleux destin d'Amélie Poulain, Le) (2001)
          movietweetings  | 100,000   | 0002844 | Fantômas - À l'ombre de la guillotine (1913)
          """)
  void everyLayoutWorksAsItLies(String name, String ratings, String item, String title) {
    Outcome all = Comb.run("popular", RealData.movies(name), "-k", 99_999);
    assertThat(all.rows().stream().mapToInt(row -> Integer.parseInt(row.get(2))).sum())
        .isEqualTo(Integer.parseInt(ratings.replace(",", "")));
    assertThat(all.rows())
        .filteredOn(row -> row.get(4).equals(item))
        .extracting(row -> row.get(1))
        .containsExactly(title);
    assertThat(all.err()).contains("items without a title: 0");
  }

  @Test
  void theTenMillionCatalogueKeepsAQuoteThatOpensATitle(@TempDir Path folder) throws IOException {
    Path ratings = Files.writeString(folder.resolve("ratings.dat"), "1::51372::4\n");
    assertThat(
            Comb.run("popular", ratings, "--items", RealData.file("ml-10m/movies.dat"))
                .rows()
                .get(0))
        .contains("\"Great Performances\" Cats (1998)");
  }

  @Test
  void linesOfPrideAndPrejudice() {
    assertThat(
            Comb.run(
                    "grep",
                    "-c",
                    "-e",
                    "agreeable",
                    "-e",
                    "Darcy",
                    "-e",
                    "pride",
                    RealData.file("books/PrideAndPrejudice.txt"))
                .rows())
        .containsExactly(
            List.of("agreeable", "59"), List.of("Darcy", "415"), List.of("pride", "42"));
  }

  @Test
  void anagramsOfEnable() {
    assertThat(Comb.run("jumble", RealData.file("words/enable1.txt")).rows())
        .hasSize(156_476)
        .contains(
            List.of("ACEF", "2", "CAFE FACE"),
            List.of("ACEIIMNORST", "3", "CREATIONISM MISCREATION ROMANTICISE"));
  }

  @Test
  void linksEndAtAPipe() {
    assertThat(Comb.run("index", RealData.file("ml-100k/u.item")).rows())
        .extracting(row -> row.get(0))
        .contains("http://us.imdb.com/M/title-exact?Toy%20Story%20(1995)")
        .noneMatch(link -> link.contains("|"));
  }

  private static double[] scores(List<List<String>> rows) {
    return rows.stream().mapToDouble(row -> Double.parseDouble(row.get(2))).toArray();
  }

  @Test
  void listsThatRestOnFewCoRatersComeWithAdviceThatHelps() {
    List<Object> job =
        List.of("similar", RealData.movies("ml-1m"), "-m", "Toy Story (1995)", "-k", 3);
    Outcome plain = Comb.run(job);
    assertThat(plain.column("co_raters")).allMatch(count -> Integer.parseInt(count) < 15);
    String advice =
        plain.err().replaceFirst("(?s).*fewer than 15 co-raters.*?; try (.*?)\n.*", "$1");
    Outcome advised = Comb.run(job, List.of(advice.split(" ")));
    assertThat(advised.column("similar_title"))
        .startsWith("Toy Story 2 (1999)", "Bug's Life, A (1998)");
    assertThat(advised.err()).doesNotContain("co-raters");
    assertThat(Comb.run(job, "-p", 15).err()).doesNotContain("co-raters");
    assertThat(Comb.HOME.resolve("README.md")).content().contains(advice);
  }
}
