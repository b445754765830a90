package dev.gramian.machines.validation;

/**
 * Rows that were given about the same probability of a class. If the probabilities are true, the two shares are about equal.
 *
 * @param predicted the mean of the rows' probabilities
 * @param observed the share of the rows that are of the class
 * @param weight the rows' total weight
 */
public record CalibrationBin(double predicted, double observed, double weight) {}
