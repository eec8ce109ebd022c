package comb.browser;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import comb.tests.harness.RealData;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Rectangle;
import org.openqa.selenium.WebElement;

/** The default page of ml-latest-small. Titles and numbers of raters are read from its files. */
class RealPageTest extends InBrowser {
  private static final Map<String, String> TITLES = new HashMap<>();
  private static Map<String, Long> raters;

  @BeforeAll
  static void makePage() throws Exception {
    open("real.html", "similar", RealData.movies("ml-latest-small"));
    for (String line : Files.readAllLines(RealData.file("ml-latest-small/movies.csv"))) {
      String title = line.substring(line.indexOf(',') + 1, line.lastIndexOf(','));
      TITLES.put(line.substring(0, line.indexOf(',')), title.replaceAll("^\"|\"$", ""));
    }
    raters =
        Files.readAllLines(RealData.file("ml-latest-small/ratings.csv")).stream()
            .skip(1)
            .collect(groupingBy(line -> line.split(",")[1], counting()));
  }

  @BeforeEach
  void reload() {
    resize(1200, 800);
    browser.get(comb.work.resolve("real.html").toUri().toString());
  }

  @Test
  void eachOfThe200MostRatedComesFirstHoweverItsTitleIsTyped() {
    List<String> typed = new ArrayList<>();
    List<String> expected = new ArrayList<>();
    Comparator<String> byRaters = Comparator.comparing(raters::get);
    for (String id : raters.keySet().stream().sorted(byRaters.reversed()).limit(200).toList()) {
      String title = TITLES.get(id);
      String name = title.substring(0, title.indexOf(" ("));
      String spoken = name.replaceFirst("(.*), (The|An?)$", "$2 $1");
      String bare = spoken.replaceFirst("^(The|An?) ", "");
      for (String form :
          List.of(title, name, spoken, bare.toLowerCase(Locale.ROOT)).stream()
              .distinct()
              .toList()) {
        typed.add(form);
        // Without its article, one of them is the exact title of another film.
        expected.add(form + " -> " + (form.equals("mask") ? "Mask (1985)" : title));
      }
    }

    // Typing each through the driver would take minutes.
    Object first =
        browser.executeScript(
            """
            const box = document.getElementById('search');
            return arguments[0].map((typed) => {
              box.value = typed;
              box.dispatchEvent(new Event('input'));
              return typed + ' -> ' + document.querySelector('#matches bdi').textContent;
            });""",
            typed);

    assertThat(first)
        .asInstanceOf(InstanceOfAssertFactories.LIST)
        .hasSizeGreaterThan(400)
        .containsExactlyElementsOf(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          matrix           | Matrix, The (1999)
          heat             | Heat (1995)
          the heat         | Heat, The (2013)
          300              | 300 (2007)
          2571             | Matrix, The (1999)
          spiderman        | Spider-Man (2002)
          wall-e           | WALL·E (2008)
          schindlers list  | Schindler's List (1993)
          Schindler’s List | Schindler's List (1993)
          brodre           | Brothers (Brødre) (2004)
          se7en            | Seven (a.k.a. Se7en) (1995)
          king kong 2005   | King Kong (2005)
          godfather 2      | Godfather: Part II, The (1974)
          rocky 2          | Rocky II (1979)
          rocky2           | Rocky II (1979)
          godfather 1      | Godfather, The (1972)
          star wars 4      | Star Wars: Episode IV - A New Hope (1977)
          back to the future 2 | Back to the Future Part II (1989)
          toy story ii     | Toy Story 2 (1999)
          oceans 12        | Ocean's Twelve (2004)
          2001             | 2001: A Space Odyssey (1968)
          """)
  void enterOpensTheFilmThatWasMeant(String typed, String title) throws Exception {
    press(typed, Keys.ENTER);
    awaitHeading(title);
  }

  @Test
  void wholeWordsComeBeforePartsAndTitlesBeforeIds() {
    assertThat(search("300"))
        .startsWith("300 (2007)", "300: Rise of an Empire (2014)")
        .contains("3000 Miles to Graceland (2001)")
        .endsWith("Quiz Show (1994)");
    assertThat(search("heat"))
        .containsSubsequence(
            "Heat (1995)", "Heat, The (2013)", "Red Heat (1988)", "Heathers (1989)");
    assertThat(search("harry potter 2")).contains("Harry Potter and the Chamber of Secrets (2002)");
    assertThat(search("2")).hasSize(100).endsWith("Jumanji (1995)");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "matirx|Matrix, The (1999)",
        "the rok|Rock, The (1996)",
        "alin|Alien (1979)",
        "forest gump|Forrest Gump (1994)",
        "shawshenk|Shawshank Redemption, The (1994)"
      })
  void aTypoOffersTheNearestTitles(String typed, String title) {
    assertThat(search(typed)).startsWith(title);
    assertThat(text("#found")).contains("nearest");
  }

  @Test
  void aFilmWithoutAListSaysWhy() throws Exception {
    press("brodre", Keys.ENTER);
    awaitHeading("Brothers (Brødre) (2004)");
    assertThat(text("#about"))
        .contains("no list", "only " + raters.get("32770") + " of the 8 raters");

    assertThat(raters).doesNotContainKey("1076");
    press("/");
    press(TITLES.get("1076"), Keys.ENTER);
    awaitHeading(TITLES.get("1076"));
    assertThat(text("#about")).contains("nobody rated it");
  }

  @Test
  void itOpensOnTheMostRatedFilmAndSaysHowItWasMade() {
    assertThat(text("h1")).isEqualTo(TITLES.get("356"));
    assertThat(text("#about")).contains(Collections.max(raters.values()) + " raters");
    assertThat(text("#meaning")).contains("50% Pearson's correlation and 50% the cosine");
    assertThat(text("footer"))
        .contains(
            "--top 15", "--min-score 0.4", "--min-co-raters 8", "weak list", "--shrink 100 -l 0");
  }

  @Test
  void theKeyboardIsEnough() throws Exception {
    press(" ", Keys.ENTER);
    assertThat(browser.getCurrentUrl()).doesNotContain("#");

    press("toy story", Keys.DOWN, Keys.DOWN, Keys.DOWN, Keys.UP, Keys.ENTER);
    awaitHeading("Toy Story 2 (1999)");
    press("/");
    press("face/off", Keys.DOWN, Keys.UP);
    assertThat(browser.switchTo().activeElement().getDomProperty("value")).isEqualTo("face/off");
  }

  @Test
  void backReturnsToTheReadersRow() throws Exception {
    resize(390, 600);
    press("pulp fiction", Keys.ENTER);
    awaitHeading("Pulp Fiction (1994)");
    WebElement last = browser.findElement(By.cssSelector("#neighbours tr:last-child a"));
    String title = last.getText();
    browser.executeScript("arguments[0].scrollIntoView({block: 'center'})", last);
    Object scrolled = browser.executeScript("return scrollY");
    last.click();
    awaitHeading(title);
    assertThat(browser.executeScript("return scrollY")).isNotEqualTo(scrolled);
    browser.navigate().back();
    awaitHeading("Pulp Fiction (1994)");
    assertThat(browser.switchTo().activeElement().getText()).isEqualTo(title);
    assertThat(browser.executeScript("return scrollY")).isEqualTo(scrolled);
  }

  @ParameterizedTest
  @CsvSource({"390,844", "1440,900"})
  void aSharedAddressOpensOnItsFilmWithItsListOneTabAway(int width, int height) throws Exception {
    resize(width, height);
    browser.get("about:blank");
    browser.get(comb.work.resolve("real.html").toUri() + "#858");
    awaitHeading("Godfather, The (1972)");
    assertThat(
            browser.executeScript(
                "return Math.abs(document.querySelector('h1').getBoundingClientRect().top) < 50"))
        .isEqualTo(true);
    press(Keys.TAB);
    assertThat(browser.switchTo().activeElement().getText())
        .isEqualTo(texts("#neighbours a").get(0));
  }

  @Test
  void aNewSearchScrollsToItsTop() {
    String scrolled = "return document.getElementById('matches').scrollTop > 0";
    browser.executeScript("document.getElementById('matches').scrollTop = 900");
    assertThat(browser.executeScript(scrolled)).isEqualTo(true);
    press("the");
    assertThat(browser.executeScript(scrolled)).isEqualTo(false);
  }

  @ParameterizedTest
  @CsvSource({"360,640", "390,844", "705,900", "820,1180", "844,390", "1057,800", "1440,900"})
  void everyScreenShowsBarsAndSeveralResults(int width, int height) throws Exception {
    resize(width, height);
    press("star");
    Rectangle results = browser.findElement(By.id("matches")).getRect();
    // A phone on its side has room for no more than 4 titles of two lines.
    Rectangle last =
        browser.findElements(By.cssSelector("#matches a")).get(height < 400 ? 3 : 5).getRect();
    assertThat(last.y + last.height).isLessThanOrEqualTo(results.y + results.height);
    press(" trek", Keys.ENTER);
    awaitHeading("Star Trek (2009)");

    assertThat(browser.findElement(By.cssSelector(".track")).getRect().width).isGreaterThan(55);
    assertThat(browser.executeScript("return document.documentElement.scrollWidth <= innerWidth"))
        .isEqualTo(true);
    assertThat(
            browser.executeScript(
                "return document.querySelector('h1').getBoundingClientRect().top < 50"))
        .isEqualTo(true);
  }
}
