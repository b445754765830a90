package dev.gramian.io.model;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** A stream that remembers its first and last bytes, which tell a zip that was cut short from one that was damaged. */
final class ZipBoundaryStream extends InputStream {
    private static final int END_RECORD = 22;

    private final InputStream in;
    private final StringBuilder head = new StringBuilder();
    private String tail = "";

    ZipBoundaryStream(InputStream in) {
        this.in = in;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        int count = in.read(bytes, offset, length);
        if (count > 0) {
            head.append(new String(bytes, offset, Math.min(count, 2 - head.length()), StandardCharsets.ISO_8859_1));
            int kept = Math.min(count, END_RECORD);
            tail += new String(bytes, offset + count - kept, kept, StandardCharsets.ISO_8859_1);
            tail = tail.substring(Math.max(0, tail.length() - END_RECORD));
        }
        return count;
    }

    /** An empty file counts, as the shortest truncation. */
    boolean startsAsZip() {
        return "PK".startsWith(head.toString());
    }

    /** Reads what is left, and looks for the record that ends a zip with no comment. */
    boolean endsAsZip() throws IOException {
        transferTo(OutputStream.nullOutputStream());
        return tail.length() == END_RECORD && tail.startsWith("PK\5\6");
    }
}
