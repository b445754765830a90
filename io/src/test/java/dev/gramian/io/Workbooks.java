package dev.gramian.io;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes small workbooks by the standard, with no help from the library that reads them. */
final class Workbooks {
    private static final String SPACE = "http://schemas.openxmlformats.org/";
    private static final String TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.";

    /** The formats of styles 1 to 3 are a date, a timestamp and a code of five digits. */
    private static final String STYLES = """
            <styleSheet><numFmts><numFmt numFmtId="164" formatCode="[$-409]d/m/yy\\ h:mm"/><numFmt numFmtId="165" formatCode="00000"/>
            <numFmt numFmtId="166" formatCode="0.0 &quot;days&quot;"/></numFmts>
            <cellXfs><xf numFmtId="166"/><xf numFmtId="14"/><xf numFmtId="164"/><xf numFmtId="165"/></cellXfs></styleSheet>""";

    private Workbooks() {}

    /** Returns a row's XML. A cell is null, text, a number, a date, or its own XML after the address. */
    static String row(int number, Object... cells) {
        StringBuilder xml = new StringBuilder("<row r=\"" + number + "\">");
        for (int k = 0; k < cells.length; k++) {
            Object cell = cells[k];
            String content = cell instanceof LocalDate date
                    ? " s=\"1\"><v>" + (date.toEpochDay() + 25_569) + "</v>"
                    : cell instanceof String text
                            ? text.contains("><")
                                    ? text
                                    : " t=\"inlineStr\"><is><t>"
                                            + text.replace("&", "&amp;").replace("<", "&lt;") + "</t></is>"
                            : " s=\"0\"><v>" + cell + "</v>";
            xml.append(cell == null ? "" : "<c r=\"" + (char) ('A' + k) + number + "\"" + content + "</c>");
        }
        return xml + "</row>";
    }

    /** Returns the parts of a workbook whose sheets, named s1, s2 and so on, have some rows. */
    static Map<String, String> parts(String... sheets) {
        Map<String, String> parts = new LinkedHashMap<>();
        parts.put(
                "[Content_Types].xml",
                "<Types><Override PartName=\"/xl/workbook.xml\" ContentType=\"" + TYPE
                        + "sheet.main+xml\"/><Override PartName=\"/xl/styles.xml\" ContentType=\"" + TYPE
                        + "styles+xml\"/></Types>");
        parts.put("xl/styles.xml", STYLES);
        StringBuilder book =
                new StringBuilder("<workbook xmlns:r=\"" + SPACE + "officeDocument/2006/relationships\"><sheets>");
        StringBuilder links = new StringBuilder("<Relationships>");
        for (int k = 1; k <= sheets.length; k++) {
            book.append("<sheet name=\"s" + k + "\" sheetId=\"" + k + "\" r:id=\"r" + k + "\"/>");
            links.append("<Relationship Id=\"r" + k + "\" Target=\"worksheets/" + k + ".xml\"/>");
            parts.put(
                    "xl/worksheets/" + k + ".xml",
                    "<worksheet><sheetData>" + sheets[k - 1] + "</sheetData></worksheet>");
        }
        parts.put("xl/workbook.xml", book + "</sheets></workbook>");
        parts.put("xl/_rels/workbook.xml.rels", links + "</Relationships>");
        return parts;
    }

    static byte[] zip(Map<String, String> parts) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, String> part : parts.entrySet()) {
                zip.putNextEntry(new ZipEntry(part.getKey()));
                zip.write(part.getValue().getBytes(StandardCharsets.UTF_8));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
