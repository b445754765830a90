package dev.gramian.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DatesCommandTest {
    @TempDir
    Path folder;

    private String model() {
        return folder.resolve("m.gramian").toString();
    }

    private static double seasonal(int month) {
        return 100 + month / 4.0 + 10 * Math.sin(Math.PI * month / 6);
    }

    private Run train(String pattern, IntToDoubleFunction target, String... more) {
        String table = IntStream.range(0, 60)
                .mapToObj(month -> LocalDate.of(2001, 1, 1)
                                .plusMonths(month)
                                .format(DateTimeFormatter.ofPattern(pattern, Locale.US))
                        + "," + target.applyAsDouble(month))
                .collect(Collectors.joining("\n", "month,n\n", "\n"));
        return Run.withInput(
                table,
                Stream.concat(Stream.of("train", "-", "--label", "n", "-o", model()), Stream.of(more))
                        .toArray(String[]::new));
    }

    private List<String> grid(String axis) {
        return Run.of("predict", model(), "--grid", "month=" + axis)
                .out()
                .lines()
                .skip(1)
                .map(line -> line.substring(line.lastIndexOf(',') + 1))
                .toList();
    }

    @Test
    void aMonthlySeriesBecomesAForecastAndAPlot() {
        Path plot = folder.resolve("forecast.png");
        Run fit = train(
                "MMM uuuu",
                DatesCommandTest::seasonal,
                "--machine",
                "gp",
                "--noise",
                "0.01",
                "--kernel",
                "100*linear + 10000 + 100*periodic(period=1, sigma=2)",
                "--order-by",
                "month",
                "--holdout-last",
                "6");
        assertThat(fit.out()).contains("month in years since 1970");
        JsonNode values = Run.of(
                        "predict",
                        model(),
                        "--grid",
                        "month=2006-01:2006-12:1month",
                        "--json",
                        "--plot",
                        plot.toString())
                .json()
                .get("values");
        assertThat(values).hasSize(12);
        for (int k = 0; k < 12; k++) {
            assertThat(values.get(k).get(0).asDouble()).isCloseTo(seasonal(60 + k), within(0.3));
            assertThat(values.get(k).get(3).asText())
                    .isEqualTo(YearMonth.of(2006, k + 1).toString());
        }
        assertThat(plot).isNotEmptyFile();
    }

    @Test
    void theFirstPartOfALongFileSettlesTheOrderForTheRest() {
        train("uuuu-MM-dd", DatesCommandTest::seasonal);
        Run run = Run.withInput("month\n13/02/2004\n" + "01/02/2004\n".repeat(3000), "predict", model(), "-");
        assertThat(run.out().lines().skip(2).map(line -> line.substring(0, 8)).distinct())
                .as(run.err())
                .hasSize(1);
        assertThat(run.status()).isZero();
    }

    @Test
    void aGridStepsByTheCalendar() {
        train("uuuu-MM-dd", DatesCommandTest::seasonal);
        assertThat(grid("2004-01-31:2004-04-30:month"))
                .containsExactly("2004-01-31", "2004-02-29", "2004-03-31", "2004-04-30");
        assertThat(grid("2004-Q1:2004-Q3:quarter")).containsExactly("2004-01", "2004-04", "2004-07");
        assertThat(grid("2004-01-01:2004-01-02")).containsExactly("2004-01-01", "2004-01-02");
        assertThat(grid("2004-01-01T22:00:2004-01-02T05:00:6h"))
                .containsExactly("2004-01-01T22:00", "2004-01-02T04:00");
        assertThat(grid("20-01-2004:21-01-2004")).containsExactly("2004-01-20", "2004-01-21");
        assertThat(grid("2004-01-01T22:00+01:00:2004-01-01T23:00+01:00:1h"))
                .containsExactly("2004-01-01T21:00Z", "2004-01-01T22:00Z");
        assertThat(grid("2004-01-01 22:00")).containsExactly("2004-01-01 22:00");
        Run.of("predict", model(), "--grid", "month=2004-01:2005-01:1m").assertRefused("months", "minutes");
    }

    @Test
    void rulesShowDatesAndAnAmbiguousOrderNamesItsOption() {
        String[] rules = {
            "--machine",
            "hypernet",
            "--task",
            "regression",
            "--edges",
            "1",
            "--json",
            "--time-unit",
            "days",
            "--date-order",
            "day-first"
        };
        train("dd/MM/uuuu", month -> month < 30 ? 0 : 9).assertRefused("line 3", "--date-order");
        JsonNode report =
                train("dd/MM/uuuu", month -> month < 30 ? 0 : 9, rules).json();
        assertThat(report.get("timeUnit").asText()).isEqualTo("days");
        assertThat(report.at("/rules/0/conditions/0/value").asText()).isEqualTo("2003-06-16");
        assertThat(report.at("/rules/0/text").asText()).contains(" 2003-06-16 then");
        assertThat(Run.withInput("month\n01/07/2003\n", "predict", model(), "-", "--json")
                        .json()
                        .at("/values/0/0")
                        .asDouble())
                .isGreaterThan(8);
    }
}
