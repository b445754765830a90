package dev.gramian.cli.output;

import dev.gramian.machines.variable.Variable;
import java.time.Duration;
import java.time.YearMonth;
import java.time.temporal.ChronoUnit;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import org.knowm.xchart.XYChart;

/** A chart's horizontal axis for one input column. Times are drawn in a unit that suits their span, and marked as dates. */
public final class InputAxis {
    /** With fewer units than this along the axis, its marks would fall between them. */
    private static final int FEWEST_UNITS = 6;

    private static final int EPOCH = 1970;

    private InputAxis() {}

    /** Sets up the axis, and returns where each of the column's values is drawn. */
    public static DoubleUnaryOperator of(XYChart chart, Variable column, double least, double most) {
        if (column.timeUnit().isEmpty()) {
            return value -> value;
        }
        Duration span = Duration.between(column.timeAt(least), column.timeAt(most));
        ChronoUnit unit = Stream.of(
                        ChronoUnit.YEARS, ChronoUnit.MONTHS, ChronoUnit.DAYS, ChronoUnit.HOURS, ChronoUnit.MINUTES)
                .filter(each -> span.dividedBy(each.getDuration()) >= FEWEST_UNITS)
                .findFirst()
                .orElse(ChronoUnit.SECONDS);
        Variable drawn = Variable.time(column.name(), unit);
        boolean years = unit == ChronoUnit.YEARS;
        chart.getStyler()
                .setxAxisTickLabelsFormattingFunction(at -> switch (unit) {
                    case YEARS -> Long.toString(Math.round(at));
                    case MONTHS ->
                        YearMonth.of(EPOCH, 1).plusMonths(Math.round(at)).toString();
                    default -> drawn.format(at).replace('T', ' ');
                })
                .setXAxisTickMarkSpacingHint(years ? 74 : unit.isDateBased() ? 100 : 140);
        return value -> drawn.valueAt(column.timeAt(value)) + (years ? EPOCH : 0);
    }
}
