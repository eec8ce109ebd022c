package comb.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import comb.tests.harness.Comb;
import comb.tests.harness.CombProcess;
import comb.tests.harness.Outcome;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogType;

/** The page of similar, used as a person would. It needs chromium and chromedriver on the PATH. */
class PageTest {
  private static final String HOSTILE =
      "</script><img src=//127.0.0.1:9/x onerror=\"document.title='run'\"><!-- &amp; ${data}";

  private static CombProcess comb;
  private static ChromeDriver browser;

  @BeforeAll
  static void start(@TempDir Path folder) throws Exception {
    comb = new CombProcess(folder);
    ChromeOptions options = new ChromeOptions().setBinary(program("chromium"));
    options.addArguments(
        "--headless",
        "--window-size=1200,800",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-sync",
        "--disable-background-networking",
        "--disable-component-update",
        "--host-resolver-rules=MAP * ~NOTFOUND",
        "--disable-dev-shm-usage",
        "--user-data-dir=" + folder.resolve("profile"));
    if (comb.shell("id -u").out().strip().equals("0")) {
      // Chromium will not start as root otherwise.
      options.addArguments("--no-sandbox");
    }
    browser =
        new ChromeDriver(
            new ChromeDriverService.Builder()
                .usingDriverExecutable(program("chromedriver"))
                .build(),
            options);
    browser.manage().timeouts().implicitlyWait(Duration.ofSeconds(20));
  }

  @AfterAll
  static void stop() {
    browser.quit();
  }

  /** The browser logs whatever the page's policy stops. */
  @AfterEach
  void nothingWasFetchedOrFailed() {
    assertThat(browser.executeScript("return performance.getEntriesByType('resource').length"))
        .isEqualTo(0L);
    assertThat(browser.manage().logs().get(LogType.BROWSER).getAll()).isEmpty();
  }

  @Test
  void searchReadClickThroughAndGoBack() throws Exception {
    open("sample.html", Comb.sample("ratings.csv"), "--items", Comb.sample("movies.csv"), "-k", 3);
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
    open("hostile.html", "events", "--items", "items", "--measure", "jaccard", "-p", 1);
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
    open("many.html", "many", "--measure", "jaccard", "-p", 1);
    assertThat(texts("#found").get(0)).startsWith("60,000 of 60,000");
    assertThat((Long) browser.executeScript("return document.querySelectorAll('*').length"))
        .isLessThan(1000);
    assertThat(search("film-59999")).containsExactly("film-59999");
    browser.findElement(By.cssSelector("#matches a")).click();
    awaitHeading("film-59999");
    assertThat(texts("#neighbours a"))
        .containsExactly("film-59994", "film-59995", "film-59996", "film-59997", "film-59998");
  }

  private static void open(String page, Object... arguments) throws Exception {
    Outcome outcome = comb.run("similar", List.of(arguments), "-o", page);
    assertThat(outcome.status()).as(outcome.err()).isZero();
    browser.get(comb.work.resolve(page).toUri().toString());
  }

  private static List<String> search(String words) {
    WebElement box = browser.findElement(By.id("search"));
    box.clear();
    box.sendKeys(words);
    return texts("#matches a");
  }

  private static void awaitHeading(String title) throws InterruptedException {
    for (int tries = 0; tries < 200 && !texts("h1").contains(title); tries++) {
      Thread.sleep(50);
    }
    assertThat(texts("h1")).containsExactly(title);
  }

  /** How much of its track the first such bar fills. */
  private static double share(String selector) {
    WebElement bar = browser.findElement(By.cssSelector(selector));
    return (double) bar.getRect().width / bar.findElement(By.xpath("..")).getRect().width;
  }

  private static List<String> texts(String selector) {
    return browser.findElements(By.cssSelector(selector)).stream()
        .map(WebElement::getText)
        .toList();
  }

  private static File program(String name) throws Exception {
    Outcome found = comb.shell("command -v " + name);
    assertThat(found.status()).as("%s must be on the PATH", name).isZero();
    return new File(found.out().strip());
  }
}
