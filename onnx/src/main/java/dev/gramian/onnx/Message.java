package dev.gramian.onnx;

import com.google.protobuf.ByteString;
import com.google.protobuf.CodedOutputStream;
import com.google.protobuf.WireFormat;
import java.io.IOException;
import java.io.OutputStream;

/** A protocol buffer that is built field by field. The fields' numbers are those of {@code onnx.proto}. */
final class Message {
    private ByteString bytes = ByteString.EMPTY;

    Message with(int field, long value) {
        return header(field, WireFormat.WIRETYPE_VARINT, value);
    }

    Message with(int field, String text) {
        return with(field, ByteString.copyFromUtf8(text));
    }

    Message with(int field, Message part) {
        return with(field, part.bytes);
    }

    /** The content is shared, so a large tensor isn't copied at each level. */
    Message with(int field, ByteString content) {
        header(field, WireFormat.WIRETYPE_LENGTH_DELIMITED, content.size());
        bytes = bytes.concat(content);
        return this;
    }

    private Message header(int field, int wireType, long value) {
        byte[] header =
                new byte[CodedOutputStream.computeTagSize(field) + CodedOutputStream.computeInt64SizeNoTag(value)];
        CodedOutputStream out = CodedOutputStream.newInstance(header);
        try {
            out.writeTag(field, wireType);
            out.writeInt64NoTag(value);
        } catch (IOException e) {
            throw new AssertionError("The array has room.", e);
        }
        bytes = bytes.concat(ByteString.copyFrom(header));
        return this;
    }

    void writeTo(OutputStream out) throws IOException {
        bytes.writeTo(out);
    }
}
