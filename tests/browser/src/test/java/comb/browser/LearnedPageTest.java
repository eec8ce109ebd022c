package comb.browser;

import static org.assertj.core.api.Assertions.assertThat;

import comb.tests.harness.RealData;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;

/** The page of ml-latest-small with learned weights, beside the job's own rows. */
class LearnedPageTest extends InBrowser {
  private static final List<String> LEARNED = List.of("--measure", "learned");

  @BeforeAll
  static void makePage() throws Exception {
    open("learned.html", "similar", RealData.movies("ml-latest-small"), LEARNED);
  }

  @Test
  void aListIsShortAndHasOnlyWhatIsSimilar() throws Exception {
    List<List<String>> rows =
        comb.run("similar", RealData.movies("ml-latest-small"), LEARNED, "-m", 1).rows();
    // The page has four decimals, and shows a run of spaces as one.
    List<String> similar =
        rows.stream()
            .filter(row -> Double.parseDouble(row.get(2)) >= 0.00005)
            .map(row -> row.get(1).replaceAll(" +", " "))
            .toList();
    assertThat(similar).hasSizeBetween(100, rows.size() - 50);
    show("toy story", "Toy Story (1995)");
    assertThat(texts("#neighbours bdi")).isEqualTo(similar.subList(0, 15));
    assertThat(share(".score")).isGreaterThan(0.98);
    assertThat(text("#meaning")).contains("a weight in a linear model").doesNotContain("weak");
    assertThat(browser.findElement(By.id("meaning")).getRect().y)
        .isLessThan(browser.findElement(By.id("list")).getRect().y);

    browser.findElement(By.id("more")).click();
    assertThat(texts("#neighbours bdi")).isEqualTo(similar);
    assertThat(browser.switchTo().activeElement().getText()).isEqualTo(similar.get(15));
    press(Keys.ENTER);
    awaitHeading(similar.get(15));
    assertThat(texts("#neighbours tr")).hasSizeLessThanOrEqualTo(15);
    browser.navigate().back();
    awaitHeading("Toy Story (1995)");
    assertThat(browser.switchTo().activeElement().getText()).isEqualTo(similar.get(15));
  }

  @Test
  void aRareFilmsListSaysThatItComesFromSharedRatersAndDrawsShortBars() throws Exception {
    show("bungo stray dogs", "Bungo Stray Dogs: Dead Apple (2018)");
    assertThat(text("#about")).contains("with 1 rater");
    assertThat(text("#meaning"))
        .contains("share most of its raters", "rests on one person")
        .doesNotContain("linear model");
    assertThat(share(".score")).isLessThan(0.1);
    assertThat(share(".count")).isLessThan(0.1);
  }

  private static void show(String typed, String title) throws InterruptedException {
    search(typed);
    press(Keys.ENTER);
    awaitHeading(title);
  }
}
