package dev.gramian.onnx;

/** A matrix in a graph, with a row for each input row and some number of columns. */
record Rows(String value, int width) {}
