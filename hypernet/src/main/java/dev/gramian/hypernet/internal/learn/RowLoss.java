package dev.gramian.hypernet.internal.learn;

/** The training loss of a hypernetwork: a sum over the rows of a convex function of each one's outputs. */
public interface RowLoss {
    /** The loss on held-out rows, once the outputs are multiplied by the factor that suits them best. */
    record HeldOutLoss(double loss, double factor) {}

    int outputs();

    /** Returns the weighted loss of the outputs of some held-out rows, which are given row by row. */
    HeldOutLoss validate(double[][] outputs, int[] rows, double[] rowWeights);

    /**
     * Returns the weighted loss of a block of rows, and replaces their outputs by its derivatives.
     *
     * @param outputs one array for each output, which starts at the block's first row
     * @param margin the handicap of a row's own class
     */
    double differentiate(double[][] outputs, int first, int count, double[] rowWeights, double margin);

    /** Returns the second derivative by one output, for a row of weight 1 with a given first derivative. */
    double curvature(double derivative);

    /** Returns the group of a row, so that a held-out share can take the same part of each. */
    int stratum(int row);
}
