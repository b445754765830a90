package dev.gramian.io;

import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.io.internal.WrittenTime;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.jspecify.annotations.Nullable;

/** Turns a workbook's cells into a table's. A date is a number whose format shows a day, a month or a year. */
final class WorkbookCells {
    /** The parts of a format that are shown as they are, or choose a colour or a locale. */
    private static final Pattern LITERAL = Pattern.compile("\"[^\"]*+\"|\\[[^]]*+]|[\\\\_*].");

    /** The days up to the end of the year 9999. */
    private static final double LAST_DAY = 2_958_465;

    private final Map<String, Boolean> dateFormats = new HashMap<>();

    private Optional<String> emptyFormula = Optional.empty();

    void add(@Nullable Cell cell, Row row) {
        Object value = cell == null ? null : cell.getValue();
        if (cell != null && value instanceof BigDecimal) {
            addNumber(cell, Double.parseDouble(cell.getRawValue()) + 0.0, row);
        } else {
            if (cell != null && cell.getType() == CellType.FORMULA && value == null && emptyFormula.isEmpty()) {
                emptyFormula = Optional.of(cell.getAddress().toString());
            }
            row.addText(
                    value == null
                            ? ""
                            : value instanceof Boolean flag
                                    ? (flag ? "TRUE" : "FALSE")
                                    : value.toString().strip(),
                    Double.NaN);
        }
    }

    /** Returns a warning if a formula so far had no value, as in a workbook that a program wrote. */
    Optional<String> warning(String source) {
        return emptyFormula.map(
                address -> source + ": the formula in " + address
                        + " has no value, so it counts as missing. If it should have one, save the workbook from a spreadsheet program.");
    }

    private void addNumber(Cell cell, double number, Row row) {
        String format = Objects.requireNonNullElse(cell.getDataFormatString(), "");
        if (number >= 0 && number <= LAST_DAY && isDate(cell.getDataFormatId(), format)) {
            row.addText(WrittenTime.iso(cell.asDate()), Double.NaN);
            return;
        }
        String text = Numbers.exact(number);
        // A format of zeros keeps the zeros that start a code.
        boolean padded = format.length() > text.length() && format.matches("0++") && text.matches("\\d++");
        row.addText(
                padded ? format.substring(text.length()) + text : text, Double.isFinite(number) ? number : Double.NaN);
    }

    private boolean isDate(@Nullable Integer id, String format) {
        // The standard numbers these formats, and a workbook needn't spell them out.
        if (id != null
                && ((id >= 14 && id <= 17)
                        || id == 22
                        || (id >= 27 && id <= 31)
                        || id == 36
                        || (id >= 50 && id <= 58))) {
            return true;
        }
        return dateFormats.computeIfAbsent(
                format, any -> LITERAL.matcher(format).replaceAll("").matches("(?is).*([dy]|mmm).*"));
    }
}
