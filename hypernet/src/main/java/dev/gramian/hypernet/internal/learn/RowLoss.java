package dev.gramian.hypernet.internal.learn;

/**
 * The training loss of a hypernetwork: a sum over the rows of a convex function of each one's outputs. The outputs of a
 * block of rows come as one array for each output, which starts at the block's first row.
 */
public interface RowLoss {
    /** The loss on held-out rows, once the outputs are multiplied by the factor that suits them best. */
    record HeldOutLoss(double loss, double factor) {}

    int outputs();

    /** Returns the best outputs that are the same for every row. */
    double[] constant(double[] rowWeights);

    /** Returns the weighted loss of a block. */
    double value(double[][] outputs, int first, double[] rowWeights);

    /** Writes minus the first derivative of a block's weighted loss by each output, and the second derivative. */
    void differentiate(double[][] outputs, int first, double[] rowWeights, double[][] slopes, double[][] curvatures);

    /** Returns the second derivative of a block's weighted loss along a direction, at the point with some slopes. */
    double curvatureAlong(double[][] direction, double[][] slopes, int first, double[] rowWeights);

    /** Returns the weighted loss of some held-out rows, whose outputs come as a block's do. */
    HeldOutLoss validate(double[][] outputs, int[] rows, double[] rowWeights);

    /** Returns the loss of the same kind whose targets are what some outputs predict. They are given row by row. */
    RowLoss imitating(double[][] outputs);
}
