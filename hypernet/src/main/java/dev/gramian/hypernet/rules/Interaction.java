package dev.gramian.hypernet.rules;

/**
 * How far the effect of one variable on a model depends on another.
 *
 * @param first the name of one variable
 * @param second the name of the other
 * @param share the variance that the two cause together, beyond their own effects, as a share of the output's. It counts
 *     their joint effects with further variables too, so the shares of all the pairs don't add up to 1
 */
public record Interaction(String first, String second, double share) {}
