package org.ntrujca.jmh.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ntrujca.jmh.report.BarChart.Bar;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

class ReportTest {
  private static final Table TABLE = new Table("set", "time").row("a", 1.5).row("long", 20);

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"0.5|0.500", "4.914|4.91", "9.996|10.0", "120|120", "12345|12,300"})
  void valuesHaveThreeSignificantDigits(double value, String shown) {
    assertThat(Estimate.exactly(value).rounded()).isEqualTo(shown);
  }

  @Test
  void relativeErrorsOfARatioAddInQuadrature() {
    Estimate ratio = new Estimate(50, 1.5).over(new Estimate(100, 4));
    assertThat(ratio.value()).isEqualTo(0.5);
    assertThat(ratio.error()).isCloseTo(0.025, within(1e-12));
  }

  @Test
  void figuresAreAlignedRightAndWordsLeft() {
    assertThat(TABLE.text()).isEqualTo("set   time\n----  ----\na      1.5\nlong    20\n");
    assertThat(TABLE.markdown()).startsWith("| set  | time |\n| ---- | ---: |\n| a    |  1.5 |\n");
  }

  @Test
  void aTableReplacesOnlyItsOwnPlaceInThePage() throws Exception {
    Path page = Files.writeString(folder.resolve("p.md"), "A\n<!-- t -->\nold\n<!-- /t -->\nB\n");
    Report.parse(List.of("--page", page.toString()), List.of("t")).table("t", TABLE, "Note.");
    assertThat(page).hasContent("A\n<!-- t -->\n" + TABLE.markdown() + "\nNote.\n<!-- /t -->\nB\n");
  }

  @Test
  void badArgumentsAreRefusedBeforeAnythingIsMeasured() throws Exception {
    String page = Files.writeString(folder.resolve("p.md"), "no places").toString();
    assertThatThrownBy(() -> Report.parse(List.of("--page", page), List.of("t")))
        .hasMessageContaining("lacks <!-- t -->");
    assertThatThrownBy(() -> Report.parse(List.of("--page", page + "x"), List.of()))
        .hasMessageContaining("Not a writable file");
    assertThatThrownBy(() -> Report.parse(List.of("--fast"), List.of()))
        .hasMessageContaining("--fast");
  }

  @Test
  void aChartIsWellFormedAndItsBarsAreInProportion() throws Exception {
    List<Bar> bars =
        List.of(new Bar("a & b", new Estimate(4, 1), "4"), new Bar("c", new Estimate(1, 0), "1"));
    BarChart chart = new BarChart("x < y", "", 1).panel("panel", bars);
    Path page = Files.writeString(folder.resolve("p.md"), "<!-- c.svg -->\n<!-- /c.svg -->\n");
    new Report(true, page).chart("c.svg", chart);
    assertThat(page).content().contains("\n![x < y](c.svg)\n");

    Document svg =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(folder.resolve("c.svg").toFile());
    NodeList backgroundAndBars = svg.getElementsByTagName("rect");
    assertThat(width(backgroundAndBars, 1)).isEqualTo(4 * width(backgroundAndBars, 2));
    assertThat(svg.getDocumentElement().getTextContent()).contains("x < y", "a & b");
  }

  private static double width(NodeList rectangles, int index) {
    return Double.parseDouble(((Element) rectangles.item(index)).getAttribute("width"));
  }
}
