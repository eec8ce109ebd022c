package comb.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import comb.tests.harness.Comb;
import java.nio.file.Files;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;

/** The page of similar, used as a person would. */
class PageTest extends InBrowser {
  private static final String HOSTILE =
      "</script><img src=//127.0.0.1:9/x onerror=\"document.title='run'\"><!-- &amp; ${data}";
  private static final String ROW =
      "SELECT 'One' AS title, 'Two' AS similar_title, -0.02 AS score, 3 AS co_raters, 1 AS item, 2 AS similar_item";

  @Test
  void searchReadClickThroughAndGoBack() throws Exception {
    open(
        "sample.html",
        "similar",
        Comb.sample("ratings.csv"),
        "--items",
        Comb.sample("movies.csv"),
        "-k",
        3);
    assertThat(search("AMELIE")).containsExactly("Amélie (2001)");
    assertThat(search("1979 alien")).containsExactly("Alien (1979)");
    browser.findElement(By.id("search")).sendKeys(Keys.ENTER);
    awaitHeading("Alien (1979)");
    // As in the golden case sample-similar.
    assertThat(texts("#neighbours tr"))
        .map(row -> row.replaceAll("\\s+", " "))
        .containsExactly(
            "1 Aliens (1986) 0.9646 23",
            "2 The Terminator (1984) 0.8708 17",
            "3 2001: A Space Odyssey (1968) 0.8586 38");
    assertThat(share(".score")).isCloseTo(0.9646, within(0.02));
    assertThat(share(".count")).isCloseTo(23.0 / 38, within(0.02));

    browser.findElement(By.cssSelector("#neighbours a")).click();
    awaitHeading("Aliens (1986)");
    browser.navigate().back();
    awaitHeading("Alien (1979)");
  }

  @Test
  void titlesAndIdsStayText() throws Exception {
    String id = "javascript:x#%\"<b>";
    Files.writeString(comb.work.resolve("events"), "1::__proto__\n1::" + id + "\n");
    Files.writeString(
        comb.work.resolve("items"), "__proto__::Plain\n" + id + "::" + HOSTILE + "\n");
    open("hostile.html", "similar", "events", "--items", "items", "--measure", "jaccard", "-p", 1);
    awaitHeading("Plain");
    assertThat(texts("#neighbours a")).containsExactly(HOSTILE);
    browser.findElement(By.cssSelector("#neighbours a")).click();
    awaitHeading(HOSTILE);
    assertThat(browser.getTitle()).isEqualTo(HOSTILE);
    assertThat(browser.executeScript("return document.querySelectorAll('img, b').length"))
        .isEqualTo(0L);
  }

  @Test
  void sixtyThousandItemsMakeNoLargerADocument() throws Exception {
    Files.write(
        comb.work.resolve("many"),
        IntStream.range(0, 60_000).mapToObj(item -> item / 6 + "\tfilm-" + item).toList());
    open("many.html", "similar", "many", "--measure", "jaccard", "-p", 1);
    assertThat(texts("#found").get(0)).startsWith("60,000 of 60,000");
    assertThat((Long) browser.executeScript("return document.querySelectorAll('*').length"))
        .isLessThan(1000);
    assertThat(search("film-59999")).containsExactly("film-59999");
    browser.findElement(By.cssSelector("#matches a")).click();
    awaitHeading("film-59999");
    assertThat(texts("#neighbours a"))
        .containsExactly("film-59994", "film-59995", "film-59996", "film-59997", "film-59998");
  }

  @Test
  void chosenTitlesKeepTheirOrderAndTheOthersSayWhyTheyAreClosed() throws Exception {
    Files.writeString(
        comb.work.resolve("with-unseen.csv"),
        Files.readString(Comb.sample("movies.csv")) + "0,Unseen\n");
    open(
        "chosen.html",
        "similar",
        Comb.sample("ratings.csv"),
        "--items",
        "with-unseen.csv",
        "-m",
        "Roman Holiday (1953)",
        "-m",
        "Alien (1979)",
        "-m",
        "Heat (1995)",
        "--shrink",
        5,
        "--weight",
        0.75,
        "-l",
        0);

    assertThat(texts("#matches a"))
        .containsExactly("Roman Holiday (1953)", "Alien (1979)", "Heat (1995)");
    awaitHeading("Roman Holiday (1953)");
    assertThat(text("#closed")).contains("made with -m", "cannot be opened");
    assertThat(text("#meaning"))
        .contains("75% Pearson's correlation and 25% the cosine", "n / (n + 5)");
    assertThat(text("footer"))
        .contains("a larger --shrink", "--weight 0.75")
        .doesNotContain("--chosen");
    search("fargo");
    press(Keys.ENTER);
    awaitHeading("Fargo (1996)");
    assertThat(text("#about")).contains("no list", "not asked for with -m");
  }

  @Test
  void aUsersOwnRowsMakeAPageToo() throws Exception {
    open("own.html", "sql", "-e", ROW);

    awaitHeading("One");
    assertThat(text("#neighbours tr")).containsIgnoringWhitespaces("1 Two -0.0200 3");
    assertThat(texts("#neighbours a")).isEmpty();
    assertThat(text("#meaning")).contains("does not know its measure");
    assertThat(share(".negative")).isCloseTo(0.02, within(0.02));
    assertThat(text("footer")).contains("--shrink").doesNotContain("Made by");
    search("two");
    press(Keys.ENTER);
    awaitHeading("Two");
    assertThat(text("#about")).contains("only as a neighbour");
  }

  @Test
  void aLearnedListOfNegativeWeightsAloneIsNoList() throws Exception {
    open(
        "learned.html",
        "sql",
        "-e",
        // As a job would have attached them.
        "SET hivevar:comb.attachment={\"settings\": \"measure=learned top=500 min_co_raters=1 weight=0.5 shrink=50 limited=true\"};"
            + ROW
            + " UNION ALL SELECT 'Six', 'One', 0.1, 3, 6, 1");
    assertThat(text("footer"))
        .contains("weak list")
        .doesNotContain("n + 50", "again with", "--weight");
    assertThat(text("#closed")).contains("made with --items-where");
    search("one");
    press(Keys.ENTER);
    awaitHeading("One");
    assertThat(text("#about")).contains("none of its scores is above zero");
  }
}
