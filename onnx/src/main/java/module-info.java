/** Exports models to ONNX. */
module dev.gramian.onnx {
    requires transitive dev.gramian.io;
    requires com.google.protobuf;

    exports dev.gramian.onnx;
}
