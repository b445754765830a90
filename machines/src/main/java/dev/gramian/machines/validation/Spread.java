package dev.gramian.machines.validation;

/**
 * How a metric varies between the folds of a cross-validation.
 *
 * @param mean the mean over the folds
 * @param deviation their sample standard deviation
 * @param folds the number of folds in which the metric is defined
 */
public record Spread(double mean, double deviation, int folds) {}
