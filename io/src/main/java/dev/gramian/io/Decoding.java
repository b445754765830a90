package dev.gramian.io;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/**
 * Turns bytes into text. A byte order mark or a pattern of zeros settles the encoding at once. Otherwise the text is
 * ASCII until its first other byte, and from there UTF-8 if it can be, and Windows-1252 if not.
 */
final class Decoding extends Reader {
    private static final int LOOK = 1 << 14;

    private final PushbackInputStream bytes;
    private final byte[] buffer = new byte[LOOK];
    private final CharsetDecoder asciiDecoder = StandardCharsets.US_ASCII.newDecoder();
    private @Nullable Reader settled;

    private Decoding(PushbackInputStream bytes) {
        this.bytes = bytes;
    }

    /** Returns a stream's bytes, unpacked if they are gzipped. Closing the result leaves the stream open. */
    static PushbackInputStream bytes(InputStream stream) throws IOException {
        PushbackInputStream in = new PushbackInputStream(
                new FilterInputStream(stream) {
                    @Override
                    public void close() {}

                    /** Gzip stops at the end of a member if a pipe has nothing ready. */
                    @Override
                    public int available() {
                        return 1;
                    }
                },
                LOOK);
        return start(in).startsWith("1f8b") ? new PushbackInputStream(new GZIPInputStream(in, LOOK), LOOK) : in;
    }

    static boolean isZip(PushbackInputStream in) throws IOException {
        return start(in).startsWith("504b0304");
    }

    static Reader open(PushbackInputStream in, String source, @Nullable Charset given) throws IOException {
        String start = start(in);
        OtherFormats.refuseBytes(start, source);
        Charset known = given != null
                ? given
                : start.startsWith("fffe") || start.matches("(?!00)..00..00.*")
                        ? StandardCharsets.UTF_16LE
                        : start.startsWith("feff") || start.matches("00(?!00)..00...*")
                                ? StandardCharsets.UTF_16BE
                                : start.startsWith("efbbbf") ? StandardCharsets.UTF_8 : null;
        return known == null ? new Decoding(in) : new InputStreamReader(in, known.newDecoder());
    }

    /** Returns the first bytes in hexadecimal, and puts them back. */
    private static String start(PushbackInputStream in) throws IOException {
        byte[] start = in.readNBytes(OtherFormats.SIGNATURE);
        in.unread(start);
        return HexFormat.of().formatHex(start);
    }

    @Override
    public int read(char[] out, int offset, int length) throws IOException {
        if (settled != null) {
            return settled.read(out, offset, length);
        }
        int count = bytes.read(buffer, 0, Math.min(length, LOOK));
        ByteBuffer read = ByteBuffer.wrap(buffer, 0, Math.max(0, count));
        asciiDecoder.decode(read, CharBuffer.wrap(out, offset, length), false);
        int ascii = read.position();
        if (ascii >= count) {
            return count;
        }
        bytes.unread(buffer, ascii, count - ascii);
        byte[] next = bytes.readNBytes(LOOK);
        bytes.unread(next);
        boolean unicode = !StandardCharsets.UTF_8
                .newDecoder()
                .decode(ByteBuffer.wrap(next), CharBuffer.allocate(LOOK), next.length < LOOK)
                .isError();
        settled = new InputStreamReader(
                bytes, (unicode ? StandardCharsets.UTF_8 : Charset.forName("windows-1252")).newDecoder());
        return ascii > 0 ? ascii : settled.read(out, offset, length);
    }

    @Override
    public void close() throws IOException {
        bytes.close();
    }
}
