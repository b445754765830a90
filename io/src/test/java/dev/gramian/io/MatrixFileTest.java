package dev.gramian.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.error.TooLargeException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MatrixFileTest {
    private static final double[][] EXPECTED = {{1, 0.5, 0}, {0.25, 2, 1}, {0, 1, 3}};

    @TempDir
    Path folder;

    private MatrixFile table(String text) throws IOException {
        return MatrixFile.read(Files.writeString(folder.resolve("gram.csv"), text.replace('|', '\n')));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1,0.5,0|0.25,2,1|0,1,3",
                ",0,1,2|0,1,0.5,0|1,0.25,2,1|2,0,1,3",
                "0,1,2|1,0.5,0|0.25,2,1|0,1,3",
                "\"\",\"V1\",\"V2\",\"V3\"|\"1\",1,0.5,0|\"2\",0.25,2,1|\"3\",0,1,3",
                "id,17,4,9|17,1,0.5,0|4,0.25,2,1|9,0,1,3",
                "a;b;c|1;0,5;0|0,25;2;1|0;1;3",
                "a,1,0.5,0|b,0.25,2,1|c,0,1,3"
            })
    void namesAreLeftOut(String text) throws IOException {
        assertThat(table(text).entries()).isDeepEqualTo(EXPECTED);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            5,2,3|4,5,6|7,8,9|1,1,1 # 4 rows of 3 numbers
            5,2,3|4,5,6             # 2 rows of 3 numbers
            NaN,2,3|4,5,6|7,8,9     # line 1
            1,2,3|4,x,6|7,8,9       # line 2
            a,b                     # gram.csv
            """)
    void aFaultIsNamed(String text, String words) {
        assertThatThrownBy(() -> table(text))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(words);
    }

    private Path npy(String type, boolean byColumns, String shape) throws IOException {
        byte[] header = ("{'descr': '" + type + "', 'fortran_order': " + (byColumns ? "True" : "False") + ", 'shape': "
                        + shape + ", }\n")
                .getBytes(StandardCharsets.US_ASCII);
        ByteBuffer bytes = ByteBuffer.allocate(200).order(ByteOrder.LITTLE_ENDIAN);
        bytes.put(new byte[] {(byte) 0x93, 'N', 'U', 'M', 'P', 'Y', 1, 0})
                .putShort((short) header.length)
                .put(header);
        bytes.order(type.startsWith(">") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
        for (int k = 0; k < 9; k++) {
            double value = byColumns ? EXPECTED[k % 3][k / 3] : EXPECTED[k / 3][k % 3];
            if (type.endsWith("4")) {
                bytes.putFloat((float) value);
            } else {
                bytes.putDouble(value);
            }
        }
        byte[] written = new byte[bytes.flip().remaining()];
        bytes.get(written);
        return Files.write(folder.resolve("gram.NPY"), written);
    }

    @ParameterizedTest
    @CsvSource({"<f8,false", "<f8,true", ">f8,false", "<f4,true"})
    void numpysFormatIsRead(String type, boolean byColumns) throws IOException {
        MatrixFile file = MatrixFile.read(npy(type, byColumns, "(3, 3)"));

        assertThat(file.entries()).isDeepEqualTo(EXPECTED);
        assertThat(file.isSinglePrecision()).isEqualTo(type.endsWith("4"));
    }

    @Test
    void anotherArrayIsRefused() {
        assertThatThrownBy(() -> MatrixFile.read(npy("<f8", false, "(9,)"))).hasMessageContaining("must hold a matrix");
        assertThatThrownBy(() -> MatrixFile.read(npy("<f8", false, "(4, 4)"))).hasMessageContaining("ends before");
        assertThatThrownBy(() -> MatrixFile.read(npy("<f8", false, "(9999999, 9999999)")))
                .isInstanceOf(TooLargeException.class);
    }
}
